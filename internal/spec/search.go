package spec

// goal is a condition as seen from one variable that can influence it.
type goal struct {
	*condition
	guards   []*expr  // counts and lengths; the goal is void unless all are positive
	appetite appetite // the most that may be assumed of later sizes
}

// search looks for values of a forecast's subject that leave every goal possible.
type search struct {
	forecast
	goals  []goal
	domain domain
	wish   appetite
	budget int // intervals that may still be tried
}

// searchBudget is enough to bisect 64 bits several times over.
const searchBudget = 600

func (s *search) allows(probe interval) bool {
	s.probe = probe
	s.budget--
	for at := range s.goals {
		if !s.mayMeet(&s.goals[at]) {
			return false
		}
	}
	return true
}

func (s *search) mayMeet(g *goal) bool {
	s.appetite = min(s.wish, g.appetite)
	if mayRelate(s.of(g.left), g.relation, s.of(g.right)) {
		return true
	}
	for _, guard := range g.guards {
		if s.of(guard).lo <= 0 {
			return true
		}
	}
	return false
}

// nearest finds an allowed value next to wanted, looking first in the direction given.
func (s *search) nearest(wanted int64, upFirst bool) (int64, bool) {
	for _, up := range [...]bool{upFirst, !upFirst} {
		s.budget = searchBudget
		if value, ok := s.gallop(wanted, up); ok {
			return value, true
		}
	}
	return 0, false
}

// gallop tries ever wider intervals from start on, since the answer is usually close.
func (s *search) gallop(start int64, up bool) (int64, bool) {
	rest := interval{s.domain.lo, start}
	if up {
		rest = interval{start, s.domain.hi}
	}
	if rest.lo > rest.hi || !s.allows(rest) {
		return 0, false
	}
	for width := int64(1); ; width = clampedMul(width, 16) {
		next := rest
		if up {
			next.hi = min(rest.hi, clampedAdd(rest.lo, width))
		} else {
			next.lo = max(rest.lo, clampedSub(rest.hi, width))
		}
		if value, ok := s.bisect(next, up); ok || next == rest {
			return value, ok
		}
		if up {
			rest.lo = next.hi + 1
		} else {
			rest.hi = next.lo - 1
		}
	}
}

// bisect finds the least allowed value, or the greatest.
func (s *search) bisect(within interval, least bool) (int64, bool) {
	if s.budget <= 0 {
		return 0, false
	}
	d, ok := domain{s.domain.of, within.lo, within.hi}.tight()
	if !ok || !s.allows(interval{d.lo, d.hi}) {
		return 0, false
	}
	if d.lo == d.hi {
		return d.lo, true
	}
	middle := midpoint(d.lo, d.hi)
	first, second := interval{d.lo, middle}, interval{middle + 1, d.hi}
	if !least {
		first, second = second, first
	}
	if value, ok := s.bisect(first, least); ok {
		return value, true
	}
	return s.bisect(second, least)
}

// tighten moves the domain's ends inwards to allowed values. It is false only when
// there surely are none.
func (s *search) tighten() bool {
	s.budget = searchBudget
	lo, ok := s.gallop(s.domain.lo, true)
	if !ok {
		return s.budget <= 0
	}
	s.domain.lo, s.budget = lo, searchBudget
	if hi, ok := s.gallop(s.domain.hi, false); ok {
		s.domain.hi = hi
	}
	return true
}

// divisorNear serves `require n % k == 0` for k, where intervals are no help.
func (s *search) divisorNear(wanted int64) (best int64, found bool) {
	const trialLimit = 2000
	consider := func(value int64) {
		closer := !found || magnitude(clampedSub(value, wanted)) < magnitude(clampedSub(best, wanted))
		if allowed, ok := s.domain.up(value); closer && ok && allowed == value && s.allows(point(value)) {
			best, found = value, true
		}
	}
	for _, g := range s.goals {
		if g.relation != equal || g.left.op != opMod || g.left.right.op != opScalar || g.left.right.variable != s.subject {
			continue
		}
		multiple := combine(opSub, s.of(g.left.left), s.of(g.right))
		for d := int64(1); multiple.isPoint() && d <= trialLimit && d*d <= multiple.lo; d++ {
			if multiple.lo%d == 0 {
				consider(d)
				consider(multiple.lo / d)
			}
		}
	}
	return best, found
}
