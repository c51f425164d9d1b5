package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// collapseOrder reads 1 <= a_1 < a_2 < ... < a_n <= 9 as an order and 1 <= a_i <= 9.
func (r *reading) collapseOrder(c tex.Chain) (tex.Chain, bool) {
	at := slices.IndexFunc(c.Groups, func(g []*expr.Expr) bool { return len(g) == 1 && g[0].Op == expr.OpDots })
	if at < 1 || at == len(c.Groups)-1 {
		return c, true
	}
	name := c.Groups[at-1][0].Name
	isTerm := func(i int) bool {
		return c.Groups[i][0].Op == expr.OpSymbol && c.Groups[i][0].Name == name && len(c.Groups[i][0].Args) > 0
	}
	from, to := at, at
	for from > 0 && isTerm(from-1) {
		from--
	}
	for to+1 < len(c.Groups) && isTerm(to+1) {
		to++
	}
	fields := r.scope.Lookup(running(name))
	if from == at || to == at || len(fields) != 1 || orderTrait(c.Signs[at]) == "" {
		return c, false
	}
	r.add(fact.Trait(fields[0], orderTrait(c.Signs[at])))
	signs := slices.Concat(c.Signs[:from], c.Signs[to:])
	ok := true
	// "1 = a_1 < ..." pins one end, and so bounds the rest.
	if from > 0 && signs[from-1] == "=" {
		ok, signs[from-1] = r.relate(c.Groups[from][0], "=", c.Groups[from-1][0]), c.Signs[at][:1]+"="
	}
	if from < len(signs) && signs[from] == "=" {
		ok, signs[from] = r.relate(c.Groups[to][0], "=", c.Groups[to+1][0]) && ok, c.Signs[at][:1]+"="
	}
	return tex.Chain{Groups: slices.Concat(c.Groups[:from], [][]*expr.Expr{{running(name)}}, c.Groups[to+1:]),
		Signs: signs}, ok
}

func orderTrait(sign string) string {
	return map[string]string{"<": fact.Increasing, "<=": fact.Sorted, ">": fact.Decreasing,
		">=": fact.Nonincreasing}[sign]
}

func mirrored(sign string) string {
	if mirror, ok := map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<="}[sign]; ok {
		return mirror
	}
	return sign
}

// neighbours reads a_i < a_{i+1} and a_i != a_j, which speak of a sequence as a whole.
func (r *reading) neighbours(a *expr.Expr, sign string, b *expr.Expr) bool {
	if a.Op != expr.OpSymbol || b.Op != expr.OpSymbol || a.Name != b.Name || len(a.Args) != 1 || len(b.Args) != 1 {
		return false
	}
	fields := r.scope.Lookup(running(a.Name))
	baseA, offsetA := a.Args[0].SplitOffset()
	baseB, offsetB := b.Args[0].SplitOffset()
	if len(fields) != 1 || !fields[0].IsSequence() || !r.scope.IsRunning(baseA) || !r.scope.IsRunning(baseB) {
		return false
	}
	if len(lists.Filter(r.tree.Fields, func(f *layout.Field) bool { return f.Base == a.Name })) > 1 {
		return r.fail() // the sequence may go on in a_{n+1}, on a line of its own
	}
	if offsetA > offsetB {
		sign = mirrored(sign)
	}
	switch step := offsetB - offsetA; {
	case sign == "!=" && baseA.Name != baseB.Name:
		r.add(fact.Trait(fields[0], fact.Distinct))
	case orderTrait(sign) != "" && (step*step == 1 || baseA.Name != baseB.Name):
		r.add(fact.Trait(fields[0], orderTrait(sign)))
	default:
		return false
	}
	return true
}

func (r *reading) tuplesDiffer(a, b *expr.Expr) bool {
	if len(a.Args) != len(b.Args) {
		return false
	}
	var distance *expr.Expr
	for i := range a.Args {
		left, okLeft := r.scope.Resolve(a.Args[i])
		right, okRight := r.scope.Resolve(b.Args[i])
		if !okLeft || !okRight {
			return false
		}
		if left.Op == expr.OpVar && layout.FieldOf(left) == layout.FieldOf(right) {
			r.claim(fact.Claim{Property: fact.Distinctness,
				Named:  r.scope.FieldsIn([]statement.Token{{Kind: statement.Math, Math: &tex.Formula{List: a.Args}}}),
				OfRows: true})
			return true
		}
		gap := expr.Call("abs", expr.Difference(left, right))
		if distance != nil {
			gap = expr.Binary(expr.OpAdd, distance, gap)
		}
		distance = gap
	}
	r.add(fact.Require(distance, ">", expr.Number(0)))
	return true
}
