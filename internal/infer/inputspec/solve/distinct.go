package solve

import (
	"math"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

func settleDistinct(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	fields := c.Named
	if !slices.ContainsFunc(fields, (*layout.Field).IsSequence) && len(fields) < 2 {
		fields = c.Subject
	}
	if points := singlePoints(d); c.OfRows && c.Strength == fact.Stated && len(points) > 1 {
		return pointsDiffer(d, c, points)
	}
	scalars := lists.Filter(fields, func(f *layout.Field) bool { return f.IsScalar() && (c.OfPair || !f.IsSequence()) })
	if len(scalars) > 1 && len(scalars) == len(fields) && (c.OfPair || c.Strength == fact.Stated) {
		return allDiffer(d, c, scalars)
	}
	if c.Strength == fact.Hinted && context.mayRepeat && !slices.ContainsFunc(c.Named, (*layout.Field).IsSequence) &&
		!c.Introduces {
		return draft.Refuted
	}
	if slices.ContainsFunc(fields, func(f *layout.Field) bool { return isEdgeField(d, f) }) &&
		isOfWholeRows(c, len(fields)) {
		return edgesDiffer(d, fields[0].Line.Parent)
	}
	if isOfTableRows(c, fields) {
		return d.Try(c.Source, fact.BlockTrait(fields[0].Rows(), fact.Distinct))
	}
	return settleDistinctValues(d, c, context)
}

// isOfTableRows holds for "all rows are distinct", which lets values repeat.
func isOfTableRows(c fact.Claim, fields []*layout.Field) bool {
	return c.BetweenRows && len(fields) == 1 && fields[0].IsArray && fields[0].Rows() != nil &&
		fields[0].Rows().OnlyLine() != nil
}

func settleDistinctValues(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	fields := candidates(d, c, func(f *layout.Field) bool {
		return f.IsText() || f.IsArray || f.IsSequence() && f.Rows().OnlyLine() != nil
	})
	if len(fields) == 0 && hasEdges(d) {
		return draft.Holds // the edges of a simple graph are distinct
	}
	if isAside(c) && len(fields) > 0 {
		if fields = lists.Filter(fields, func(f *layout.Field) bool { return hasRoom(d, f) }); len(fields) == 0 {
			return draft.Refuted
		}
	}
	c.OfRows = c.OfRows && (len(c.Named) > 1 || isOneThing(fields))
	c.Traits = []string{fact.Distinct}
	arrays := lists.Filter(fields, func(f *layout.Field) bool { return f.IsArray })
	columns := lists.Filter(fields, func(f *layout.Field) bool { return f.IsScalar() })
	result := draft.Refuted
	if len(arrays) == 1 && len(c.Named) > 1 {
		return settleWithArray(d, c, arrays[0])
	}
	if !c.OfRows || len(columns) < 2 {
		result = tryEach(d, c, slices.Concat(arrays, columns))
	}
	if mayCrossSequences(d, c, fields) {
		return keepApart(d, c, fields)
	}
	result = result.Or(settleDistinctRows(d, c, fields))
	switch {
	case result != draft.Refuted || !context.HasHoles || !reachesZero(d, arrays):
	case len(arrays) == 1:
		return settleHoles(d, c, arrays[0])
	default:
		return draft.Inexpressible
	}
	return result
}

// hasRoom is false where the longest input has more rows or elements than there are different ones,
// as with throws of a die.
func hasRoom(d *draft.Draft, f *layout.Field) bool {
	count, limits := f.Length(), d.Limits()
	if count == nil || count.Op != expr.OpVar || f.IsArray && f.Rows() != nil {
		return true
	}
	rows, columns := 1.0, f.Line.Fields
	if f.IsArray {
		columns = []*layout.Field{f}
	}
	for _, column := range columns {
		l := limits[column]
		if column.IsArray != f.IsArray || column.Kind != layout.Integer ||
			len(l.Highs) != 1 || layout.Latest(l.Highs[0]) != nil {
			return true
		}
		rows *= l.Span.High - l.Span.Low + 1
	}
	longest := limits[layout.FieldOf(count)].Span.High
	return math.IsInf(longest, 1) || rows >= longest
}

// reachesZero reports whether 0 or -1 may stand for missing values, which repeat while the others may not.
func reachesZero(d *draft.Draft, arrays []*layout.Field) bool {
	limits := d.Limits()
	return slices.ContainsFunc(arrays, func(f *layout.Field) bool { return limits[f].Span.Low <= 0 })
}

func isOfWholeRows(c fact.Claim, width int) bool {
	return c.OfRows || len(c.Named) == 0 && c.Strength == fact.Stated && width == 2
}

// mayCrossSequences reports whether two sequences may have to keep apart from each other.
func mayCrossSequences(d *draft.Draft, c fact.Claim, fields []*layout.Field) bool {
	isDistinct := func(f *layout.Field) bool { return implies(d, f, fact.Distinct) }
	columns := lists.Filter(lists.Filter(fields, (*layout.Field).IsScalar), isDistinct)
	return !c.OfRows &&
		(len(lists.Filter(c.Named, isDistinct)) > 1 || c.Strength == fact.Stated && areAlike(d, columns)) ||
		c.Strength == fact.Stated && len(lists.Filter(fields, (*layout.Field).IsText)) > 1
}

// settleWithArray reads "x, a_1, ..., a_k are distinct".
func settleWithArray(d *draft.Draft, c fact.Claim, array *layout.Field) draft.Verdict {
	result := tryEach(d, c, []*layout.Field{array})
	for _, f := range c.Named {
		if result == draft.Holds && f.IsScalar() && f != layout.Latest(array.Count) {
			result = d.Try(c.Source, fact.Require(layout.Element(array), "!=", f.Ref()))
		}
	}
	return result
}

func edgesDiffer(d *draft.Draft, block *layout.Node) draft.Verdict {
	if d.BlockHas(block, fact.Multi) {
		return draft.Refuted
	}
	return draft.Holds
}

// isOneThing reports whether a row's first two numbers are named like a point, a segment or
// an edge. Otherwise "the positions are distinct" may be about one column alone.
func isOneThing(fields []*layout.Field) bool {
	if len(fields) < 2 {
		return true
	}
	return lists.Among(strings.ToLower(fields[0].Base+fields[1].Base), "xy rc lr uv vu ab ij pq") ||
		fields[0].Base+fields[1].Base == ""
}

// areAlike reports whether two of the columns share an upper bound, as the two ends of segments do.
func areAlike(d *draft.Draft, columns []*layout.Field) bool {
	limits := d.Limits()
	return len(columns) > 1 && math.Abs(limits[columns[0]].Span.High-limits[columns[1]].Span.High) <= 1
}

func settleDistinctRows(d *draft.Draft, c fact.Claim, fields []*layout.Field) draft.Verdict {
	result := draft.Refuted
	for _, f := range fields {
		rows := f.Rows()
		switch {
		case f.IsText() && rows == nil:
			result = result.Or(settleDistinctTexts(d, c, f))
		case rows == nil || d.BlockHas(rows, "distinct tree graph"):
			if d.BlockHas(rows, "distinct") {
				result = result.Or(draft.Holds)
			}
		case f.IsArray:
			if rows.OnlyLine() != nil && !c.Introduces && !c.WithinRows {
				result = result.Or(d.Try(c.Source, fact.Trait(f, fact.AllDistinct)))
			}
			if !d.HasTrait(f, "distinct all-distinct permutation") && rows.OnlyLine() != nil {
				result = result.Or(d.Try(c.Source, fact.BlockTrait(rows, fact.Distinct)))
			}
		case slices.ContainsFunc(f.Line.Fields, func(f *layout.Field) bool { return implies(d, f, fact.Distinct) }):
		case len(f.Line.Fields) > 2:
			result = result.Or(settleWideRows(d, c, rows, len(f.Line.Fields)))
		case len(f.Line.Fields) > 1 || f.IsText():
			result = result.Or(d.Try(c.Source, fact.BlockTrait(rows, fact.Distinct)))
		}
	}
	return result
}

func settleWideRows(d *draft.Draft, c fact.Claim, rows *layout.Node, width int) draft.Verdict {
	key := lists.Filter(c.Named, func(f *layout.Field) bool { return f.Rows() == rows })
	if len(key) < 2 {
		key = fact.Point(rows)
	}
	switch {
	case c.OfRows && !c.OfPoints && d.Limits().VertexCount(rows) != nil &&
		d.Try(c.Source, fact.BlockTrait(rows, fact.Graph)) == draft.Holds:
		return draft.Holds
	case c.OfRows && len(key) > 1 && len(key) < width && (len(c.Named) > 1 || c.OfPoints):
		return settleKey(d, c, key)
	case !c.OfRows && c.Strength == fact.Hinted || len(c.Named) >= width:
		return d.Try(c.Source, fact.BlockTrait(rows, fact.Distinct))
	case d.Check(fact.BlockTrait(rows, fact.Distinct)) == draft.Refuted:
		return draft.Refuted
	}
	return draft.Inexpressible // perhaps only some columns must differ together, as x and y but not a weight
}

// settleDistinctTexts tries the letters of one string. That whole strings differ cannot be said.
func settleDistinctTexts(d *draft.Draft, c fact.Claim, f *layout.Field) draft.Verdict {
	if c.Strength == fact.Stated && len(lists.Filter(d.Fields, (*layout.Field).IsText)) > 1 {
		return draft.Inexpressible
	}
	return d.Try(c.Source, fact.Trait(f, fact.Distinct))
}

func allDiffer(d *draft.Draft, c fact.Claim, fields []*layout.Field) draft.Verdict {
	if c.OfRows && len(fields) == 4 && fields[0].Base == fields[2].Base {
		return pointsDiffer(d, c, [][]*layout.Field{fields[:2], fields[2:]})
	}
	if c.OfRows {
		return draft.Inexpressible
	}
	result := draft.Refuted
	for i, a := range fields {
		for _, b := range fields[:i] {
			result = result.Or(d.Try(c.Source, fact.Require(b.Ref(), "!=", a.Ref())))
		}
	}
	return result
}
