package rules

import (
	"cmp"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// howMany captures the sign of a count.
const howMany statement.Pattern = `( least=( at least ) | most=( at most | no/not greater than ) | exactly )`

// tallyRules understand how often one letter or number occurs in the only list.
func tallyRules() []phraseRule {
	const (
		noun  = `character/letter/digit/bracket/number/value/integer/element`
		code  = `( @literal | @expr )`
		place = `( in/on/among/of given/this/these? string/array/sequence/grid/board/map/table/field/it/them? @list? )?`
		times = howMany + ` ( once | twice=twice | count=@expr time )`
	)
	return []phraseRule{
		{"how often a value occurs", noun + `? code=` + code + ` ( appear/occur | is present | is in string/array ) ` +
			place + ` ( ` + times + ` )? ` + place + ` ( $ | and )`, (*reading).tally},
		{"how often a value occurs", `contain ( both ` + noun + `? code=` + code + ` and ` + noun + `? code=` + code +
			` | character/letter/digit code=` + code + ` ) ( ` + times + ` )? $`, (*reading).tally},
		{"how often a value occurs", howMany + ` count=@expr ( ( of these/them? )? ` + noun + `? ` + place +
			` ( is ( equal to )? | equal to? ) code=` + code + ` | code=zero ` + place + ` ) $`, (*reading).tally},
	}
}

// codedList gives the one string, grid or array that a count may be of, or nil if that is not plain.
func (r *reading) codedList() *layout.Field {
	isList := func(f *layout.Field) bool { return f.IsText() || f.IsArray }
	coded := lists.Filter(r.scope.FieldsIn(r.Tokens), isList)
	if len(coded) == 0 {
		coded = lists.Filter(r.tree.Fields, isList)
	}
	if r.Descriptive || len(coded) != 1 {
		return nil
	}
	if !r.speaksOfEachRow(coded[0]) && (r.isOfEach() ||
		coded[0].Rows() != nil && (!isGrid(coded[0]) || len(r.scope.FieldsIn(r.Tokens)) > 0 ||
			statement.HasWord(r.Tokens, "row column line string word"))) {
		return nil
	}
	return coded[0]
}

// isOfEach reports whether the words before a count deny it, or demand it of each of several parts.
func (r *reading) isOfEach() bool {
	return statement.HasWord(r.before, "no not if") ||
		statement.HasWord(r.before, "each all any") && !r.Occurs(`each/all/any testcase/test`, r.before)
}

// counted says that a letter or a number occurs in f at least once.
func counted(f *layout.Field, code string) (fact.Fact, bool) {
	if f.IsText() {
		return fact.LetterCounted(f, code), len(code) == 1
	}
	value, ok := layout.ParseInteger(code)
	return fact.Counted(f, expr.Number(value)), ok
}

// countedCodes gives the demand for each letter or number that a match has captured, or nil.
func (r *reading) countedCodes(m statement.Match) (demands []fact.Fact) {
	f := r.codedList()
	for _, t := range lists.Filter(m.Get("code"), func(t statement.Token) bool { return !t.IsSkippable() }) {
		code := unquoted(t.Text)
		if t.Expr() != nil {
			code = t.Expr().String()
		}
		if f == nil || t.Expr() != nil && t.Expr().Has(expr.OpSymbol) {
			return nil
		}
		demand, ok := counted(f, code)
		if !ok {
			return nil
		}
		demands = append(demands, demand)
	}
	return demands
}

// signOf is the sign that howMany has matched.
func signOf(m statement.Match) string {
	switch {
	case m.Has("most"):
		return "<="
	case m.Has("least"):
		return ">="
	}
	return "=="
}

func (r *reading) tally(m statement.Match) bool {
	demands := r.countedCodes(m)
	count, ok := r.scope.Resolve(cmp.Or(m.Expr("count"), expr.Number(1+int64(len(m.Get("twice"))))))
	// "Contains the letters a and b" lists an alphabet, and "from 1 to 9 appears" speaks of them all.
	if !ok || demands == nil || statement.HasWord(r.before, "only from between and") && !m.Has("count") {
		return false
	}
	for _, demand := range demands {
		if statement.HasWord(r.rest[:m.Length], "least most exactly than") {
			demand.Text, demand.Other = signOf(m), count
		}
		r.add(demand)
	}
	return true
}

// countsSome finds "the number of ones" or "of distinct values", which no rule on the whole list can have read.
func (r *reading) countsSome() bool {
	return r.Occurs(`number/count/amount of distinct`, r.Tokens) ||
		r.Occurs(`number/count/amount of character/letter/digit? ( @literal | zero/one )`, r.leftover) &&
			slices.ContainsFunc(r.tree.Fields, (*layout.Field).IsText)
}
