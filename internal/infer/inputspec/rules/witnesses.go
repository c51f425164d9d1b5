package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// witnessRules understand that some element meets a condition, which bounds the least or the greatest.
func witnessRules() []phraseRule {
	const (
		some = `( there is/exist )? at least one of? `
		noun = `element/number/integer/value`
	)
	return []phraseRule{
		{"some element meets a formula", `( ` + some + `| there is/exist some? | for some )
			( index/position/query/operation/` + noun + ` of? )? index=@expr? exist?
			( such that | satisfy/satisfying/where/with | for which )? formula=@relation hold?
			| formula=@relation hold? for ( at least one | some ) index/position? index=@expr $`,
			(*reading).someMeetsFormula},
		{"some element has a sign", some + `sign=positive/negative/nonzero ` + noun + ` ( $ | and )
			| ` + some + noun + `? names=@list? is sign=positive/negative/nonzero $
			| not all of? @plural is sign=zero $`, (*reading).someHasSign},
	}
}

func (r *reading) someMeetsFormula(m statement.Match) bool {
	chains := lists.Last(m.Get("formula"))[0].Math.Chains
	if !r.Begins(`$ | and all/each/that/it/there`, r.rest[m.Length:]) || len(chains) != 1 ||
		len(chains[0].Signs) != 1 || len(chains[0].Groups[0])+len(chains[0].Groups[1]) != 2 ||
		m.Has("index") && !r.isUnknown(m.Expr("index")) {
		return false
	}
	element, ok := r.scope.Resolve(chains[0].Groups[0][0])
	return ok && element.Op == expr.OpVar && (len(element.Args) == 0 || element.Args[0].Op == expr.OpIndex) &&
		r.someElement(layout.FieldOf(element), chains[0].Signs[0], chains[0].Groups[1][0])
}

func (r *reading) someHasSign(m statement.Match) bool {
	signs := map[string]string{"positive": ">", "negative": "<", "nonzero": "!=", "zero": "!="}
	f := r.onlyList()
	if m.Has("names") && !slices.Contains(r.scope.FieldsIn(m.Get("names")), f) {
		return false
	}
	return f != nil && r.someElement(f, signs[lists.Last(m.Get("sign"))[0].Text], expr.Number(0))
}

// someElement demands that one value of a list stands to a single number as the sign says.
func (r *reading) someElement(f *layout.Field, sign string, limit *expr.Expr) bool {
	value, ok := r.scope.Resolve(limit)
	if !ok || r.Descriptive || r.isOfEach() || !f.IsSequence() || f.IsArray && f.Rows() != nil ||
		value.Has(expr.OpIndex) || value.Contains(func(e *expr.Expr) bool {
		return layout.FieldOf(e) != nil && (!layout.FieldOf(e).IsScalar() || layout.FieldOf(e).IsSequence())
	}) {
		return false
	}
	extreme := func(name string) *expr.Expr {
		return &expr.Expr{Op: expr.OpTotal, Name: name, Args: []*expr.Expr{f.Ref()}}
	}
	switch sign {
	case "<", "<=":
		r.add(fact.Require(extreme("min"), sign, value))
	case ">", ">=":
		r.add(fact.Require(extreme("max"), sign, value))
	case "=":
		r.add(fact.Counted(f, value))
	case "!=":
		count := fact.Counted(f, value).Value
		r.add(fact.Require(count, "<", f.Length()))
	default:
		return false
	}
	return true
}
