package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// twoListRules understand what one string or array is to another.
func twoListRules() []phraseRule {
	const (
		noun  = `string/array/sequence/word? `
		both  = noun + `earlier=@list and ` + noun + `later=@list `
		value = `character/letter/element/number/integer/value`
	)
	return []phraseRule{
		{"order of two lists", `earlier=@list is strictly? lexicographically strictly? less than ` + noun + `later=@list
			| later=@list is strictly? lexicographically strictly? greater than ` + noun + `earlier=@list`,
			relates(fact.After)},
		{"two lists differ", `( ` + both + ` | both/two/these/given* string ) is ( distinct | not equal/same ) $`,
			relates(fact.Unlike)},
		{"a subsequence", `later=@list is subsequence of ` + noun + `earlier=@list`, relates(fact.Subsequence)},
		{"a rearrangement", `later=@list is permutation/rearrangement/anagram of ` + noun + `earlier=@list $`,
			relates(fact.Rearranges)},
		{"disjoint lists", `no ` + value + ` appear/occur/is in both? ` + both + `simultaneously? $
			| ` + both + `( is disjoint
				| ( have no | not have any? ) ( common ` + value + ` | ` + value + ` in common ) )`,
			relates(fact.Outside)},
	}
}

// isWholeList reports whether f is one string or one array of a case.
func isWholeList(f *layout.Field) bool { return f.IsText() != f.IsArray && f.Rows() == nil }

func relates(trait string) func(*reading, statement.Match) bool {
	return func(r *reading, m statement.Match) bool {
		named := slices.Concat(m.Get("earlier"), m.Get("later"))
		fields := r.scope.FieldsIn(named)
		if len(named) == 0 && !statement.HasWord(r.before, "character letter digit") {
			fields = lists.Filter(r.tree.Fields, (*layout.Field).IsText)
		}
		// With a subscript, a name is one element.
		for _, name := range statement.Symbols(named) {
			if name.Subscript() != layout.FixedSubscript(name) {
				return false
			}
		}
		return !r.Descriptive && len(fields) == 2 && r.relateLists(fields[0], fields[1], trait)
	}
}

func (r *reading) relateLists(earlier, later *layout.Field, trait string) bool {
	if earlier.Order > later.Order && trait != fact.After && trait != fact.Subsequence {
		earlier, later = later, earlier
	}
	ok := isWholeList(earlier) && isWholeList(later) && earlier.Order < later.Order
	if ok {
		r.claim(fact.Claim{Property: fact.Relation, Traits: []string{trait}, Named: []*layout.Field{earlier, later}})
		r.out.Claims[len(r.out.Claims)-1].Strength = fact.Stated
	}
	return ok
}

// betweenLists reads a != b of whole arrays, a_i != b_j and a_i < b_j.
func (r *reading) betweenLists(a *expr.Expr, sign string, b *expr.Expr) bool {
	if sign != "!=" && orderTrait(sign) == "" || a.Op != expr.OpSymbol || b.Op != expr.OpSymbol || r.isInProse() {
		return false
	}
	fields := slices.Concat(r.scope.Lookup(a), r.scope.Lookup(b))
	switch {
	case len(fields) != 2 || !fields[0].IsArray || !fields[1].IsArray:
		return false
	case sign != "!=":
		return r.crossesRows(a, b) && r.allOrdered(fields[0], sign, fields[1])
	case len(a.Args)+len(b.Args) == 0:
		return r.relateLists(fields[0], fields[1], fact.Unlike)
	}
	return r.crossesRows(a, b) && r.relateLists(fields[0], fields[1], fact.Outside)
}

// allOrdered bounds the later array by the greatest or the least value of the earlier one.
func (r *reading) allOrdered(a *layout.Field, sign string, b *layout.Field) bool {
	if a.Order > b.Order {
		a, sign, b = b, mirrored(sign), a
	}
	extreme := fact.Aggregate(map[byte]string{'<': "max", '>': "min"}[sign[0]], a)
	return a != b && isWholeList(a) && isWholeList(b) && r.relateFields(extreme, sign, layout.Element(b))
}
