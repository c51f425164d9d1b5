package rules

import (
	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// elementRules understand what is said in words of particular elements of a string or an array.
func elementRules() []phraseRule {
	const noun = `character/letter/digit/element/number/integer/value`
	return []phraseRule{
		{"a digit is not zero", `at least one digit is ( not zero | nonzero )`, (*reading).someDigit},
		{"neighbours differ", `no two adjacent/consecutive ( equal/identical )? ` + noun + `
			| adjacent/consecutive ` + noun + ` ( of/in each? @word? @list? )? is distinct`, (*reading).doubt},
	}
}

// onlyList gives the string or array that a sentence of its own speaks of, or nil if that is not plain.
func (r *reading) onlyList() *layout.Field {
	isList := func(f *layout.Field) bool { return f.IsText() != f.IsArray }
	found := lists.Filter(r.scope.FieldsIn(r.Tokens), isList)
	if len(found) == 0 {
		found = lists.Filter(r.tree.Fields, isList)
	}
	if r.Descriptive || len(found) != 1 || found[0].Rows() != nil && !r.speaksOfEachRow(found[0]) {
		return nil
	}
	return found[0]
}

func (r *reading) someDigit(statement.Match) bool {
	f := r.onlyList()
	if f == nil || !f.IsText() {
		return false
	}
	r.add(fact.LetterCounted(f, layout.DecimalDigits[1:]))
	return true
}
