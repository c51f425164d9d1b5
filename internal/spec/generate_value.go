package spec

import "math/bits"

func (g *generator) tasteOf(v *variable) taste {
	salt := mix(g.salt + uint64(v.id))
	switch {
	case g.desperation > 2:
		return randomTaste(g.next())
	case g.desperation > 0:
		return taste{styleUniform, salt}
	case !g.isFull() || g.harsh == styleMixed:
		return randomTaste(salt)
	case g.firstOfStyle && g.harsh == stylePeriodic:
		return taste{stylePeriodic, 0}
	default:
		return taste{g.harsh, salt}
	}
}

// window is the part of a domain that the cap on values leaves. It widens as attempts fail.
func (g *generator) window(d domain) (lo, hi int64) {
	v, limit := d.of, g.valueCap
	if limit <= 0 || v.isSymbolic() || v.set != nil || v.hidden || g.desperation > 24 {
		return d.lo, d.hi
	}
	if v.hi.op != opConstant && (g.isFull() || d.hi <= clampedMul(g.shape.Length, 2)) && g.isPosition(v) {
		return d.lo, d.hi
	}
	limit = clampedMul(limit, 1<<(g.desperation/2*g.desperation/6))
	if v.kind == kindReal {
		limit = clampedMul(limit, powerOfTen(v.decimals))
	}
	switch {
	case d.lo >= limit:
		return d.lo, min(d.hi, clampedAdd(d.lo, limit))
	case d.hi <= -limit:
		return max(d.lo, clampedSub(d.hi, limit)), d.hi
	default:
		return max(d.lo, -limit), min(d.hi, limit)
	}
}

// isPosition reports whether the variable is bounded by a size, as an index is.
func (g *generator) isPosition(v *variable) bool {
	return v.hi.contains(func(e *expr) bool {
		return e.op == opIndex || e.op == opRow || e.op == opLength || e.op == opScalar && g.spec.guides[e.variable.id].sizing
	})
}

// single generates a value that is not a list.
func (g *generator) single(v *variable) bool {
	guide := &g.spec.guides[v.id]
	g.work++
	s := search{goals: guide.goals, domain: domain{v, g.eval(guide.lo), g.eval(guide.hi)}}
	s.forecast = forecast{state: &g.state, known: v.id, subject: v, indices: everything()}
	var value int64
	var ok bool
	switch {
	case guide.planned:
		value, ok = g.fromPlan(&s)
	case v.spansRows():
		value, ok = g.afterEarlierRows(&s)
	default:
		value, ok = g.choose(&s, g.tasteOf(v))
	}
	if g.work += s.steps; !ok {
		g.failAt(v.at)
		g.tooLarge = guide.sizing && g.exceedsSize(&s)
		return false
	}
	g.put(v, value)
	return true
}

// exceedsSize reports whether it is the size limit that leaves the variable no value.
func (g *generator) exceedsSize(s *search) bool {
	s.probe, s.wish = interval{s.domain.lo, s.domain.hi}, modest
	for at, goal := range s.goals {
		if goal.right.op == opRoom && int(goal.right.value) == len(g.spec.caps) && !s.mayMeet(&s.goals[at]) {
			return true
		}
	}
	return false
}

func (g *generator) choose(s *search, t taste) (int64, bool) {
	v := s.subject
	guide := &g.spec.guides[v.id]
	var ok bool
	if s.domain, ok = (domain{v, max(s.domain.lo, guide.extent.lo), min(s.domain.hi, guide.extent.hi)}).tight(); !ok {
		return 0, false
	}
	wanted, _ := s.domain.nearest(g.wish(s.domain, t))
	if len(s.goals) == 0 {
		return wanted, true
	}
	if guide.sizing && v != g.spec.caseCount && g.appetite != modest {
		s.wish = g.appetite
		if value, ok := g.settle(s, wanted); ok {
			return value, true
		}
		if s.wish = modest; g.appetite == greedy && g.isFull() {
			wanted = s.domain.lo
		}
	}
	return g.settle(s, wanted)
}

// settle moves a value to one that the goals allow.
func (g *generator) settle(s *search, wanted int64) (int64, bool) {
	if s.allows(point(wanted)) {
		return wanted, true
	}
	if value, ok := s.divisorNear(wanted); ok {
		return value, true
	}
	return s.nearest(wanted, !g.spec.guides[s.subject.id].sizing && g.oneIn(2))
}

// wish is the value that the shape and the taste ask for.
func (g *generator) wish(d domain, t taste) int64 {
	v := d.of
	guide := &g.spec.guides[v.id]
	switch {
	case v == g.spec.caseCount:
		return g.wishCases(d)
	case guide.sizing:
		return g.wishSize(d)
	}
	lo, hi := g.window(d)
	inRows := v.loop != nil && !v.loop.isCases
	switch {
	case g.isFull() && g.desperation < 2 && guide.fills && (!inRows || t.style != styleUniform):
		return hi
	case inRows:
		depth := v.loop.nestingDepth
		return t.inRow(guide.opens).pick(&g.random, lo, hi, int(g.rows[depth]-1), g.openRows[depth])
	case t.style == stylePeriodic && guide.opens:
		return lo
	case t.style == stylePeriodic || t.style == styleRising:
		return hi
	case t.style == styleFalling:
		return midpoint(lo, hi)
	default:
		return t.pick(&g.random, lo, hi, 0, 1)
	}
}

// inRow keeps the left end of a range low where the style is high, for the widest queries.
func (t taste) inRow(opensRange bool) taste {
	switch {
	case opensRange && (t.style == styleTop || t.style == stylePeriodic):
		t.style = styleBottom
	case opensRange && t.style == styleNearTop:
		t.style = styleNearBottom
	}
	return t
}

func (g *generator) wishCases(d domain) int64 {
	wanted := min(d.hi, maxValues)
	if g.shape.Cases > 0 {
		wanted = min(wanted, int64(g.shape.Cases))
	}
	return max(wanted>>min(g.desperation/2, 62), min(d.hi, 1))
}

func (g *generator) wishSize(d domain) int64 {
	hi := d.hi
	if length := g.shape.Length; length > 0 {
		if g.spec.guides[d.of.id].exponent {
			length = int64(bits.Len64(uint64(length)))
		}
		length = clampedMul(length, 1+int64(g.desperation/8))
		hi = min(hi, max(length, clampedAdd(d.lo, length/2)))
	}
	if d.of == g.crowded {
		g.crowded, hi = nil, min(hi, max(d.lo, g.rowsFound-g.rowsFound/16))
	}
	width := uint64(hi - d.lo)
	switch {
	case g.isFull() && g.desperation < 2, !g.isFull() && g.oneIn(5):
		return hi
	case g.isFull() && g.desperation < 4:
		return hi - int64(g.offset(width/2))
	case g.desperation >= 8 && g.oneIn(2) || g.isFull() && g.desperation >= 12:
		return d.lo + int64(g.offset(width))
	default:
		return g.between(d.lo, hi)
	}
}
