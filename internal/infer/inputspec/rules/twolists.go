package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// twoListRules understand what one string or array is to another.
func twoListRules() []phraseRule {
	const (
		noun  = `string/array/sequence/word? `
		both  = noun + `earlier=@list and ` + noun + `later=@list `
		value = `character/letter/element/number/integer/value`
	)
	return []phraseRule{
		{"two lists differ", `( ` + both + ` | both/two/these/given* string ) is ( distinct | not equal/same ) $`,
			relates(fact.Unlike)},
		{"disjoint lists", `no ` + value + ` appear/occur/is in both? ` + both + `simultaneously? $
			| ` + both + `( is disjoint
				| ( have no | not have any? ) ( common ` + value + ` | ` + value + ` in common ) )`,
			relates(fact.Outside)},
		{"a subsequence", `later=@list is subsequence of ` + noun + `earlier=@list`, relates(fact.Subsequence)},
		{"a rearrangement", `later=@list is permutation/rearrangement/anagram of ` + noun + `earlier=@list $`,
			relates(fact.Rearranges)},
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
	if earlier.Order > later.Order && trait != fact.Subsequence {
		earlier, later = later, earlier
	}
	ok := isWholeList(earlier) && isWholeList(later) && earlier.Order < later.Order
	if ok {
		r.claim(fact.Claim{Property: fact.Relation, Traits: []string{trait}, Named: []*layout.Field{earlier, later}})
		r.out.Claims[len(r.out.Claims)-1].Strength = fact.Stated
	}
	return ok
}
