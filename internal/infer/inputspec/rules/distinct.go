package rules

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const rowNouns = "point pair cell position coordinate segment edge road row line query triple location interval place"

// distinct works out what the word is said of: some numbers, a list, a column or whole rows.
func (r *reading) distinct(m statement.Match) bool {
	words := slices.Concat(r.before, r.rest[:m.Length])
	switch {
	case statement.HasWord(m.Get("noun"), "from"):
		return false // "different from" compares two particular things
	case m.Has("noun") && len(r.before) == 0 && r.Begins(`can/may/might`, r.rest[m.Length:]):
		return false // "different boxes may weigh the same"
	case statement.HasWord(m.Get("noun"), "problem version"):
		return r.Descriptive // said of the easy and the hard one
	case r.Begins(`no two ... same point/cell`, r.rest) && statement.HasWord(r.rest[:m.Length], extendedNouns) &&
		!statement.HasWord(words, "centered center"):
		return false // two segments may differ and yet share a point
	case !r.Descriptive && (r.spansBlocks(words) || r.namesWholePoints(words)):
		return r.fail()
	}
	if both := r.twoListsAfter(m); both != nil {
		return r.relateLists(both[0], both[1], fact.Unlike)
	}
	r.claimDistinct(m, words)
	return true
}

// twoListsAfter gives the lists of "two distinct strings s and t", which differ as wholes.
func (r *reading) twoListsAfter(m statement.Match) []*layout.Field {
	const lead = `nonempty/binary/lowercase* string/word/array/sequence/permutation names=( @list and? )*`
	after, ok := r.Prefix(lead, r.rest[m.Length-len(m.Get("noun")):])
	both := r.scope.FieldsIn(lists.Filter(after.Get("names"), statement.Token.IsNames))
	if ok && len(both) == 0 && r.Descriptive {
		both = r.Fields
	}
	if len(both) != 2 || !isWholeList(both[0]) || !isWholeList(both[1]) {
		return nil
	}
	return both
}

func (r *reading) claimDistinct(m statement.Match, words []statement.Token) {
	c := fact.Claim{Property: fact.Distinctness, Named: r.namedNext(m), OfPoints: statement.HasWord(words, placeNouns)}
	c.OfPair = statement.HasWord(m.Get("noun"), "integer number vertex index") && len(r.Fields) > 1 ||
		len(c.Named) == 2 && statement.HasWord(r.before, "two")
	if len(c.Named) == 0 && !r.named {
		c.Named = r.listAfter(m)
	}
	c.OfRows = !c.OfPair && r.speaksOfRows(words)
	c.WithinRows = r.Occurs(`in/within/of each/any/one row/line`, words)
	c.BetweenRows = statement.HasWord(words, "row") && !statement.HasWord(words, "in number integer element value")
	if joint := r.countedTogether(); len(c.Named) == 0 && joint != nil {
		c.Named, c.OfRows = joint, false
	} else if column := r.nameByNoun(); len(c.Named) == 0 && column != nil {
		c.Named, c.OfRows, r.subject = column, false, column
	}
	r.keepToStringsSeen()
	r.claim(c)
}

// keepToStringsSeen leaves the strings of the queries below out of "the given strings".
func (r *reading) keepToStringsSeen() {
	seen := lists.Filter(r.subject, func(f *layout.Field) bool { return f.Order < r.Visible })
	if len(seen) > 0 && !r.named && r.subject[0].IsText() {
		r.subject = seen
	}
}

// listAfter gives the array of "no equal elements in a".
func (r *reading) listAfter(m statement.Match) []*layout.Field {
	after, _ := r.Prefix(`@word?`+inList+`( $ | and )`, r.rest[m.Length:])
	if r.Descriptive {
		return nil
	}
	return lists.Filter(r.scope.FieldsIn(after.Get("name")), func(f *layout.Field) bool { return f.IsArray })
}

func (r *reading) speaksOfRows(words []statement.Token) bool {
	return slices.ContainsFunc(r.before, func(t statement.Token) bool {
		return t.Expr() != nil && t.Expr().Op == expr.OpTuple
	}) || statement.HasWord(words, rowNouns) && (!r.named || r.subject[0].IsSequence())
}

// spansBlocks reports whether whole cases are to differ, or the points of two blocks, which no spec can say.
func (r *reading) spansBlocks(words []statement.Token) bool {
	if r.Begins(`( it is guarantee that )? all? of? testcase/test ( in/of @word @word? @word? )? is $`, r.before) {
		return true
	}
	isOfAll := statement.HasWord(words, "point location") && !statement.HasWord(words, "each") &&
		len(lists.Filter(r.scope.FieldsIn(words), (*layout.Field).IsSequence)) == 0
	return isOfAll && len(lists.Filter(r.tree.Fields[:min(r.Visible, len(r.tree.Fields))], opensPoint)) > 1
}

// namesWholePoints recognises "the points O, A and B", where a name stands for two numbers or for none of the input.
func (r *reading) namesWholePoints(words []statement.Token) bool {
	if slices.ContainsFunc(r.tree.Fields, (*layout.Field).IsSequence) {
		return false
	}
	names := 0
	for _, t := range lists.Filter(words, statement.Token.IsNames) {
		names += len(t.Math.List)
	}
	fields := r.scope.FieldsIn(words)
	hasCoordinates := slices.ContainsFunc(fields, func(f *layout.Field) bool { return f.Sub == "y" })
	return names > 0 && len(fields) > 0 && len(fields) != names &&
		(hasCoordinates || statement.HasWord(words, placeNouns))
}

// opensPoint recognises the x of a row that begins "x y" or "ax ay".
func opensPoint(f *layout.Field) bool {
	row := f.Line.Fields
	return f.Rows().OnlyLine() != nil && f == row[0] && len(row) > 1 && strings.Contains(f.Name, "x") &&
		row[1].Name == strings.Replace(f.Name, "x", "y", 1) && !statement.HasWord(f.Line.About, "query")
}

// nameByNoun points a claim with no formula at the one column that its noun stands for.
func (r *reading) nameByNoun() []*layout.Field {
	if r.named || r.Descriptive {
		return nil
	}
	for _, t := range slices.Backward(r.before) {
		if t.IsMark(", ;") {
			break
		}
		if found := r.called(t); t.Plural && len(found) == 1 && len(found[0].fields) == 1 &&
			len(found[0].fields[0].Line.Fields) > 1 {
			return found[0].fields
		}
	}
	return nil
}

// countedTogether gives the two lists of "all 2n numbers", which neither has so many of.
func (r *reading) countedTogether() []*layout.Field {
	all := lists.Filter(r.tree.Fields, (*layout.Field).IsSequence)
	if len(all) != 2 {
		return nil
	}
	first, second := all[0].Length().String(), all[1].Length().String()
	for _, t := range r.before {
		if t.Kind != statement.Math || t.Expr() == nil {
			continue
		}
		if count, ok := r.scope.Resolve(t.Expr()); ok &&
			(count.String() == first+"+"+second || first == second && count.String() == "2*"+first) {
			return all
		}
	}
	return nil
}
