package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// This file reads the formulas with powers of two.

// somePower reads n = 2^k, where k is not in the input.
func (r *reading) somePower(c tex.Chain) bool {
	power := c.Groups[1][0]
	ok := slices.Equal(c.Signs, []string{"="}) && power.Op == expr.OpPow && power.Args[0].Equals(2) &&
		r.isUnknown(power.Args[1])
	if ok {
		r.claim(fact.Claim{Property: fact.PowerOfTwo, Named: r.scope.Lookup(c.Groups[0][0])})
	}
	return ok
}

// exponentRange reads the 1 <= k <= 20 that follows "n is 2^k" as bounds on n.
func (r *reading) exponentRange(c tex.Chain) bool {
	at := slices.IndexFunc(r.out.Claims, func(c fact.Claim) bool { return c.Property == fact.PowerOfTwo })
	if at < 0 || len(r.out.Claims[at].Named) != 1 || !slices.Equal(c.Signs, []string{"<=", "<="}) ||
		len(c.Groups[1]) != 1 || !r.isUnknown(c.Groups[1][0]) || expr.IsIndexLetter(c.Groups[1][0].Name) {
		return false
	}
	power := func(exponent *expr.Expr) *expr.Expr { return expr.Binary(expr.OpPow, expr.Number(2), exponent) }
	n := layout.Element(r.out.Claims[at].Named[0])
	return r.relate(power(c.Groups[0][0]), "<=", n) && r.relate(n, "<=", power(c.Groups[2][0]))
}
