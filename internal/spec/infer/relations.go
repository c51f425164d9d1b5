package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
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
	if power := c.Groups[1][0]; len(c.Signs) == 1 && c.Signs[0] == "=" && power.Op == expr.OpPow && power.Args[0].Equals(2) && r.isUnknown(power.Args[1]) {
		r.claim(claim{property: powerOfTwo, named: r.scope.lookup(c.Groups[0][0])})
		return true
	}
	if at := slices.Index(c.Signs, "!="); at > 0 && at < len(c.Signs)-1 {
		// 1 <= u != v <= n bounds both on both sides.
		both := slices.Concat(c.Groups[at], c.Groups[at+1])
		bounds := tex.Chain{Groups: slices.Concat(c.Groups[:at], [][]*expr.Expr{both}, c.Groups[at+2:]), Signs: slices.Concat(c.Signs[:at], c.Signs[at+1:])}
		return r.chain(bounds) && r.chain(tex.Chain{Groups: c.Groups[at : at+2], Signs: c.Signs[at : at+1]})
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
	return e.Op == expr.OpSymbol && len(r.scope.lookup(e)) == 0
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
		family := r.scope.lookup(symbol)
		if symbol.Op != expr.OpSymbol || len(family) < 2 {
			members = append(members, e)
			continue
		}
		for _, f := range family {
			if symbol == e {
				members = append(members, element(f))
			} else {
				members = append(members, expr.Call("abs", element(f)))
			}
		}
	}
	return members
}

// element stands for any one value of a field.
func element(f *Field) *expr.Expr {
	if f.isArray {
		return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{{Op: expr.OpIndex}}}
	}
	return f.ref()
}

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
	fields := r.scope.lookup(running(name))
	if from == at || to == at || len(fields) != 1 || orderTrait(c.Signs[at]) == "" {
		return c, false
	}
	r.add(trait(fields[0], orderTrait(c.Signs[at])))
	signs := slices.Concat(c.Signs[:from], c.Signs[to:])
	ok := true
	// "1 = a_1 < ..." pins one end, and so bounds the rest.
	if from > 0 && signs[from-1] == "=" {
		ok, signs[from-1] = r.relate(c.Groups[from][0], "=", c.Groups[from-1][0]), c.Signs[at][:1]+"="
	}
	if from < len(signs) && signs[from] == "=" {
		ok, signs[from] = r.relate(c.Groups[to][0], "=", c.Groups[to+1][0]) && ok, c.Signs[at][:1]+"="
	}
	return tex.Chain{Groups: slices.Concat(c.Groups[:from], [][]*expr.Expr{{running(name)}}, c.Groups[to+1:]), Signs: signs}, ok
}

func orderTrait(sign string) string {
	return map[string]string{"<": traitIncreasing, "<=": traitSorted, ">": traitDecreasing, ">=": traitNonincreasing}[sign]
}

func mirrored(sign string) string {
	if mirror, ok := map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<="}[sign]; ok {
		return mirror
	}
	return sign
}

func (r *reading) relate(a *expr.Expr, sign string, b *expr.Expr) bool {
	switch {
	case sign == "in":
		return r.membership(a, b)
	case a.Op == expr.OpTuple && b.Op == expr.OpTuple:
		return sign == "!=" && r.tuplesDiffer(a, b)
	case r.neighbours(a, sign, b):
		return true
	}
	if isCell(a) || isCell(b) {
		a, b = r.withRowIndex(a), r.withRowIndex(b)
	}
	left, okLeft := r.scope.resolve(a)
	right, okRight := r.scope.resolve(b)
	if !okLeft || !okRight || r.crossesRows(a, b) || latestField(left) != nil && left.String() == right.String() {
		return false
	}
	return r.relateFields(left, sign, right)
}

func (r *reading) relateFields(left *expr.Expr, sign string, right *expr.Expr) bool {
	if left.Op == expr.OpTotal && left.Name == "sum" && sign == "<=" && latestField(right) == nil && r.isPerCase(left) {
		r.add(fact{kind: factSumCap, value: left.Args[0], other: right})
		return true
	}
	if isIndexRange(left, right) {
		return true // to hold for every index is at least as strict as to hold for these
	}
	if left.Op == expr.OpVar && fieldOf(left).isText() || right.Op == expr.OpVar && fieldOf(right).isText() {
		return r.letterRelation(left, sign, right)
	}
	if sign == ">" || sign == ">=" {
		left, sign, right = right, mirrored(sign), left
	}
	return r.compare(asNumber(left), sign, asNumber(right))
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
			return &expr.Expr{Op: expr.OpSymbol, Name: rowIndex}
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
		fields := r.scope.lookup(s)
		return len(s.Args) == 1 && r.scope.isRunning(s.Args[0]) && len(fields) == 1 && fields[0].sub == ""
	})
	return slices.ContainsFunc(symbols, func(s *expr.Expr) bool {
		return s.Args[0].Name != symbols[0].Args[0].Name
	})
}

// isPerCase reports whether a sum can only run over the cases or the rows.
func (r *reading) isPerCase(sum *expr.Expr) bool {
	f := latestField(sum)
	return f != nil && (!f.isArray || f.rows() != nil) && (r.tree.cases != nil || f.rows() != nil)
}

func asNumber(e *expr.Expr) *expr.Expr {
	if value, ok := parseInteger(e.Name); ok && e.Op == expr.OpLiteral {
		return expr.Number(value)
	}
	return e
}

// isIndexRange tells "1 <= i < n" from "p_i < i".
func isIndexRange(a, b *expr.Expr) bool {
	both := expr.Binary(expr.OpAdd, a, b)
	return both.Has(expr.OpIndex) && !both.Contains(func(e *expr.Expr) bool { return e.Op == expr.OpVar && (fieldOf(e).isSequence() || fieldOf(e).isText()) })
}

// compare records a sign b, where sign is one of < <= = !=.
func (r *reading) compare(a *expr.Expr, sign string, b *expr.Expr) bool {
	f := later(latestField(a), latestField(b))
	switch {
	case f == nil, sign == "=" && a.String() == b.String():
		return true
	case sign == "!=" && b.Equals(0) && boundedField(a) != nil:
		r.add(trait(f, traitNonzero))
	case sign == "!=":
		r.add(require(a, sign, b))
	case sign == "=" && boundedField(a) != f && boundedField(b) != f:
		r.add(require(a, "==", b))
	case sign == "=":
		r.add(atMost(a, b), atMost(b, a))
	case sign == "<" && f.kind != kindReal && latestField(a) == f:
		return r.bound(a, b.Plus(-1))
	case sign == "<" && f.kind != kindReal:
		return r.bound(a.Plus(1), b)
	default:
		return r.bound(a, b) && sign == "<="
	}
	return true
}

// bound records a <= b.
func (r *reading) bound(a, b *expr.Expr) bool {
	isAbs := func(e *expr.Expr) bool {
		return e.Op == expr.OpCall && e.Name == "abs" && boundedField(e.Args[0]) != nil
	}
	switch {
	case isAbs(a):
		r.add(atMost(a.Args[0], b), atMost(expr.Binary(expr.OpSub, expr.Number(0), b), a.Args[0]))
	case isAbs(b) && a.Equals(0):
	case isAbs(b) && a.Equals(1):
		r.add(trait(fieldOf(b.Args[0]), traitNonzero))
	case a.Op == expr.OpDiv && latestField(b) == later(latestField(a), latestField(b)):
		r.add(atMost(expr.Binary(expr.OpDiv, expr.Binary(expr.OpAdd, a.Args[0], a.Args[1]).Plus(-1), a.Args[1]), b)) // a lower bound rounds up
	default:
		r.add(atMost(a, b))
	}
	return true
}

// neighbours reads a_i < a_{i+1} and a_i != a_j, which speak of a sequence as a whole.
func (r *reading) neighbours(a *expr.Expr, sign string, b *expr.Expr) bool {
	if a.Op != expr.OpSymbol || b.Op != expr.OpSymbol || a.Name != b.Name || len(a.Args) != 1 || len(b.Args) != 1 {
		return false
	}
	fields := r.scope.lookup(running(a.Name))
	baseA, offsetA := a.Args[0].SplitOffset()
	baseB, offsetB := b.Args[0].SplitOffset()
	if len(fields) != 1 || !fields[0].isSequence() || !r.scope.isRunning(baseA) || !r.scope.isRunning(baseB) {
		return false
	}
	if len(lists.Filter(r.tree.fields, func(f *Field) bool { return f.base == a.Name })) > 1 {
		return r.fail() // the sequence may go on in a_{n+1}, on a line of its own
	}
	if offsetA > offsetB {
		sign = mirrored(sign)
	}
	switch step := offsetB - offsetA; {
	case sign == "!=" && baseA.Name != baseB.Name:
		r.add(trait(fields[0], traitDistinct))
	case orderTrait(sign) != "" && (step*step == 1 || baseA.Name != baseB.Name):
		r.add(trait(fields[0], orderTrait(sign)))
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
		left, okLeft := r.scope.resolve(a.Args[i])
		right, okRight := r.scope.resolve(b.Args[i])
		if !okLeft || !okRight {
			return false
		}
		if left.Op == expr.OpVar && fieldOf(left) == fieldOf(right) {
			r.claim(claim{property: distinctness, named: r.scope.fieldsIn([]statement.Token{{Kind: statement.Math, Math: &tex.Formula{List: a.Args}}}), ofRows: true})
			return true
		}
		gap := expr.Call("abs", expr.Difference(left, right))
		if distance != nil {
			gap = expr.Binary(expr.OpAdd, distance, gap)
		}
		distance = gap
	}
	r.add(require(distance, ">", expr.Number(0)))
	return true
}
