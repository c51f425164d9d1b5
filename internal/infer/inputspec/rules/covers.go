package rules

import (
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// coverRules understand what is said of every value, every two rows or every two cases.
func coverRules() []phraseRule {
	const (
		inFile = `( in/of/within each/one/single/individual/same/this* input/test/file+ )?`
	)
	return []phraseRule{
		{"each value once in a list", `each of? integer/number/value? from/between @expr to/and @expr inclusive?
			appear/occur (` + inList + `exactly once | exactly once` + inList + `) $`, (*reading).permutesList},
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

// permutesList heeds the name of a list that comes only after what is said of it.
func (r *reading) permutesList(m statement.Match) bool {
	named := lists.Filter(r.scope.FieldsIn(m.Get("name")), func(f *layout.Field) bool { return f.IsArray })
	if len(named) != 1 || r.Descriptive {
		return false
	}
	r.subject, r.named = named, true
	return claims(fact.Permuted)(r, m)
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
