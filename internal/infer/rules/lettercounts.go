package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// letterCountRules understand how the numbers of some letters in a string compare.
func letterCountRules() []phraseRule {
	const letter = ` character/letter/digit? letter=( @literal | @expr ) character/letter? `
	return []phraseRule{
		{"counts of letters", `exactly count=@expr` + letter + `and exactly? count=@expr` + letter + `
			| each of? character/letter? letter=( @literal and? )+ appear/occur ( in/on @word+ )?
				exactly count=@expr time ( in total )?`, (*reading).letterCounts},
		{"both letters occur", `contain both` + letter + `and` + letter + `$`, (*reading).letterCounts},
		{"as many of each letter", `equal/same number of` + letter + `and` + letter + `
			| number of` + letter + `( in @word? @list? )? is? equal to? number of` + letter, (*reading).equalCounts},
		{"parity of a count", `number of` + letter + `( in @word? @list? )? is parity=even/odd
			| parity=even/odd number of` + letter, (*reading).countParity},
	}
}

// lettersCounted gives the count of each letter that a match names, in the one string or table of the input.
func (r *reading) lettersCounted(m statement.Match) (counts []*expr.Expr) {
	texts := lists.Filter(r.scope.FieldsIn(r.Tokens), (*layout.Field).IsText)
	if len(texts) == 0 {
		texts = lists.Filter(r.tree.Fields, (*layout.Field).IsText)
	}
	if r.Descriptive || len(texts) != 1 || texts[0].Rows() != nil && !r.Occurs(`in total`, r.Tokens) {
		return nil
	}
	for _, t := range m.Get("letter") {
		if t.IsSkippable() || t.IsWord("and") {
			continue
		}
		letter := r.letterNamed([]statement.Token{t})
		if letter == "" {
			return nil
		}
		counts = append(counts, fact.LetterCounted(texts[0], letter).Value)
	}
	return counts
}

func (r *reading) letterCounts(m statement.Match) bool {
	var facts []fact.Fact
	amounts := slices.DeleteFunc(m.Get("count"), statement.Token.IsSkippable)
	for at, count := range r.lettersCounted(m) {
		demand := fact.Require(count, ">=", expr.Number(1))
		if len(amounts) > 0 {
			amount, ok := r.scope.Resolve(amounts[min(at, len(amounts)-1)].Expr())
			if !ok {
				return false
			}
			demand.Text, demand.Other = "==", amount
		}
		facts = append(facts, demand)
	}
	r.add(facts...)
	return len(facts) > 0
}

func (r *reading) equalCounts(m statement.Match) bool {
	counts := r.lettersCounted(m)
	if len(counts) == 2 {
		r.add(fact.Require(counts[0], "==", counts[1]))
	}
	return len(counts) == 2
}

func (r *reading) countParity(m statement.Match) bool {
	counts := r.lettersCounted(m)
	if len(counts) == 1 {
		r.add(hasParity(counts[0], statement.HasWord(m.Get("parity"), fact.Odd)))
	}
	return len(counts) == 1
}
