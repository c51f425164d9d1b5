package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// relation turns a formula into facts, and reports whether all of it was understood.
func (r *reading) relation(f *tex.Formula) bool {
	ok := len(f.Chains) > 0
	for _, c := range f.Chains {
		ok = r.chain(c) && ok
	}
	return ok
}

func (r *reading) chain(c tex.Chain) bool {
	if r.somePower(c) || r.exponentRange(c) {
		return true
	}
	if at := slices.Index(c.Signs, "!="); at > 0 && at < len(c.Signs)-1 {
		// 1 <= u != v <= n bounds both on both sides.
		both := slices.Concat(c.Groups[at], c.Groups[at+1])
		bounds := tex.Chain{Groups: slices.Concat(c.Groups[:at], [][]*expr.Expr{both}, c.Groups[at+2:]),
			Signs: slices.Concat(c.Signs[:at], c.Signs[at+1:])}
		return r.chain(bounds) && r.chain(tex.Chain{Groups: c.Groups[at : at+2], Signs: c.Signs[at : at+1]})
	}
	if r.digitRange(c) {
		return true
	}
	c, ok := r.collapseOrder(c)
	for i, sign := range c.Signs {
		left, right := c.Groups[i], c.Groups[i+1]
		if i == 0 && sign == "=" && len(left) == 1 && r.isUnknown(left[0]) {
			continue // "m = xyz" only gives a name to something
		}
		for _, a := range r.members(left) {
			for _, b := range r.members(right) {
				ok = r.relate(a, sign, b) && ok
			}
		}
	}
	return ok
}

func (r *reading) isUnknown(e *expr.Expr) bool {
	return e.Op == expr.OpSymbol && len(r.scope.Lookup(e)) == 0
}

func running(name string) *expr.Expr {
	return &expr.Expr{Op: expr.OpSymbol, Name: name, Args: []*expr.Expr{{Op: expr.OpSymbol, Name: "i"}}}
}

// members spells a group out: "a_1, ..., a_n" is any a_i, and x_i may be each of x_1 and x_2.
func (r *reading) members(group []*expr.Expr) []*expr.Expr {
	hasDots := slices.ContainsFunc(group, func(e *expr.Expr) bool { return e.Op == expr.OpDots })
	var members []*expr.Expr
	for _, e := range group {
		symbol := e
		if e.Op == expr.OpCall && e.Name == "abs" {
			symbol = e.Args[0]
		}
		if e.Op == expr.OpDots {
			continue
		}
		if hasDots && e.Op == expr.OpSymbol && len(e.Args) > 0 {
			e = running(e.Name)
			symbol = e
		}
		family := r.scope.Lookup(symbol)
		if symbol.Op != expr.OpSymbol || len(family) < 2 {
			members = append(members, e)
			continue
		}
		for _, f := range family {
			if symbol == e {
				members = append(members, layout.Element(f))
			} else {
				members = append(members, expr.Call("abs", layout.Element(f)))
			}
		}
	}
	return members
}

func (r *reading) relate(a *expr.Expr, sign string, b *expr.Expr) bool {
	switch {
	case sign == "in":
		return r.membership(a, b)
	case a.Op == expr.OpTuple && b.Op == expr.OpTuple:
		return sign == "!=" && r.tuplesDiffer(a, b)
	case sign == "=" && isTransposed(a, b):
		r.claim(fact.Claim{Property: fact.Symmetry, Named: r.scope.Lookup(a)})
		return true
	case r.neighbours(a, sign, b):
		return true
	}
	a, b = r.withDiagonal(overAll(a)), overAll(b)
	if isCell(a) || isCell(b) {
		a, b = r.withRowIndex(a), r.withRowIndex(b)
	}
	left, okLeft := r.scope.Resolve(a)
	right, okRight := r.scope.Resolve(r.besideElement(b, a))
	if !okLeft || !okRight {
		return r.acrossRows(a, sign, b)
	}
	if r.crossesRows(a, b) || layout.Latest(left) != nil && left.String() == right.String() {
		return false
	}
	return r.relateFields(left, sign, right)
}

func (r *reading) relateFields(left *expr.Expr, sign string, right *expr.Expr) bool {
	if left.Op == expr.OpTotal && left.Name == "sum" && sign == "<=" && layout.Latest(right) == nil &&
		r.isPerCase(left) {
		r.add(fact.Fact{Kind: fact.SumCap, Value: left.Args[0], Other: right})
		return true
	}
	if isIndexRange(left, right) {
		return true // to hold for every index is at least as strict as to hold for these
	}
	if isLetter(left) && isLetter(right) && orderTrait(sign) != "" {
		r.add(fact.Require(left, sign, right))
		return true
	}
	if left.Op == expr.OpVar && layout.FieldOf(left).IsText() ||
		right.Op == expr.OpVar && layout.FieldOf(right).IsText() {
		return r.letterRelation(left, sign, right)
	}
	if sign == ">" || sign == ">=" {
		left, sign, right = right, mirrored(sign), left
	}
	return r.compare(asNumber(left), sign, asNumber(right))
}

// overAll writes max(a_1, ..., a_n) as max(a).
func overAll(e *expr.Expr) *expr.Expr {
	if e.Op != expr.OpCall || !lists.Among(e.Name, "min max") || !e.Has(expr.OpDots) || len(e.Args[0].Args) != 1 ||
		slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool {
			return arg.Op != expr.OpDots &&
				arg.Name != e.Args[0].Name
		}) {
		return e
	}
	return expr.Call(e.Name, running(e.Args[0].Name))
}

// withDiagonal resolves the s_{i,i} of a table of letters, and leaves anything else as it is.
func (r *reading) withDiagonal(e *expr.Expr) *expr.Expr {
	if e.Op != expr.OpSymbol || len(e.Args) != 2 || !r.scope.IsRunning(e.Args[0]) || e.Args[0].Name != e.Args[1].Name {
		return e
	}
	if fields := r.scope.Lookup(e); len(fields) == 1 && fields[0].IsText() && isGrid(fields[0]) {
		return diagonalOf(fields[0])
	}
	return e
}

func diagonalOf(table *layout.Field) *expr.Expr {
	return layout.ElementAt(table, &expr.Expr{Op: expr.OpSymbol, Name: layout.RowIndex})
}

func isCell(e *expr.Expr) bool {
	return e.Contains(func(s *expr.Expr) bool {
		return s.Op == expr.OpSymbol && len(s.Args) == 2 && s.Args[0].Name == "i" && s.Args[1].Op == expr.OpSymbol
	})
}

// withRowIndex reads the i beside a_{i,j} as the number of the row.
func (r *reading) withRowIndex(e *expr.Expr) *expr.Expr {
	if e.Op == expr.OpSymbol {
		if e.Name == "i" && r.isUnknown(e) {
			return &expr.Expr{Op: expr.OpSymbol, Name: layout.RowIndex}
		}
		return e
	}
	out := *e
	out.Args = nil
	for _, arg := range e.Args {
		out.Args = append(out.Args, r.withRowIndex(arg))
	}
	return &out
}

// crossesRows tells a_i != b_j, which is about every two rows, from a_i != b_i.
func (r *reading) crossesRows(a, b *expr.Expr) bool {
	symbols := lists.Filter(expr.Binary(expr.OpAdd, a, b).Collect(expr.OpSymbol), func(s *expr.Expr) bool {
		fields := r.scope.Lookup(s)
		return len(s.Args) == 1 && r.scope.IsRunning(s.Args[0]) && len(fields) == 1 && fields[0].Sub == ""
	})
	return slices.ContainsFunc(symbols, func(s *expr.Expr) bool {
		return s.Args[0].Name != symbols[0].Args[0].Name
	})
}

// isPerCase reports whether a sum can only run over the cases or the rows.
func (r *reading) isPerCase(sum *expr.Expr) bool {
	f := layout.Latest(sum)
	return f != nil && (!f.IsArray || f.Rows() != nil) && (r.tree.Cases != nil || f.Rows() != nil)
}

func asNumber(e *expr.Expr) *expr.Expr {
	if value, ok := layout.ParseInteger(e.Name); ok && e.Op == expr.OpLiteral {
		return expr.Number(value)
	}
	return e
}

// isIndexRange tells "1 <= i < n" from "p_i < i".
func isIndexRange(a, b *expr.Expr) bool {
	both := expr.Binary(expr.OpAdd, a, b)
	return both.Has(expr.OpIndex) && !both.Contains(func(e *expr.Expr) bool {
		return e.Op == expr.OpVar && (layout.FieldOf(e).IsSequence() || layout.FieldOf(e).IsText())
	})
}

// compare records a sign b, where sign is one of < <= = !=.
func (r *reading) compare(a *expr.Expr, sign string, b *expr.Expr) bool {
	f := layout.Later(layout.Latest(a), layout.Latest(b))
	switch {
	case f == nil, sign == "=" && a.String() == b.String():
		return true
	case sign == "!=" && b.Equals(0) && fact.BoundedField(a) != nil:
		r.add(fact.Trait(f, fact.Nonzero))
	case sign == "!=":
		r.add(fact.Require(a, sign, b))
	case sign == "=" && fact.BoundedField(a) != f && fact.BoundedField(b) != f:
		r.add(fact.Require(a, "==", b))
	case sign == "=":
		r.add(fact.AtMost(a, b), fact.AtMost(b, a))
	case sign == "<" && f.Kind != layout.Real && layout.Latest(a) == f:
		return r.bound(a, b.Plus(-1))
	case sign == "<" && f.Kind != layout.Real:
		return r.bound(a.Plus(1), b)
	default:
		return r.bound(a, b) && sign == "<="
	}
	return true
}

// bound records a <= b.
func (r *reading) bound(a, b *expr.Expr) bool {
	isAbs := func(e *expr.Expr) bool {
		return e.Op == expr.OpCall && e.Name == "abs" && fact.BoundedField(e.Args[0]) != nil
	}
	switch {
	case isAbs(a):
		r.add(fact.AtMost(a.Args[0], b), fact.AtMost(expr.Binary(expr.OpSub, expr.Number(0), b), a.Args[0]))
	case isAbs(b) && a.Equals(0):
	case isAbs(b) && a.Equals(1):
		r.add(fact.Trait(layout.FieldOf(b.Args[0]), fact.Nonzero))
	case a.Op == expr.OpDiv && layout.Latest(b) == layout.Later(layout.Latest(a), layout.Latest(b)):
		r.add(fact.AtMost(expr.Binary(expr.OpDiv, expr.Binary(expr.OpAdd, a.Args[0], a.Args[1]).Plus(-1), a.Args[1]),
			b)) // a lower bound rounds up
	default:
		r.add(fact.AtMost(a, b))
	}
	return true
}

func isLetter(e *expr.Expr) bool {
	return e.Op == expr.OpVar && layout.FieldOf(e).IsText() && len(e.Args) > 0
}
