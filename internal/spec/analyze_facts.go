package spec

import "math/bits"

func (a *analysis) imply(r *region, at position, why string, left, right *expr) {
	a.facts = append(a.facts, fact{condition: &condition{at: at, text: why, left: left, right: right}, region: r})
}

func (a *analysis) collect(body []statement, r *region) {
	var previous *condition
	for _, s := range body {
		c, _ := s.(*condition)
		switch s := s.(type) {
		case *line:
			for _, v := range s.items {
				a.collectItem(v)
			}
		case *loop:
			a.collectLoop(s)
			a.collect(s.body, &s.region)
		case *choice:
			for _, branch := range s.branches {
				a.collect(branch, &s.region)
			}
		case *condition:
			s.earlier = previous
			a.collectRequire(s, r)
		}
		previous = c
	}
}

func (a *analysis) collectRequire(c *condition, r *region) {
	known := *c
	known.text = "`" + c.text + "` can never hold"
	f := fact{condition: &known, region: r}
	if c.every != nil {
		f.length = c.every.variable.length
		// Neighbours such as a[i+1] need a second element before the require says anything.
		shifted := func(e *expr) bool { return e.op == opElement && e.usesIndex && e.left.op != opIndex }
		if f.length == nil || c.every.over != nil || c.left.contains(shifted) || c.right.contains(shifted) {
			return
		}
	}
	a.facts = append(a.facts, f)
	for _, sides := range [...][2]*expr{{c.left, c.right}, {c.right, c.left}} {
		sides[0].walk(func(e *expr) {
			if e.op == opCount {
				a.guides[e.variable.id].counts = append(a.guides[e.variable.id].counts, e)
			}
		})
		product, factor := sides[1], sides[0].left
		if c.relation == equal && c.every == nil && sides[0].op == opMul && (factor.op == opConstant && factor.value > 0 ||
			factor.op == opScalar && factor.variable.lo.op == opConstant && factor.variable.lo.value > 0) {
			a.imply(r, c.at, known.text, binary(opMod, product, factor), constant(0))
			a.facts[len(a.facts)-1].relation = equal
		}
	}
}

func (a *analysis) collectItem(v *variable) {
	if !v.isList() {
		return
	}
	a.imply(v.region, v.at, "the length of "+v.name+" is negative", constant(0), v.length)
	if v.distinct && !v.permutation {
		a.imply(v.region, v.at, v.name+" has too few values for all its elements to differ", v.length, v.capacity())
	}
	if v.balanced {
		a.imply(v.region, v.at, "a balanced string has an even length", binary(opMod, v.length, constant(2)), constant(0))
	}
	if v.palindrome && v.distinct {
		a.imply(v.region, v.at, "a palindrome repeats its values", v.length, constant(1))
	}
	for _, bound := range [...]*expr{v.lo, v.hi} {
		bound.walk(func(e *expr) {
			if e.op == opElement && e.usesIndex {
				a.guides[v.id].nonEmpty = &condition{left: v.lo, right: v.hi, every: e}
			}
		})
	}
}

// capacity is about how many values the variable has to choose from.
func (v *variable) capacity() *expr {
	width := binary(opSub, v.hi, v.lo).plus(1)
	half := func(e *expr) *expr { return binary(opDiv, e, constant(2)) }
	const countable = 1 << 16
	switch {
	case v.set != nil:
		return constant(int64(len(v.set)))
	case v.restricted() && v.lo.op == opConstant && v.hi.op == opConstant && width.value <= countable:
		count := int64(0)
		for offset := range width.value {
			if v.objection(v.lo.value+offset) == "" {
				count++
			}
		}
		return constant(count)
	case v.prime && v.hi.op == opConstant && width.op == opConstant:
		// A little under the density of the primes, 1/ln(hi).
		return constant(width.value / 5 * 7 / int64(bits.Len64(magnitude(v.hi.value))+1))
	case v.parity == odd:
		return binary(opSub, half(v.hi.plus(1)), half(v.lo))
	case v.parity == even:
		return binary(opSub, half(v.hi), half(v.lo.plus(-1)))
	}
	return width
}

func (a *analysis) collectLoop(l *loop) {
	const tooFew = "there are too few values for all the rows to differ"
	a.imply(l.parent, l.at, "the number of rows is negative", constant(0), l.count)
	for _, v := range l.columns {
		if needed := l.count; v.distinct && !v.permutation {
			if v.isList() {
				needed = binary(opMul, needed, v.length)
			}
			a.imply(l.parent, v.at, tooFew, needed, v.capacity())
		}
	}
	if rows := a.rowCapacity(l); rows != nil {
		a.imply(l.parent, l.at, tooFew, l.count, rows)
	}
	g := l.graph
	if g == nil {
		return
	}
	if g.capacity = g.mostEdges(); g.isTree {
		return
	}
	if g.connected {
		a.imply(l.parent, l.at, "the graph has too few edges to be connected", g.vertices.plus(-1), l.count)
	}
	a.imply(l.parent, l.at, "the graph has more edges than its vertices allow", l.count, g.capacity)
}

// rowCapacity bounds the number of different rows; it is nil when that does not matter or is unknown.
func (a *analysis) rowCapacity(l *loop) *expr {
	if !l.distinct {
		return nil
	}
	rows := constant(1)
	for _, v := range a.vars[l.firstVar:l.endVar] {
		if v.region != &l.region {
			return nil
		}
		values := v.capacity()
		if v.isList() {
			values = binary(opPow, binary(opMax, values, constant(1)), v.length)
		}
		rows = binary(opMul, rows, values)
	}
	return rows
}

// mostEdges is how many edges the graph has room for.
func (g *graph) mostEdges() *expr {
	others := binary(opMax, g.vertices.plus(-1), constant(0))
	if g.acyclic && !g.directed {
		return others
	}
	edges := binary(opMul, g.vertices, others)
	if !g.runsBothWays() {
		edges = binary(opDiv, edges, constant(2))
	}
	if g.loops {
		edges = binary(opAdd, edges, g.vertices)
	}
	if g.multi {
		return binary(opMul, binary(opMin, edges, constant(1)), constant(1<<62))
	}
	return edges
}

func (g *graph) runsBothWays() bool { return g.directed && !g.acyclic && !g.ordered }
