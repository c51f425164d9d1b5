package infer

import (
	"math"
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
)

func (d *draft) settleDistinct(c claim, context claimContext) verdict {
	fields := c.named
	if !slices.ContainsFunc(fields, (*Field).isSequence) && len(fields) < 2 {
		fields = c.subject
	}
	scalars := lists.Filter(fields, func(f *Field) bool { return f.isScalar() && (c.ofPair || !f.isSequence()) })
	if len(scalars) > 1 && len(scalars) == len(fields) && (c.ofPair || c.strength == stated) {
		return d.allDiffer(c, scalars)
	}
	if c.strength == hinted && context.mayRepeat && !slices.ContainsFunc(c.named, (*Field).isSequence) && !c.introduces {
		return refuted
	}
	if slices.ContainsFunc(fields, d.isEdgeField) && c.isOfWholeRows(len(fields)) {
		return d.edgesDiffer(fields[0].line.parent)
	}
	return d.settleDistinctValues(c, context)
}

func (d *draft) settleDistinctValues(c claim, context claimContext) verdict {
	fields := d.candidates(c, func(f *Field) bool { return f.isText() || f.isArray || f.isSequence() && f.rows().onlyLine() != nil })
	if len(fields) == 0 && d.hasEdges() {
		return holds // the edges of a simple graph are distinct
	}
	c.ofRows = c.ofRows && (len(c.named) > 1 || isOneThing(fields))
	c.traits = []string{traitDistinct}
	arrays := lists.Filter(fields, func(f *Field) bool { return f.isArray })
	columns := lists.Filter(fields, func(f *Field) bool { return f.isScalar() })
	result := refuted
	if len(arrays) == 1 && len(c.named) > 1 {
		return d.settleWithArray(c, arrays[0])
	}
	if !c.ofRows || len(columns) < 2 {
		result = d.tryEach(c, slices.Concat(arrays, columns))
	}
	if d.mayCrossSequences(c, fields) {
		return unsayable
	}
	if result = result.or(d.settleDistinctRows(c, fields)); result == refuted && context.hasHoles && d.reachesZero(arrays) {
		return unsayable
	}
	return result
}

// reachesZero reports whether 0 or -1 may stand for missing values, which repeat while the others may not.
func (d *draft) reachesZero(arrays []*Field) bool {
	limits := d.limits()
	return slices.ContainsFunc(arrays, func(f *Field) bool { return limits[f].span.low <= 0 })
}

func (c claim) isOfWholeRows(width int) bool {
	return c.ofRows || len(c.named) == 0 && c.strength == stated && width == 2
}

// mayCrossSequences reports whether two sequences may have to keep apart from each other, which no spec can say.
func (d *draft) mayCrossSequences(c claim, fields []*Field) bool {
	isDistinct := func(f *Field) bool { return d.implies(f, traitDistinct) }
	columns := lists.Filter(lists.Filter(fields, (*Field).isScalar), isDistinct)
	return !c.ofRows && (len(lists.Filter(c.named, isDistinct)) > 1 || c.strength == stated && d.areAlike(columns)) ||
		c.strength == stated && len(lists.Filter(fields, (*Field).isText)) > 1
}

// settleWithArray reads "x, a_1, ..., a_k are distinct".
func (d *draft) settleWithArray(c claim, array *Field) verdict {
	result := d.tryEach(c, []*Field{array})
	for _, f := range c.named {
		if result == holds && f.isScalar() && f != latestField(array.count) {
			result = d.try(c.source, require(element(array), "!=", f.ref()))
		}
	}
	return result
}

func (d *draft) edgesDiffer(block *node) verdict {
	if d.blockHas(block, traitMulti) {
		return refuted
	}
	return holds
}

// isOneThing reports whether a row's first two numbers are named like a point, a segment or
// an edge. Otherwise "the positions are distinct" may be about one column alone.
func isOneThing(fields []*Field) bool {
	if len(fields) < 2 {
		return true
	}
	return lists.Among(strings.ToLower(fields[0].base+fields[1].base), "xy rc lr uv vu ab ij pq") || fields[0].base+fields[1].base == ""
}

// areAlike reports whether two of the columns share an upper bound, as the two ends of segments do.
func (d *draft) areAlike(columns []*Field) bool {
	limits := d.limits()
	return len(columns) > 1 && math.Abs(limits[columns[0]].span.high-limits[columns[1]].span.high) <= 1
}

func (d *draft) settleDistinctRows(c claim, fields []*Field) verdict {
	result := refuted
	for _, f := range fields {
		rows := f.rows()
		switch {
		case f.isText() && rows == nil:
			result = result.or(d.settleDistinctTexts(c, f))
		case rows == nil || d.blockHas(rows, "distinct tree graph"):
			if d.blockHas(rows, "distinct") {
				result = result.or(holds)
			}
		case f.isArray:
			if rows.onlyLine() != nil && !c.introduces {
				result = result.or(d.try(c.source, trait(f, traitAllDistinct)))
			}
			if !d.hasTrait(f, "distinct all-distinct permutation") && rows.onlyLine() != nil {
				result = result.or(d.try(c.source, blockTrait(rows, traitDistinct)))
			}
		case slices.ContainsFunc(f.line.fields, func(f *Field) bool { return d.implies(f, traitDistinct) }):
		case len(f.line.fields) > 2:
			result = result.or(d.settleWideRows(c, rows, len(f.line.fields)))
		case len(f.line.fields) > 1 || f.isText():
			result = result.or(d.try(c.source, blockTrait(rows, traitDistinct)))
		}
	}
	return result
}

func (d *draft) settleWideRows(c claim, rows *node, width int) verdict {
	switch {
	case c.ofRows && d.limits().vertexCount(rows) != nil && d.try(c.source, blockTrait(rows, traitGraph)) == holds:
		return holds
	case !c.ofRows && c.strength == hinted || len(c.named) >= width:
		return d.try(c.source, blockTrait(rows, traitDistinct))
	case d.check(blockTrait(rows, traitDistinct)) == refuted:
		return refuted
	}
	return unsayable // perhaps only some columns must differ together, as x and y but not a weight
}

// settleDistinctTexts tries the letters of one string. That whole strings differ cannot be said.
func (d *draft) settleDistinctTexts(c claim, f *Field) verdict {
	if c.strength == stated && len(lists.Filter(d.fields, (*Field).isText)) > 1 {
		return unsayable
	}
	return d.try(c.source, trait(f, traitDistinct))
}

func (d *draft) allDiffer(c claim, fields []*Field) verdict {
	if c.ofRows && len(fields) == 4 {
		gap := func(i int) *expr.Expr {
			return expr.Call("abs", expr.Binary(expr.OpSub, fields[i].ref(), fields[i+2].ref()))
		}
		if fields[0].base != fields[2].base {
			return unsayable
		}
		return d.try(c.source, require(expr.Binary(expr.OpAdd, gap(0), gap(1)), ">", expr.Number(0)))
	}
	if c.ofRows {
		return unsayable
	}
	result := refuted
	for i, a := range fields {
		for _, b := range fields[:i] {
			result = result.or(d.try(c.source, require(b.ref(), "!=", a.ref())))
		}
	}
	return result
}
