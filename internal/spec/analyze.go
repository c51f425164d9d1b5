package spec

import "slices"

// guide is what the generator and the shrinker know about a variable beyond its declaration.
type guide struct {
	lo, hi   *expr    // the bounds, with the requires that limit it by earlier variables
	extent   interval // of all its values in any input
	goals    []goal
	nonEmpty *condition // for a list bounded by another's elements: each range holds a value
	counts   []*expr    // the count() calls over it
	needs    []bool     // by id: the variables that its bounds and length depend on

	sizing   bool // it decides how long the input is
	exponent bool // and does so as the k of 2^k
	fills    bool // the largest inputs want it large
	opens    bool // it is the l of a later r
	planned  bool
}

// fact is a condition that every valid input meets wherever the walk comes to it.
type fact struct {
	*condition
	region *region
	length *expr // of the list it is about, if it is void for an empty one
}

type analysis struct {
	*Spec
	facts []fact
}

// analyze prepares generation, and rejects a spec that plainly no input can meet.
func (s *Spec) analyze() {
	a := analysis{Spec: s}
	s.guides = make([]guide, len(s.vars))
	for _, v := range s.vars {
		s.guides[v.id] = guide{lo: v.lo, hi: v.hi, extent: everything()}
	}
	a.collect(s.body, nil)
	a.absorb()
	st := s.newState(nil)
	for _, v := range s.vars {
		a.traceNeeds(v)
		s.guides[v.id].extent = (&forecast{state: &st, entering: true, indices: everything()}).span(v)
	}
	a.assignRoles()
	for index, sum := range s.caps {
		st.limits[index] = (&forecast{state: &st}).of(sum.limit).hi
		if total := a.shareCap(s.body, index); total != nil {
			a.facts = append(a.facts, fact{condition: &condition{
				at: sum.at, text: "even the smallest input breaks this sum", left: total, right: sum.limit,
			}})
		}
	}
	a.aim(&st)
	a.tighten(&st)
	s.body = a.withSizeCharges(s.body)
	a.shareCap(s.body, len(s.caps))
	a.planColumns(s.body)
}

func (r relation) mirrored() relation {
	return [...]relation{atLeast, above, atMost, below, equal, unequal}[r]
}

func (r relation) negated() relation {
	return [...]relation{above, atLeast, below, atMost, unequal, equal}[r]
}

// absorb turns facts of the form x <= earlier into bounds of x, which makes them exact for
// drawing x and visible to forecasts. Then every range must hold a value.
func (a *analysis) absorb() {
	var narrowed []fact
	for _, f := range a.facts {
		if f.every == nil {
			narrowed = append(narrowed, a.absorbSide(f, f.left, f.relation, f.right)...)
			narrowed = append(narrowed, a.absorbSide(f, f.right, f.relation.mirrored(), f.left)...)
		}
	}
	// The declared ranges come first, as the plainest thing to report.
	var declared []fact
	for _, v := range a.vars {
		declared = append(declared, rangeFacts(v, v.lo, v.hi, v.at, "the range of "+v.name+" is empty")...)
	}
	a.facts = slices.Concat(declared, narrowed, a.facts)
}

// rangeFacts say that lo <= hi; where the bounds use the index or the row, at both its ends.
func rangeFacts(v *variable, lo, hi *expr, at position, why string) []fact {
	var facts []fact
	for _, last := range [...]bool{false, true} {
		c := &condition{at: at, text: why, left: atEnd(lo, v, last), right: atEnd(hi, v, last)}
		if facts = append(facts, fact{c, v.region, v.length}); c.left == lo && c.right == hi {
			break
		}
	}
	return facts
}

// absorbSide returns that the narrowed range must hold a value, blaming f if it cannot.
func (a *analysis) absorbSide(f fact, side *expr, r relation, other *expr) []fact {
	v := side.variable
	if r == unequal || side.op != opScalar || v.region != f.region || v.kind != kindInteger ||
		other.contains(func(e *expr) bool { return e.variable != nil && e.variable.id >= v.id || e.op == opIndex }) {
		return nil
	}
	guide := &a.guides[v.id]
	switch r {
	case below:
		guide.hi = binary(opMin, guide.hi, other.plus(-1))
	case above:
		guide.lo = binary(opMax, guide.lo, other.plus(1))
	case atMost:
		guide.hi = binary(opMin, guide.hi, other)
	case atLeast:
		guide.lo = binary(opMax, guide.lo, other)
	case equal:
		guide.lo, guide.hi = binary(opMax, guide.lo, other), binary(opMin, guide.hi, other)
	}
	return rangeFacts(v, guide.lo, guide.hi, f.at, f.text)
}

// atEnd is a bound of v at its first index, or at its last index and row.
func atEnd(e *expr, v *variable, last bool) *expr {
	switch {
	case e.op == opIndex && last:
		return binary(opAdd, v.firstIndex, v.length.plus(-1))
	case e.op == opIndex:
		return v.firstIndex
	case e.op == opRow && last && v.region == &e.loop.region && !usesRowValues(v):
		return e.loop.count
	case e.isBinary():
		if left, right := atEnd(e.left, v, last), atEnd(e.right, v, last); left != e.left || right != e.right {
			return binary(e.op, left, right)
		}
	}
	return e
}

// usesRowValues reports whether the bounds or the length depend on the variable's own row.
func usesRowValues(v *variable) bool {
	inRow := func(e *expr) bool { return e.variable != nil && v.loop != nil && v.loop.holds(e.variable) }
	return v.lo.contains(inRow) || v.hi.contains(inRow) || v.length.contains(inRow)
}

func (a *analysis) traceNeeds(v *variable) {
	guide := &a.guides[v.id]
	guide.needs = a.needsOf(guide.lo, guide.hi, v.length)
}

// needsOf marks the variables that can influence the expressions. An aggregate over a
// finished loop hides the loop's own variables: no single row decides it.
func (a *analysis) needsOf(exprs ...*expr) []bool {
	needs := make([]bool, len(a.vars))
	var visit func(e *expr)
	visit = func(e *expr) {
		if e.op == opRow {
			e.loop.count.walk(visit)
		}
		if e.variable == nil {
			return
		}
		for id, needed := range a.guides[e.variable.id].needs {
			needs[id] = needs[id] || needed && (e.over == nil || id < e.over.firstVar)
		}
		needs[e.variable.id] = needs[e.variable.id] || e.over == nil
		for r := e.variable.region; e.over != nil && r != e.over.parent; r = r.parent {
			if r.repeatedAs != nil {
				for id, needed := range a.needsOf(r.repeatedAs.count)[:e.over.firstVar] {
					needs[id] = needs[id] || needed
				}
			}
		}
	}
	for _, e := range exprs {
		e.walk(visit)
	}
	return needs
}

// aim gives each fact to the single values that can influence it.
func (a *analysis) aim(st *state) {
	for _, f := range a.facts {
		future := forecast{state: st, entering: true, indices: everything()}
		left, right := future.of(f.left), future.of(f.right)
		if !mayRelate(left, f.relation, right) && (f.length == nil || future.of(f.length).hi > 0) {
			fail(f.at, "%s; correct the bounds", f.text)
		}
		if !mayRelate(left, f.relation.negated(), right) {
			continue
		}
		needs := a.needsOf(f.left, f.right, f.length)
		for _, v := range a.vars {
			if g, binds := f.goalFor(v); binds && !v.isList() && (needs[v.id] || a.needsOf(g.guards...)[v.id]) && !f.restatesBound(v) {
				a.guides[v.id].goals = append(a.guides[v.id].goals, g)
			}
		}
	}
}

// restatesBound reports whether the fact only restates the variable's upper bound, as l <= n
// does for `l 1..n, r l..n`.
func (f fact) restatesBound(v *variable) bool {
	return f.relation == atMost && f.left.op == opScalar && f.left.variable == v &&
		f.right.op == opScalar && v.hi.op == opScalar && v.hi.variable == f.right.variable
}

// goalFor is false when an either stands between the variable and the fact.
func (f fact) goalFor(v *variable) (g goal, binds bool) {
	g.condition = f.condition
	if f.relation < equal && (f.left.op == opConstant || f.right.op == opConstant) {
		g.appetite = greedy
	}
	if f.length != nil {
		g.guards = append(g.guards, f.length)
	}
	r := f.region
	for ; r != nil && !r.holds(v); r = r.parent {
		if r.repeatedAs == nil {
			return g, false
		}
		g.guards = append(g.guards, r.repeatedAs.count)
	}
	return g, r == v.region
}

// tighten narrows each extent to the values that leave the goals possible, last variable
// first, so that the smallest case is known when the cases are counted.
func (a *analysis) tighten(st *state) {
	for _, v := range slices.Backward(a.vars) {
		guide := &a.guides[v.id]
		s := search{forecast: forecast{state: st, subject: v, entering: true, indices: everything()}, goals: guide.goals}
		var ok bool
		if s.domain, ok = (domain{v, guide.extent.lo, guide.extent.hi}).tight(); !ok || !s.tighten() {
			fail(v.at, "no value of %s fits its modifiers and the lines that use it; correct the bounds", v.name)
		}
		guide.extent = interval{s.domain.lo, s.domain.hi}
	}
}
