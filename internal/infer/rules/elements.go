package rules

import (
	"cmp"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// elementRules understand what is said in words of particular elements of a string or an array.
func elementRules() []phraseRule {
	const (
		noun  = `character/letter/digit/element/number/integer/value`
		times = `( at least once | once=( exactly once ) )`
	)
	return []phraseRule{
		{"an end is fixed", `end=first/last ( and end=last )? ` + noun +
			` of/in input/given/this? string/array/sequence/number/line? @list?
			( is always? ( guarantee to is )? ( equal to )? | equal to? )
			value=( @literal | @expr )`, (*reading).fixedEnd},
		{"neighbours differ", `no two adjacent/consecutive ( equal/identical ` + noun + ` | ` + noun +
			` ( of/in @word? @list? )? is equal/same/identical )
			| adjacent/consecutive ` + noun + ` ( of/in each? @word? @list? )? is distinct`,
			(*reading).neighboursDiffer},
		{"a digit is not zero", `at least one digit is ( not zero | nonzero )`, (*reading).someDigit},
		{"a value differs", `not all ` + noun + `? of? @list? is ( equal to )? value=@expr
			| at least one value=nonzero ` + noun, (*reading).someDiffers},
		{"a value occurs", noun + `? value=@expr ( appear/occur | is present ) ` + times + `? in array/sequence? @list?
			` + times + `?`, (*reading).valueInList},
		{"an empty diagonal", `( zero=zero | only? value=( @literal | @expr ) ) on its? main? diagonal
			| main? diagonal ( element/entry/entrie/cell is all? | contain/consist of? only? )
				( zero=zero | ( equal to )? value=( @literal | @expr ) )`, (*reading).fixedDiagonal},
		{"not all equal",
			`not all ` + noun + `? of? @list? is equal/same | at least two distinct element/number/value/integer`,
			(*reading).notAllEqual},
		{"not all equal", `( ( there is/exist )? at least one | there is/exist ) such? pair? of? index?
			( @list ( and @list )? )? such/so? that
			( @relation and )? formula=@relation $`, (*reading).somePairDiffers},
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
	r.add(fact.Require(fact.Aggregate("min", f), "<", fact.Aggregate("max", f)))
	return true
}

func (r *reading) somePairDiffers(m statement.Match) bool {
	chains := lists.Last(m.Get("formula"))[0].Math.Chains
	isOfIndices := func(e *expr.Expr) bool { return len(e.Args) == 0 }
	symbols := statement.RelationSymbols(r.rest[:m.Length-1])
	return len(chains) == 1 && chains[0].IsSingle("!=") &&
		r.areTwoRows(chains[0].Groups[0][0], chains[0].Groups[1][0]) &&
		len(lists.Filter(symbols, isOfIndices)) == len(symbols) && r.notAllEqual(m)
}

func (r *reading) someDiffers(m statement.Match) bool {
	f := r.onlyList()
	value, ok := cmp.Or(m.Expr("value"), expr.Number(0)).Constant()
	if ok = ok && f != nil && f.IsArray; ok {
		r.add(fact.Require(fact.Counted(f, expr.Number(value)).Value, "<", f.Count))
	}
	return ok
}

// valueInList reads "k occurs in a", of a number that stands alone.
func (r *reading) valueInList(m statement.Match) bool {
	f := r.onlyList()
	value, ok := r.scope.Resolve(m.Expr("value"))
	if !ok || f == nil || !f.IsArray || statement.HasWord(r.before, "each all any no from to between") ||
		value.Op != expr.OpNumber && (value.Op != expr.OpVar || !isSingleNumber(value)) {
		return false
	}
	demand := fact.Counted(f, value)
	if m.Has("once") {
		demand.Text = "=="
	}
	r.add(demand)
	return true
}

func (r *reading) fixedDiagonal(m statement.Match) bool {
	tables := lists.Filter(r.tree.Fields, isGrid)
	value := expr.Number(0)
	if m.Has("value") {
		value = cmp.Or(m.Expr("value"), &expr.Expr{Op: expr.OpLiteral, Name: r.letterNamed(m.Get("value"))})
	}
	return len(tables) == 1 && !r.Descriptive && (value.Op == expr.OpNumber || len(value.Name) == 1) &&
		r.relateFields(diagonalOf(tables[0]), "=", value)
}

func (r *reading) someDigit(statement.Match) bool {
	f := r.onlyList()
	if f == nil || !f.IsText() {
		return false
	}
	r.add(fact.LetterCounted(f, layout.DecimalDigits[1:]))
	return true
}
