package spec

import "slices"

// planRows makes the columns that are generated whole. A plan lives in the spare capacity
// of its column, where each row then finds its value in place.
func (g *generator) planRows(l *loop, count int) bool {
	for _, v := range l.columns {
		g.taken[v.id] = nil
	}
	if l.graph != nil {
		g.work += count
		if !g.edges(l.graph, g.newPlan(l.graph.from, count), g.newPlan(l.graph.to, count)) {
			return g.failAt(l.at)
		}
	}
	for _, v := range l.planned {
		if count > 0 && !g.planColumn(l, v, count) {
			return g.failAt(v.at)
		}
	}
	return true
}

func (g *generator) newPlan(v *variable, count int) []int64 {
	col := &g.columns[v.id]
	col.values = slices.Grow(col.values, count)
	g.plans[v.id] = col.values[len(col.values) : len(col.values)+count]
	return g.plans[v.id]
}

func (g *generator) planColumn(l *loop, v *variable, count int) bool {
	guide := &g.spec.guides[v.id]
	s := search{forecast: forecast{state: &g.state, known: l.firstVar, entering: true, indices: everything()}}
	for _, goal := range guide.goals {
		// A cap's room is not yet divided among the rows.
		if goal.right.op != opRoom {
			s.goals = append(s.goals, goal)
		}
	}
	span := s.span(v)
	s.subject, s.domain = v, domain{v, span.lo, span.hi}
	if !s.tighten() {
		return false
	}
	column := g.columnList(v, g.newPlan(v, count), s.domain)
	if !g.fill(column) {
		return false
	}
	// For the repairs, pretend that the loop is over.
	col, before := &g.columns[v.id], g.cursors[v.id]
	col.values = col.values[:before.to+count]
	g.cursors[v.id].to += count
	g.revisions[v.id]++
	ok := !slices.ContainsFunc(l.repairs, func(c *condition) bool {
		return (c.left.mentions(v) || c.right.mentions(v)) && !g.meet(c)
	})
	col.values, g.cursors[v.id] = col.values[:before.to], before
	return ok
}

func (g *generator) columnList(v *variable, values []int64, whole domain) list {
	column := list{values: values, whole: whole, first: 1}
	usesRow := func(e *expr) bool { return e.op == opRow && e.loop == v.loop }
	if v.lo.contains(usesRow) || v.hi.contains(usesRow) {
		column.position = &g.rows[v.loop.nestingDepth]
	}
	return column
}

// fromPlan takes the row's planned value, or one planned for a later row if that suits better.
func (g *generator) fromPlan(s *search) (int64, bool) {
	const swaps = 16
	v := s.subject
	rest := g.plans[v.id][g.rows[v.loop.nestingDepth]-1:]
	if shape := v.loop.graph; shape != nil && (v == shape.from || v == shape.to) {
		return rest[0], true
	}
	for range swaps {
		if value := rest[0]; s.domain.lo <= value && value <= s.domain.hi && s.allows(point(value)) {
			return value, true
		}
		if v.order != anyOrder || v.tree {
			break
		}
		other := g.below(len(rest))
		rest[0], rest[other] = rest[other], rest[0]
	}
	if v.spansRows() {
		return 0, false
	}
	return g.choose(s, g.tasteOf(v))
}

// afterEarlierRows serves a column whose bounds depend on its row, so that it has no plan.
func (g *generator) afterEarlierRows(s *search) (int64, bool) {
	v := s.subject
	earlier := g.since(&v.loop.region, v)
	if v.order == anyOrder {
		wanted, ok := g.choose(s, g.tasteOf(v))
		if !ok || !v.distinct {
			return wanted, ok
		}
		return g.takenBy(v).claim(s.domain, wanted)
	}
	gap := int64(0)
	if v.distinct {
		gap = 1
	}
	needed := gap * int64(g.openRows[v.loop.nestingDepth]-len(earlier)-1)
	extent := g.spec.guides[v.id].extent
	if v.order == ascending {
		if s.domain.hi = min(s.domain.hi, clampedSub(extent.hi, needed)); len(earlier) > 0 {
			s.domain.lo = max(s.domain.lo, clampedAdd(earlier[len(earlier)-1], gap))
		}
	} else {
		if s.domain.lo = max(s.domain.lo, clampedAdd(extent.lo, needed)); len(earlier) > 0 {
			s.domain.hi = min(s.domain.hi, clampedSub(earlier[len(earlier)-1], gap))
		}
	}
	// One step of an even walk over what is left, so that the rows do not pile up at the far end.
	step := int64(uint64(s.domain.hi-s.domain.lo) / uint64(g.openRows[v.loop.nestingDepth]-len(earlier)) / 2)
	wanted := s.domain.lo + g.between(0, step)
	if v.order == descending {
		wanted = s.domain.hi - g.between(0, step)
	}
	if wanted, ok := s.domain.nearest(wanted); ok {
		return g.settle(s, wanted)
	}
	return 0, false
}

// takenValues maps each used value to a later one that may be free.
type takenValues map[int64]int64

func (g *generator) takenBy(v *variable) takenValues {
	if g.taken[v.id] == nil {
		g.taken[v.id] = takenValues{}
	}
	return g.taken[v.id]
}

// claim takes the first free value from wanted on, going round to the domain's start.
func (t takenValues) claim(d domain, wanted int64) (int64, bool) {
	for _, start := range [...]int64{wanted, d.lo} {
		value, ok := d.up(start)
		for ; ok; value, ok = d.up(t[value]) {
			next, used := t[value]
			if !used {
				t[value] = clampedAdd(value, 1)
				return value, true
			}
			if next == value {
				break
			}
			// Halving the paths keeps runs of equal wishes from taking quadratic time.
			if after, ok := d.up(next); ok {
				if further, used := t[after]; used {
					t[value] = further
				}
			}
		}
	}
	return 0, false
}
