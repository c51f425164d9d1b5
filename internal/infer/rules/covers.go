package rules

import (
	"strings"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// coverRules understand what is said of every value, every two rows or every two cases.
func coverRules() []phraseRule {
	const (
		eachValue = `for each/all/any integer/number/value? value=@expr from/between low=@expr to/and high=@expr
			inclusive? there is/exist `
		inFile = `( in/of/within each/one/single/individual/same/this* input/test/file+ )?`
	)
	return []phraseRule{
		{"each value has its place", eachValue + `( at least one | once=( exactly one ) )? index/position? @expr
			( such that | with | for which ) formula=@relation $`, (*reading).eachHasPlace},
		{"each value once in a list", `each of? integer/number/value? from/between @expr to/and @expr inclusive?
			appear/occur (` + inList + `exactly once | exactly once` + inList + `) $`, (*reading).permutesList},
		{"two rows differ somewhere", `for ( each/any/all ( pair of | two ) distinct index @list ( and @list )?
				( such that )? range=@relation? | each/any/all? range=@relation )
			either? option=@relation ( or option=@relation )+ hold? $`, (*reading).rowsDifferSomewhere},
		{"no three on a line", `( in this/given? set @list? )? ( there is )? no three ( or greater )? distinct?
			( of? given/these? things=( @word @word? )? ( that/which )? ( is collinear
				| is/lie is? located/placed? on/at/in
				same/one/single/common/straight* line ) | collinear things=@word )`, (*reading).noThreeInLine},
		{"a true triangle", `non/not degenerate triangle
			| ( triangle ( formed by these/given? three? vertex/point )? | it )
			( is non/not degenerate | have positive/nonzero area )
			| its/these/given? three? vertex/point ( of triangle )? ( is not collinear
				| is? not lie/located? on same/one/single/common straight? line )`, (*reading).trueTriangle},
		{"distinct cases", `all of? testcase/test ` + inFile + ` is pairwise? distinct ` + inFile + ` $
			| no two testcase ` + inFile + ` ( is same/equal/identical | coincide ) $`, (*reading).distinctCases},
	}
}

// eachHasPlace reads "for each v from 1 to n there is an index k with c_k = v".
func (r *reading) eachHasPlace(m statement.Match) bool {
	chains, f := lists.Last(m.Get("formula"))[0].Math.Chains, r.onlyList()
	if f == nil || !f.IsArray || len(chains) != 1 || !chains[0].IsSingle("=") || !r.isUnknown(m.Expr("value")) {
		return false
	}
	element, value := chains[0].Groups[0][0], chains[0].Groups[1][0]
	if element.Name != f.Base || len(element.Args) != 1 || !r.isUnknown(element.Args[0]) ||
		value.String() != m.Expr("value").String() {
		return false
	}
	r.subject = []*layout.Field{f}
	r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Each, Value: expr.Number(1)})
	if m.Has("once") {
		r.add(fact.Trait(f, fact.Distinct))
	}
	return r.between(m.Expr("low"), m.Expr("high")) || r.fail()
}

// permutesList heeds the name of a list that comes only after what is said of it.
func (r *reading) permutesList(m statement.Match) bool {
	named := lists.Filter(r.scope.FieldsIn(m.Get("name")), func(f *layout.Field) bool { return f.IsArray })
	if len(named) != 1 || r.Descriptive {
		return false
	}
	r.subject, r.named = named, true
	return claims(fact.Permuted)(r, m)
}

// rowsDifferSomewhere reads "for i != j, either x_i != x_j or y_i != y_j".
func (r *reading) rowsDifferSomewhere(m statement.Match) bool {
	if len(r.scope.FieldsIn(m.Get("range"))) > 1 {
		return false
	}
	var key []*layout.Field
	for _, t := range lists.Filter(m.Get("option"), statement.Token.IsRelation) {
		c := t.Math.Chains
		if len(c) != 1 || !c[0].IsSingle("!=") || !r.areTwoRows(c[0].Groups[0][0], c[0].Groups[1][0]) {
			return false
		}
		key = append(key, r.scope.Lookup(running(c[0].Groups[0][0].Name))...)
	}
	if oneKey(key) != nil {
		r.claim(fact.Claim{Property: fact.KeyColumns, Named: key})
	}
	return oneKey(key) != nil
}

func (r *reading) distinctCases(statement.Match) bool {
	ok := r.tree.Cases != nil && !r.Descriptive && r.Begins(`( it is guarantee that? | note that )? $`, r.before)
	if ok {
		r.add(fact.BlockTrait(r.tree.Cases, fact.Distinct))
	}
	return ok
}

// noThreeInLine needs one list of points, and no other point that the three might include.
func (r *reading) noThreeInLine(m statement.Match) bool {
	points := r.pointColumns()
	abscissas := lists.Filter(r.tree.Fields, func(f *layout.Field) bool { return strings.ContainsAny(f.Base, "xX") })
	if len(points) != 1 || len(points[0]) != 2 || len(abscissas) != 1 || !isPlainCapture(m.Get("things")) ||
		statement.HasWord(r.before, "if such so unless") {
		return false
	}
	apart := fact.BlockTrait(points[0][0].Rows(), fact.Noncollinear)
	apart.Key = points[0]
	r.add(apart)
	return true
}

// trueTriangle needs an input whose only rows are three points.
func (r *reading) trueTriangle(m statement.Match) bool {
	points := r.pointColumns()
	return len(points) == 1 && points[0][0].Rows().Count.Equals(3) && r.noThreeInLine(m)
}
