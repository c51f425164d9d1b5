package infer

import "slices"

// relation turns a formula into facts, and reports whether all of it was understood.
func (r *reading) relation(f *formula) bool {
	ok := len(f.chains) > 0
	for _, c := range f.chains {
		ok = r.chain(c) && ok
	}
	return ok
}

func (r *reading) chain(c chain) bool {
	if power := c.groups[1][0]; len(c.signs) == 1 && c.signs[0] == "=" && power.op == opPow && power.args[0].equals(2) && r.isUnknown(power.args[1]) {
		r.claim(claim{property: powerOfTwo, named: r.scope.lookup(c.groups[0][0])})
		return true
	}
	if at := slices.Index(c.signs, "!="); at > 0 && at < len(c.signs)-1 {
		// 1 <= u != v <= n bounds both on both sides.
		both := slices.Concat(c.groups[at], c.groups[at+1])
		bounds := chain{slices.Concat(c.groups[:at], [][]*expr{both}, c.groups[at+2:]), slices.Concat(c.signs[:at], c.signs[at+1:])}
		return r.chain(bounds) && r.chain(chain{c.groups[at : at+2], c.signs[at : at+1]})
	}
	c, ok := r.collapseOrder(c)
	for i, sign := range c.signs {
		left, right := c.groups[i], c.groups[i+1]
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

func (r *reading) isUnknown(e *expr) bool { return e.op == opSymbol && len(r.scope.lookup(e)) == 0 }

func running(name string) *expr {
	return &expr{op: opSymbol, name: name, args: []*expr{{op: opSymbol, name: "i"}}}
}

// members spells a group out: "a_1, ..., a_n" is any a_i, and x_i may be each of x_1 and x_2.
func (r *reading) members(group []*expr) []*expr {
	hasDots := slices.ContainsFunc(group, func(e *expr) bool { return e.op == opDots })
	var members []*expr
	for _, e := range group {
		symbol := e
		if e.op == opCall && e.name == "abs" {
			symbol = e.args[0]
		}
		if e.op == opDots {
			continue
		}
		if hasDots && e.op == opSymbol && len(e.args) > 0 {
			e = running(e.name)
			symbol = e
		}
		family := r.scope.lookup(symbol)
		if symbol.op != opSymbol || len(family) < 2 {
			members = append(members, e)
			continue
		}
		for _, f := range family {
			if symbol == e {
				members = append(members, element(f))
			} else {
				members = append(members, call("abs", element(f)))
			}
		}
	}
	return members
}

// element stands for any one value of a field.
func element(f *field) *expr {
	if f.isArray {
		return &expr{op: opField, field: f, args: []*expr{{op: opIndex}}}
	}
	return f.ref()
}

// collapseOrder reads 1 <= a_1 < a_2 < ... < a_n <= 9 as an order and 1 <= a_i <= 9.
func (r *reading) collapseOrder(c chain) (chain, bool) {
	at := slices.IndexFunc(c.groups, func(g []*expr) bool { return len(g) == 1 && g[0].op == opDots })
	if at < 1 || at == len(c.groups)-1 {
		return c, true
	}
	name := c.groups[at-1][0].name
	isTerm := func(i int) bool {
		return c.groups[i][0].op == opSymbol && c.groups[i][0].name == name && len(c.groups[i][0].args) > 0
	}
	from, to := at, at
	for from > 0 && isTerm(from-1) {
		from--
	}
	for to+1 < len(c.groups) && isTerm(to+1) {
		to++
	}
	fields := r.scope.lookup(running(name))
	if from == at || to == at || len(fields) != 1 || orderTrait(c.signs[at]) == "" {
		return c, false
	}
	r.add(trait(fields[0], orderTrait(c.signs[at])))
	signs := slices.Concat(c.signs[:from], c.signs[to:])
	ok := true
	// "1 = a_1 < ..." pins one end, and so bounds the rest.
	if from > 0 && signs[from-1] == "=" {
		ok, signs[from-1] = r.relate(c.groups[from][0], "=", c.groups[from-1][0]), c.signs[at][:1]+"="
	}
	if from < len(signs) && signs[from] == "=" {
		ok, signs[from] = r.relate(c.groups[to][0], "=", c.groups[to+1][0]) && ok, c.signs[at][:1]+"="
	}
	return chain{slices.Concat(c.groups[:from], [][]*expr{{running(name)}}, c.groups[to+1:]), signs}, ok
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

func (r *reading) relate(a *expr, sign string, b *expr) bool {
	switch {
	case sign == "in":
		return r.membership(a, b)
	case a.op == opTuple && b.op == opTuple:
		return sign == "!=" && r.tuplesDiffer(a, b)
	case r.neighbours(a, sign, b):
		return true
	}
	if isCell(a) || isCell(b) {
		a, b = r.withRowIndex(a), r.withRowIndex(b)
	}
	left, okLeft := r.scope.resolve(a)
	right, okRight := r.scope.resolve(b)
	if !okLeft || !okRight || r.crossesRows(a, b) || left.latestField() != nil && left.String() == right.String() {
		return false
	}
	return r.relateFields(left, sign, right)
}

func (r *reading) relateFields(left *expr, sign string, right *expr) bool {
	if left.op == opTotal && left.name == "sum" && sign == "<=" && right.latestField() == nil && r.isPerCase(left) {
		r.add(fact{kind: factSumCap, value: left.args[0], other: right})
		return true
	}
	if isIndexRange(left, right) {
		return true // to hold for every index is at least as strict as to hold for these
	}
	if left.op == opField && left.field.isText() || right.op == opField && right.field.isText() {
		return r.letterRelation(left, sign, right)
	}
	if sign == ">" || sign == ">=" {
		left, sign, right = right, mirrored(sign), left
	}
	return r.compare(asNumber(left), sign, asNumber(right))
}

func isCell(e *expr) bool {
	return e.contains(func(s *expr) bool {
		return s.op == opSymbol && len(s.args) == 2 && s.args[0].name == "i" && s.args[1].op == opSymbol
	})
}

// withRowIndex reads the i beside a_{i,j} as the number of the row.
func (r *reading) withRowIndex(e *expr) *expr {
	if e.op == opSymbol {
		if e.name == "i" && r.isUnknown(e) {
			return &expr{op: opSymbol, name: rowIndex}
		}
		return e
	}
	out := *e
	out.args = nil
	for _, arg := range e.args {
		out.args = append(out.args, r.withRowIndex(arg))
	}
	return &out
}

// crossesRows tells a_i != b_j, which is about every two rows, from a_i != b_i.
func (r *reading) crossesRows(a, b *expr) bool {
	symbols := filter(binary(opAdd, a, b).collect(opSymbol), func(s *expr) bool {
		fields := r.scope.lookup(s)
		return len(s.args) == 1 && r.scope.isRunning(s.args[0]) && len(fields) == 1 && fields[0].sub == ""
	})
	return slices.ContainsFunc(symbols, func(s *expr) bool {
		return s.args[0].name != symbols[0].args[0].name
	})
}

// isPerCase reports whether a sum can only run over the cases or the rows.
func (r *reading) isPerCase(sum *expr) bool {
	f := sum.latestField()
	return f != nil && (!f.isArray || f.rows() != nil) && (r.cases != nil || f.rows() != nil)
}

func asNumber(e *expr) *expr {
	if value, ok := parseInteger(e.name); ok && e.op == opLiteral {
		return number(value)
	}
	return e
}

// isIndexRange tells "1 <= i < n" from "p_i < i".
func isIndexRange(a, b *expr) bool {
	both := binary(opAdd, a, b)
	return both.has(opIndex) && !both.contains(func(e *expr) bool { return e.op == opField && (e.field.isSequence() || e.field.isText()) })
}

// compare records a sign b, where sign is one of < <= = !=.
func (r *reading) compare(a *expr, sign string, b *expr) bool {
	f := later(a.latestField(), b.latestField())
	switch {
	case f == nil, sign == "=" && a.String() == b.String():
		return true
	case sign == "!=" && b.equals(0) && boundedField(a) != nil:
		r.add(trait(f, traitNonzero))
	case sign == "!=":
		r.add(require(a, sign, b))
	case sign == "=" && boundedField(a) != f && boundedField(b) != f:
		r.add(require(a, "==", b))
	case sign == "=":
		r.add(atMost(a, b), atMost(b, a))
	case sign == "<" && f.kind != kindReal && a.latestField() == f:
		return r.bound(a, b.plus(-1))
	case sign == "<" && f.kind != kindReal:
		return r.bound(a.plus(1), b)
	default:
		return r.bound(a, b) && sign == "<="
	}
	return true
}

// bound records a <= b.
func (r *reading) bound(a, b *expr) bool {
	isAbs := func(e *expr) bool { return e.op == opCall && e.name == "abs" && boundedField(e.args[0]) != nil }
	switch {
	case isAbs(a):
		r.add(atMost(a.args[0], b), atMost(binary(opSub, number(0), b), a.args[0]))
	case isAbs(b) && a.equals(0):
	case isAbs(b) && a.equals(1):
		r.add(trait(b.args[0].field, traitNonzero))
	case a.op == opDiv && b.latestField() == later(a.latestField(), b.latestField()):
		r.add(atMost(binary(opDiv, binary(opAdd, a.args[0], a.args[1]).plus(-1), a.args[1]), b)) // a lower bound rounds up
	default:
		if a.op == opField && a.field.isScalar() && isHuge(b) {
			a.field.isLong = true
		}
		r.add(atMost(a, b))
	}
	return true
}

// neighbours reads a_i < a_{i+1} and a_i != a_j, which speak of a sequence as a whole.
func (r *reading) neighbours(a *expr, sign string, b *expr) bool {
	if a.op != opSymbol || b.op != opSymbol || a.name != b.name || len(a.args) != 1 || len(b.args) != 1 {
		return false
	}
	fields := r.scope.lookup(running(a.name))
	baseA, offsetA := a.args[0].splitOffset()
	baseB, offsetB := b.args[0].splitOffset()
	if len(fields) != 1 || !fields[0].isSequence() || !r.scope.isRunning(baseA) || !r.scope.isRunning(baseB) {
		return false
	}
	if len(filter(r.draft.fields, func(f *field) bool { return f.base == a.name })) > 1 {
		return r.fail() // the sequence may go on in a_{n+1}, on a line of its own
	}
	if offsetA > offsetB {
		sign = mirrored(sign)
	}
	switch step := offsetB - offsetA; {
	case sign == "!=" && baseA.name != baseB.name:
		r.add(trait(fields[0], traitDistinct))
	case orderTrait(sign) != "" && (step*step == 1 || baseA.name != baseB.name):
		r.add(trait(fields[0], orderTrait(sign)))
	default:
		return false
	}
	return true
}

func (r *reading) tuplesDiffer(a, b *expr) bool {
	if len(a.args) != len(b.args) {
		return false
	}
	var distance *expr
	for i := range a.args {
		left, okLeft := r.scope.resolve(a.args[i])
		right, okRight := r.scope.resolve(b.args[i])
		if !okLeft || !okRight {
			return false
		}
		if left.op == opField && left.field == right.field {
			r.claim(claim{property: distinctness, named: r.scope.fieldsIn([]token{{kind: tokenMath, math: &formula{list: a.args}}}), ofRows: true})
			return true
		}
		gap := call("abs", difference(left, right))
		if distance != nil {
			gap = binary(opAdd, distance, gap)
		}
		distance = gap
	}
	r.add(require(distance, ">", number(0)))
	return true
}
