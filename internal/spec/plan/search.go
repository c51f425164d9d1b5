package plan

import (
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// Goal is a condition as seen from one variable that can influence it.
type Goal struct {
	*model.Condition
	guards []*model.Expr // counts and lengths; the goal is void unless all are positive
	Policy SizePolicy    // the most that may be assumed of later sizes
}

// Search looks for values of an estimator's subject that leave every goal possible.
type Search struct {
	Estimator
	Goals     []Goal
	Domain    model.Domain
	Preferred SizePolicy
	budget    int // intervals that may still be tried
}

// searchBudget is enough to bisect 64 bits several times over.
const searchBudget = 600

// Allows reports whether some value of the interval may meet every goal.
func (s *Search) Allows(probe Interval) bool {
	s.Probe = probe
	s.budget--
	for at := range s.Goals {
		if !s.MayMeet(&s.Goals[at]) {
			return false
		}
	}
	return true
}

// MayMeet reports whether the latest probe may meet one goal.
func (s *Search) MayMeet(g *Goal) bool {
	s.policy = min(s.Preferred, g.Policy)
	if mayRelate(s.Of(g.Left), g.Relation, s.Of(g.Right)) {
		return true
	}
	for _, guard := range g.guards {
		if s.Of(guard).Lo <= 0 {
			return true
		}
	}
	return false
}

// Nearest finds an allowed value next to wanted, looking first in the direction given.
func (s *Search) Nearest(wanted int64, upFirst bool) (int64, bool) {
	for _, up := range [...]bool{upFirst, !upFirst} {
		s.budget = searchBudget
		if value, ok := s.gallop(wanted, up); ok {
			return value, true
		}
	}
	return 0, false
}

// WithinRoom lowers a wanted size past all that a cap plainly rules out, which spares each of many rows a long search.
func (s *Search) WithinRoom(wanted int64) int64 {
	for _, g := range s.Goals {
		if g.Right.Op != model.OpRoom {
			continue
		}
		if room := max(s.Of(g.Right).Hi, s.Domain.Lo); room < wanted && !s.Allows(Interval{room + 1, wanted}) {
			wanted = room
		}
	}
	return wanted
}

// gallop tries ever wider intervals from start on, since the answer is usually close.
func (s *Search) gallop(start int64, up bool) (int64, bool) {
	rest := Interval{s.Domain.Lo, start}
	if up {
		rest = Interval{start, s.Domain.Hi}
	}
	if rest.Lo > rest.Hi || !s.Allows(rest) {
		return 0, false
	}
	for width := int64(1); ; width = arith.Mul(width, 16) {
		next := rest
		if up {
			next.Hi = min(rest.Hi, arith.Add(rest.Lo, width))
		} else {
			next.Lo = max(rest.Lo, arith.Sub(rest.Hi, width))
		}
		if value, ok := s.bisect(next, up); ok || next == rest {
			return value, ok
		}
		if up {
			rest.Lo = next.Hi + 1
		} else {
			rest.Hi = next.Lo - 1
		}
	}
}

// bisect finds the least allowed value, or the greatest.
func (s *Search) bisect(within Interval, least bool) (int64, bool) {
	if s.budget <= 0 {
		return 0, false
	}
	d, ok := s.Domain.Of.Within(within.Lo, within.Hi).Tight()
	if !ok || !s.Allows(Interval{d.Lo, d.Hi}) {
		return 0, false
	}
	if d.Lo == d.Hi {
		return d.Lo, true
	}
	middle := arith.Midpoint(d.Lo, d.Hi)
	first, second := Interval{d.Lo, middle}, Interval{middle + 1, d.Hi}
	if !least {
		first, second = second, first
	}
	if value, ok := s.bisect(first, least); ok {
		return value, true
	}
	return s.bisect(second, least)
}

// Tighten moves the domain's ends inwards to allowed values. It is false only when
// there surely are none.
func (s *Search) Tighten() bool {
	s.budget = searchBudget
	lo, ok := s.gallop(s.Domain.Lo, true)
	if !ok {
		return s.budget <= 0
	}
	s.Domain.Lo, s.budget = lo, searchBudget
	if hi, ok := s.gallop(s.Domain.Hi, false); ok {
		s.Domain.Hi = hi
	}
	return true
}

// DivisorNear serves `require n % k == 0` for k, where intervals are no help.
func (s *Search) DivisorNear(wanted int64) (best int64, found bool) {
	const trialLimit = 2000
	consider := func(value int64) {
		closer := !found || arith.Magnitude(arith.Sub(value, wanted)) < arith.Magnitude(arith.Sub(best, wanted))
		allowed, ok := s.Domain.Up(value)
		if closer && ok && allowed == value && s.Allows(Point(value)) {
			best, found = value, true
		}
	}
	for _, g := range s.Goals {
		if g.Relation != model.Equal || g.Left.Op != model.OpMod || !g.Left.Right.Is(s.Subject) {
			continue
		}
		multiple := combine(model.OpSub, s.Of(g.Left.Left), s.Of(g.Right))
		for d := int64(1); multiple.isPoint() && d <= trialLimit && d*d <= multiple.Lo; d++ {
			if multiple.Lo%d == 0 {
				consider(d)
				consider(multiple.Lo / d)
			}
		}
	}
	return best, found
}
