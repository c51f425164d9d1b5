package rules

import (
	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// elementRules understand what is said in words of particular elements of a string or an array.
func elementRules() []phraseRule {
	const noun = `character/letter/digit/element/number/integer/value`
	return []phraseRule{
		{"an end is fixed", `end=first/last ( and end=last )? ` + noun +
			` of/in input/given/this? string/array/sequence/number/line? @list?
			( is always? ( guarantee to is )? ( equal to )? | equal to? )
			value=( @literal | @expr )`, (*reading).fixedEnd},
		{"neighbours differ", `no two adjacent/consecutive ( equal/identical ` + noun + ` | ` + noun +
			` ( of/in @word? @list? )? is equal/same/identical )
			| adjacent/consecutive ` + noun + ` ( of/in @word? @list? )? is distinct`, (*reading).neighboursDiffer},
		{"a digit is not zero", `at least one digit is ( not zero | nonzero )`, (*reading).someDigit},
		{"not all equal",
			`not all ` + noun + `? of? @list? is equal/same | at least two distinct element/number/value/integer`,
			(*reading).notAllEqual},
	}
}

// onlyList gives the string or array that a sentence of its own speaks of, or nil if that is not plain.
func (r *reading) onlyList() *layout.Field {
	isList := func(f *layout.Field) bool { return f.IsText() != f.IsArray }
	found := lists.Filter(r.scope.FieldsIn(r.Tokens), isList)
	if len(found) == 0 {
		found = lists.Filter(r.tree.Fields, isList)
	}
	if r.Descriptive || len(found) != 1 || found[0].Rows() != nil {
		return nil
	}
	return found[0]
}

func (r *reading) fixedEnd(m statement.Match) bool {
	f, value := r.onlyList(), m.Expr("value")
	switch {
	case f == nil:
		return false
	case f.IsText() && r.letterNamed(m.Get("value")) != "":
		value = &expr.Expr{Op: expr.OpLiteral, Name: r.letterNamed(m.Get("value"))}
	case f.IsText() || value == nil || value.Op != expr.OpNumber || f.First != 1:
		return false
	}
	if statement.HasWord(m.Get("end"), "first") {
		r.add(fact.Require(layout.ElementAt(f, expr.Number(1)), "==", value))
	}
	if statement.HasWord(m.Get("end"), "last") {
		r.add(fact.Require(layout.ElementAt(f, expr.Call("len", f.Ref())), "==", value))
	}
	return true
}

func (r *reading) neighboursDiffer(statement.Match) bool {
	f, index := r.onlyList(), &expr.Expr{Op: expr.OpIndex}
	if f != nil {
		r.add(fact.Require(layout.ElementAt(f, index), "!=", layout.ElementAt(f, index.Plus(1))))
	}
	return f != nil
}

func (r *reading) notAllEqual(statement.Match) bool {
	f := r.onlyList()
	if f == nil || f.IsText() {
		return false
	}
	extreme := func(name string) *expr.Expr {
		return &expr.Expr{Op: expr.OpTotal, Name: name, Args: []*expr.Expr{f.Ref()}}
	}
	r.add(fact.Require(extreme("min"), "<", extreme("max")))
	return true
}

func (r *reading) someDigit(statement.Match) bool {
	f := r.onlyList()
	if f == nil || !f.IsText() {
		return false
	}
	r.add(fact.LetterCounted(f, layout.DecimalDigits[1:]))
	return true
}
