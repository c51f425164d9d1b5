package spec

import (
	"cmp"
	"slices"
)

// meet makes a require true, together with those just above it, by changing the lists they name.
func (g *generator) meet(c *condition) bool {
	if g.holds(c) {
		return true
	}
	const rounds = 12
	for round := range rounds {
		broken := c
		for broken != nil && g.holds(broken) {
			broken = broken.earlier
		}
		if broken == nil {
			return true
		}
		if !g.repair(broken, round) {
			break
		}
	}
	return false
}

// changeableParts is the aggregates and elements of a condition, the latest list first,
// since the least can depend on it.
func changeableParts(c *condition) []*expr {
	var parts []*expr
	for _, side := range [...]*expr{c.left, c.right} {
		side.walk(func(e *expr) {
			if e.isAggregate() || e.op == opElement {
				parts = append(parts, e)
			}
		})
	}
	slices.Reverse(parts)
	slices.SortStableFunc(parts, func(a, b *expr) int { return cmp.Compare(b.variable.id, a.variable.id) })
	return parts
}

func (g *generator) repair(c *condition, round int) bool {
	parts := changeableParts(c)
	if c.every != nil {
		return g.repairEveryIndex(c, parts)
	}
	for at, part := range parts {
		// Two aggregates of one list tend to move towards each other, as count(s,"0") and count(s,"1") do.
		halfway := round%2 == 0 && at+1 < len(parts) && parts[at+1].variable == part.variable
		if part.op == opElement && g.repairElement(c, part) || part.op != opElement && g.repairAggregate(c, part, halfway) {
			return true
		}
	}
	return false
}

func (g *generator) repairEveryIndex(c *condition, parts []*expr) bool {
	// Changing the last of neighbours leaves the indices before it as they were.
	g.index, _ = g.indexRange(c)
	slices.SortStableFunc(parts, func(a, b *expr) int {
		if a.variable != b.variable || a.op != opElement || b.op != opElement {
			return cmp.Compare(b.variable.id, a.variable.id)
		}
		return cmp.Compare(g.eval(b.left), g.eval(a.left))
	})
	for index, end := g.indexRange(c); index < end; index++ {
		if g.work++; g.satisfiesAt(c, index) {
			continue
		}
		if !slices.ContainsFunc(parts, func(part *expr) bool {
			g.index = index
			return part.op == opElement && g.repairElement(c, part)
		}) {
			return false
		}
		// Each change makes an aggregate in the same require go over its list again.
		if slices.ContainsFunc(parts, (*expr).isAggregate) {
			if g.waste += len(g.valuesOf(c.every)); g.exhausted() {
				return false
			}
		}
	}
	return true
}

// listBehind gives the values of a part with bounds that are safe for them.
func (g *generator) listBehind(part *expr) list {
	v, values := part.variable, g.valuesOf(part)
	if part.over == nil {
		return g.listOf(v, values)
	}
	future := forecast{state: &g.state, known: part.over.firstVar, entering: true, indices: everything()}
	span := future.span(v)
	if !v.isList() && v.region == part.over && v.loop != nil && &v.loop.region == part.over && !usesRowValues(v) {
		return g.columnList(v, values, domain{v, span.lo, span.hi})
	}
	// The rows are gone, and with them their bounds: keep to what every row allows.
	return list{values: values, whole: domain{v, max(span.lo, future.of(v.lo).hi), min(span.hi, future.of(v.hi).lo)}}
}

// solve finds the value nearest to current that the part needs for the condition to hold.
func (g *generator) solve(c *condition, part *expr, within domain, current int64) (int64, bool) {
	s := search{goals: []goal{{condition: c}}, domain: within}
	s.forecast = forecast{state: &g.state, known: len(g.spec.vars) + 1, part: part, indices: point(g.index)}
	value, ok := s.nearest(min(max(current, within.lo), within.hi), g.oneIn(2))
	g.work += s.steps
	return value, ok
}

func (g *generator) repairElement(c *condition, part *expr) bool {
	v, index := part.variable, g.index
	wanted := g.eval(part.left)
	element := g.element(part, wanted)
	if element == nil {
		return false
	}
	l := g.listBehind(part)
	at := int(wanted - g.firstIndexOf(part))
	d := g.boundsAt(l, at)
	g.index = index
	g.revisions[v.id]++
	if v.distinct && c.every != nil && g.swapAway(c, l.values, at) {
		return true
	}
	if v.isSymbolic() {
		return g.respell(c, v, element)
	}
	// Deep in a long list, the element before is a far closer start for the search.
	const longList = 1000
	start := *element
	if at > longList && c.every != nil && c.relation < equal {
		start = l.values[at-1]
	}
	value, ok := g.solve(c, part, d, start)
	if !ok || v.distinct && c.every != nil && v.order == anyOrder {
		return false
	}
	if c.every == nil {
		assign(l, at, value)
	} else {
		*element = value
	}
	return true
}

// respell tries each letter or word in turn.
func (g *generator) respell(c *condition, v *variable, element *int64) bool {
	allowed := int(g.eval(v.hi)) + 1
	before, start := *element, g.below(max(1, allowed))
	for offset := range allowed {
		if *element = int64((start + offset) % allowed); g.satisfies(c) {
			return true
		}
	}
	*element = before
	return false
}

// assign sets one element, and moves the others as the list's modifiers then need.
func assign(l list, at int, value int64) {
	v := l.whole.of
	if v.distinct {
		if holder := slices.Index(l.values, value); holder >= 0 {
			l.values[holder] = l.values[at]
		}
	}
	if l.values[at] = value; v.palindrome {
		l.values[len(l.values)-1-at] = value
	}
	if v.order == anyOrder {
		return
	}
	step := int64(0)
	if v.distinct {
		step = 1
	}
	for other := range l.values {
		limit := clampedAdd(value, step*int64(other-at))
		if v.order == descending {
			limit = clampedSub(value, step*int64(other-at))
		}
		if (other < at) == (v.order == ascending) {
			l.values[other] = min(l.values[other], limit)
		} else {
			l.values[other] = max(l.values[other], limit)
		}
	}
}

// swapAway mends an index of a list whose values must stay distinct.
func (g *generator) swapAway(c *condition, values []int64, at int) bool {
	const tries = 24
	index := g.index
	for range tries {
		other := g.below(len(values))
		values[at], values[other] = values[other], values[at]
		if g.satisfiesAt(c, index+int64(other-at)) && g.satisfiesAt(c, index) {
			return true
		}
		values[at], values[other] = values[other], values[at]
	}
	g.index = index
	return false
}

func (g *generator) repairAggregate(c *condition, part *expr, halfway bool) bool {
	l := g.listBehind(part)
	if len(l.values) == 0 {
		return false
	}
	g.work += 8 * len(l.values)
	reach := domain{&variable{}, 0, int64(len(l.values))}
	switch part.op {
	case opSum:
		reach.lo, reach.hi = g.sumReach(l, true), g.sumReach(l, false)
	case opLeast, opGreatest:
		reach = domain{part.variable, g.boundsAt(l, 0).lo, g.boundsAt(l, len(l.values)-1).hi}
	}
	current := g.eval(part)
	target, ok := g.solve(c, part, reach, current)
	if !ok {
		return false
	}
	if halfway && magnitude(clampedSub(target, current)) > 1 {
		target = midpoint(target, current)
	}
	switch part.op {
	case opSum:
		g.shiftSum(l, part, target)
	case opCount:
		g.shiftCount(l, part, target-current)
	default:
		g.shiftExtreme(l, part.op == opGreatest, target)
	}
	if part.over == nil || !part.variable.isList() {
		sortAs(l.values, part.variable.order)
	}
	g.revisions[part.variable.id]++
	return true
}
