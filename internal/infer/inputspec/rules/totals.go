package rules

import (
	"cmp"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// totalRules understand what is said of all the values of one list together, other than a cap on their sum.
func totalRules() []phraseRule {
	const total = ` sum/total of all/element/number/value/integer/of/in/array/sequence/given/its* what=@list?
		( over all @list )? `
	return []phraseRule{
		{"least sum", total + `( is positive=positive | is? strictly? greater than above=@expr
			| ( is at least | is? not/no is? less than | is greater than or equal to ) low=@expr )
			( and ` + comparison + ` )?`, (*reading).leastSum},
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
