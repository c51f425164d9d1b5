package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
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

// binaryRange reads 0 < n < 2^k, of a number that is written in binary, as the length of a string.
func (r *reading) binaryRange(c tex.Chain) bool {
	if len(c.Signs) != 2 || c.Signs[1] != "<" || len(c.Groups[1]) != 1 {
		return false
	}
	fields, low, high := r.scope.Lookup(c.Groups[1][0]), c.Groups[0][0], c.Groups[2][0]
	if len(fields) != 1 || !fields[0].IsBinary || high.Op != expr.OpPow || !high.Args[0].Equals(2) ||
		!low.Equals(0) && (!low.Equals(1) || c.Signs[0] != "<=") {
		return false
	}
	f := fields[0]
	length := expr.Call("len", f.Ref())
	opens := fact.Require(layout.ElementAt(f, expr.Number(1)), "==", &expr.Expr{Op: expr.OpLiteral, Name: "1"})
	if low.Equals(0) && c.Signs[0] == "<=" {
		opens = fact.AnyOf(fact.Require(length, "==", expr.Number(1)), opens)
	}
	if !r.Occurs(`leading zero`, r.Tokens) {
		r.add(opens) // else the sentence itself says whether they may be
	}
	return r.relate(length, "<=", high.Args[1])
}
