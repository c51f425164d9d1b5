package rules

import (
	"cmp"
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// totalRules understand what is said of all the values of one list together, other than a cap on their sum.
func totalRules() []phraseRule {
	const (
		total = ` sum/total of all/element/number/value/integer/of/in/array/sequence/given/its* what=@list?
			( over all @list )? `
		other = ` sum/total of all/element/number/value/integer/of/in/array/sequence* other=@list `
	)
	return []phraseRule{
		{"least sum", total + `( is positive=positive | is? strictly? greater than above=@expr
			| ( is at least | is? not/no is? less than | is greater than or equal to ) low=@expr )
			( and ` + comparison + ` )?`, (*reading).leastSum},
		{"parity of a sum", total + `is parity=even/odd`, (*reading).totalParity},
		{"two sums", total + `( le=( not exceed | is at most | is? not/no is? greater than | is less than or equal to )
			| ge=( is at least | is? not/no is? less than | is greater than or equal to )
			| is? equal to? )` + other + `$`, (*reading).twoSums},
		{"same parity", `first=@list and second=@list ( have | is of ) kind=same/distinct parity`,
			(*reading).sameParity},
		{"a name for a sum", `let? name=@list is/denote ` + total + totalScope + `
			( and @list is/denote? sum of @list ` + totalScope + ` )* $`, (*reading).namesSum},
		{"none divides", `( none of | no ) number/integer/element/value? number=@list is divisible by divisor=@expr`,
			(*reading).noneDivisible},
	}
}

// totalOf is the sum of the named list, or of the only one.
func (r *reading) totalOf(names []statement.Token) *expr.Expr {
	f := r.onlyList()
	if terms := r.summed(names); len(names) > 0 {
		if len(terms) != 1 {
			return nil
		}
		f = fact.BoundedField(terms[0])
	}
	if r.Descriptive || f == nil || !f.IsSequence() || f.IsArray && f.Rows() != nil {
		return nil
	}
	return layout.Total(f.Ref())
}

func (r *reading) leastSum(m statement.Match) bool {
	total := r.totalOf(m.Get("what"))
	low, ok := r.scope.Resolve(cmp.Or(m.Expr("low"), m.Expr("above"), expr.Number(0)))
	if !ok || total == nil || m.Has("ge") || m.Has("gt") {
		return false
	}
	if !m.Has("low") {
		low = low.Plus(1)
	}
	r.add(fact.Require(total, ">=", low))
	return !m.Has("limit") || r.compared(total, m) || r.fail()
}

func (r *reading) totalParity(m statement.Match) bool {
	total := r.totalOf(m.Get("what"))
	if total != nil {
		r.add(hasParity(total, statement.HasWord(m.Get("parity"), fact.Odd)))
	}
	return total != nil
}

func (r *reading) twoSums(m statement.Match) bool {
	left, sign, right := r.totalOf(m.Get("what")), "==", r.totalOf(m.Get("other"))
	if left == nil || right == nil {
		return false
	}
	if m.Has("le") {
		sign = "<="
	} else if m.Has("ge") {
		sign = ">="
	}
	r.add(fact.Require(left, sign, right))
	return true
}

func (r *reading) sameParity(m statement.Match) bool {
	first, second := m.Expr("first"), m.Expr("second")
	parity := fact.Even
	if statement.HasWord(m.Get("kind"), "distinct") {
		parity = fact.Odd
	}
	return !r.Descriptive && first != nil && second != nil && !r.crossesRows(first, second) &&
		r.parity(expr.Binary(expr.OpAdd, first, second), parity)
}

// namesSum takes "let N be the sum of n over all test cases", which capsNamedSum looks up.
func (r *reading) namesSum(m statement.Match) bool {
	name := m.Expr("name")
	r.isSettled = r.isSettled || name != nil && r.isUnknown(name)
	return name != nil && r.isUnknown(name)
}

// capsNamedSum reads N <= 9, where some sentence says what N is the sum of.
func (r *reading) capsNamedSum(name *expr.Expr, sign string, limit *expr.Expr) bool {
	if _, ok := limit.Constant(); !ok || sign != "<=" || !r.isUnknown(name) || r.tree.Cases == nil {
		return false
	}
	for _, s := range r.input {
		for at, t := range s.Tokens {
			if t.Kind != statement.Math || t.Expr() == nil || t.Expr().String() != name.String() {
				continue
			}
			if m, ok := r.Prefix(`@list is/denote? sum of what=@list `+totalScope, s.Tokens[at:]); ok {
				terms := r.summed(m.Get("what"))
				return len(terms) == 1 && r.capTerms(statement.Match{}, terms, limit, true)
			}
		}
	}
	return false
}

func (r *reading) noneDivisible(m statement.Match) bool {
	fields := lists.Filter(r.scope.FieldsIn(m.Get("number")),
		func(f *layout.Field) bool { return f.Kind == layout.Integer })
	divisor, ok := r.scope.Resolve(m.Expr("divisor"))
	if !ok || r.Descriptive || len(fields) == 0 || !slices.ContainsFunc(m.Get("number"), statement.Token.IsNames) {
		return false
	}
	for _, f := range fields {
		r.add(fact.Require(expr.Binary(expr.OpMod, layout.Element(f), divisor), "!=", expr.Number(0)))
	}
	return true
}
