package solve

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// keepApart has two sequences, each of distinct values, share none. That is legal whether or not the
// statement asks for it.
func keepApart(d *draft.Draft, c fact.Claim, fields []*layout.Field) draft.Verdict {
	if len(fields) != 2 || !implies(d, fields[0], fact.Distinct) || !implies(d, fields[1], fact.Distinct) {
		return draft.Inexpressible
	}
	a, b := fields[0], fields[1]
	if a.Order > b.Order {
		a, b = b, a
	}
	var apart fact.Fact
	switch {
	case a.IsArray && b.IsArray && a.Rows() == nil && b.Rows() == nil:
		apart = fact.Against(a, b, fact.Outside)
	case a.IsScalar() && b.IsScalar() && a.Rows() != nil && a.Rows().OnlyLine() == b.Line && len(b.Line.Fields) == 2:
		apart = fact.BlockTrait(a.Rows(), fact.AllDistinct)
	default:
		return draft.Inexpressible
	}
	verdict := d.Try(c.Source, apart)
	if verdict == draft.Refuted {
		return draft.Holds // a sample shows that they may share values
	}
	return verdict
}

// singlePoints lists the pairs of numbers that are named like coordinates, in an input that has no sequences.
func singlePoints(d *draft.Draft) (points [][]*layout.Field) {
	if slices.ContainsFunc(d.Fields, (*layout.Field).IsSequence) {
		return nil
	}
	for at := 1; at < len(d.Fields); at++ {
		x, y := d.Fields[at-1], d.Fields[at]
		if x.Line == y.Line && x.IsScalar() && y.IsScalar() && x.Sub == y.Sub &&
			lists.Among(strings.ToLower(x.Base+y.Base), "xy rc") {
			points = append(points, d.Fields[at-1:at+1])
		}
	}
	return points
}

func pointsDiffer(d *draft.Draft, c fact.Claim, points [][]*layout.Field) draft.Verdict {
	var facts []fact.Fact
	for at, q := range points {
		for _, p := range points[:at] {
			gap := func(i int) *expr.Expr { return expr.Call("abs", expr.Binary(expr.OpSub, p[i].Ref(), q[i].Ref())) }
			facts = append(facts, fact.Require(expr.Binary(expr.OpAdd, gap(0), gap(1)), ">", expr.Number(0)))
		}
	}
	return d.Try(c.Source, facts...)
}
