package generate

import (
	"math/bits"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

func (g *generator) distributionOf(v *model.Variable) draw.Distribution {
	salt := arith.Mix(g.salt + uint64(v.ID))
	switch {
	case g.retries > 2:
		return draw.AnyDistribution(g.Next())
	case g.retries > 0:
		return draw.Distribution{Style: draw.Uniform, Salt: salt}
	case g.isFull() && g.plainStyle && g.size.Style == draw.Periodic:
		return draw.Distribution{Style: draw.Periodic}
	case g.styles != nil:
		return draw.Distribution{Style: g.styles[v.ID], Salt: salt}
	case !g.isFull() || g.size.Style == draw.Mixed:
		return draw.AnyDistribution(salt)
	default:
		return draw.Distribution{Style: g.size.Style, Salt: salt}
	}
}

// Window is the part of a domain that the cap on values leaves. It widens as attempts fail.
func (g *generator) Window(d model.Domain) (lo, hi int64) {
	v, limit := d.Of, g.valueCap
	if limit <= 0 || v.IsSymbolic() || v.Set != nil || v.Hidden || g.retries > 24 {
		return d.Lo, d.Hi
	}
	if v.Hi.Op != model.OpConstant && (g.isFull() || d.Hi <= arith.Mul(g.size.Length, 2)) && g.plan.IsPosition(v) {
		return d.Lo, d.Hi
	}
	limit = arith.Mul(limit, 1<<(g.retries/2*g.retries/6))
	if v.Kind == model.KindReal {
		limit = arith.Mul(limit, arith.PowerOfTen(v.Decimals))
	}
	switch {
	case d.Lo >= limit:
		return d.Lo, min(d.Hi, arith.Add(d.Lo, limit))
	case d.Hi <= -limit:
		return max(d.Lo, arith.Sub(d.Hi, limit)), d.Hi
	default:
		return max(d.Lo, -limit), min(d.Hi, limit)
	}
}

// single generates a value that is not a list.
func (g *generator) single(v *model.Variable) bool {
	info := &g.plan.Info[v.ID]
	g.Work++
	s := plan.Search{Goals: info.Goals, Domain: v.Within(g.Eval(info.Lo), g.Eval(info.Hi))}
	s.Estimator = g.plan.Estimate(&g.State, v.ID)
	s.Subject, s.Entering = v, false
	var value int64
	var ok bool
	switch {
	case info.Planned:
		value, ok = g.fromPlan(&s)
	case v.SpansRows():
		value, ok = g.afterEarlierRows(&s)
	default:
		value, ok = g.choose(&s, g.distributionOf(v))
	}
	g.Work += s.Steps
	if !ok {
		g.failAt(v.At)
		g.tooLarge = info.Sizing && g.exceedsSize(&s)
		return false
	}
	g.Put(v, value)
	return true
}

// exceedsSize reports whether it is the size limit that leaves the variable no value.
func (g *generator) exceedsSize(s *plan.Search) bool {
	s.Probe, s.Preferred = plan.Interval{Lo: s.Domain.Lo, Hi: s.Domain.Hi}, plan.FirstTakesAll
	for at, goal := range s.Goals {
		if goal.Right.Op == model.OpRoom && int(goal.Right.Value) == g.plan.SizeCap() && !s.MayMeet(&s.Goals[at]) {
			return true
		}
	}
	return false
}

func (g *generator) choose(s *plan.Search, dist draw.Distribution) (int64, bool) {
	v := s.Subject
	info := &g.plan.Info[v.ID]
	var ok bool
	s.Domain, ok = v.Within(max(s.Domain.Lo, info.Extent.Lo), min(s.Domain.Hi, info.Extent.Hi)).Tight()
	if !ok {
		return 0, false
	}
	wanted, _ := s.Domain.Nearest(g.steerSingle(s.Domain, g.wanted(s.Domain, dist)))
	if len(s.Goals) == 0 {
		return wanted, true
	}
	if info.Sizing && v != g.Spec.CaseCount && g.policy != plan.FirstTakesAll {
		s.Preferred = g.policy
		if value, ok := g.settle(s, wanted); ok {
			return value, true
		}
		s.Preferred = plan.FirstTakesAll
		if g.policy == plan.LastTakesAll && g.isFull() {
			wanted = s.Domain.Lo
		}
	}
	return g.settle(s, wanted)
}

// settle moves a value to one that the goals allow.
func (g *generator) settle(s *plan.Search, wanted int64) (int64, bool) {
	if s.Allows(plan.Point(wanted)) {
		return wanted, true
	}
	if value, ok := s.DivisorNear(wanted); ok {
		return value, true
	}
	if g.plan.Info[s.Subject.ID].Sizing {
		return s.Nearest(s.WithinRoom(wanted), false)
	}
	return s.Nearest(wanted, g.OneIn(2))
}

// wanted is the value that the size and the distribution ask for.
func (g *generator) wanted(d model.Domain, dist draw.Distribution) int64 {
	v := d.Of
	info := &g.plan.Info[v.ID]
	switch {
	case v == g.Spec.CaseCount:
		return g.wantedCases(d)
	case info.Sizing:
		return g.wantedSize(d)
	}
	lo, hi := g.Window(d)
	inRows := v.Loop != nil && !v.Loop.IsCases
	switch {
	case g.isFull() && g.retries < 2 && info.Fills && (!inRows || dist.Style != draw.Uniform):
		return hi
	case inRows:
		depth := v.Loop.NestingDepth
		return dist.InRow(info.Opens).Pick(&g.Random, lo, hi, int(g.Rows[depth]-1), g.openRows[depth])
	case dist.Style == draw.Periodic && info.Opens:
		return lo
	case dist.Style == draw.Periodic || dist.Style == draw.Rising:
		return hi
	case dist.Style == draw.Falling:
		return arith.Midpoint(lo, hi)
	default:
		return dist.Pick(&g.Random, lo, hi, 0, 1)
	}
}

func (g *generator) wantedCases(d model.Domain) int64 {
	wanted := min(d.Hi, model.MaxValues)
	if g.size.Cases > 0 {
		wanted = min(wanted, int64(g.size.Cases))
	}
	// Where the cases must differ, the last free ones of very many take too many draws.
	if many := int64(100000); g.Spec.Cases.Distinct && wanted > many {
		wanted = max(many, wanted*3/4)
	}
	return max(wanted>>min(g.retries/2, 62), min(d.Hi, 1))
}

// longest is the greatest value that the wanted length leaves a size.
func (g *generator) longest(d model.Domain) int64 {
	length := g.size.Length
	if length <= 0 {
		return d.Hi
	}
	if g.plan.Info[d.Of.ID].Exponent {
		length = int64(bits.Len64(uint64(length)))
	}
	length = arith.Mul(length, 1+int64(g.retries/8))
	return min(d.Hi, max(length, arith.Add(d.Lo, length/2)))
}

func (g *generator) wantedSize(d model.Domain) int64 {
	hi := g.longest(d)
	if d.Of == g.overfull {
		g.overfull, hi = nil, min(hi, max(d.Lo, g.rowsFound-g.rowsFound/16))
	}
	width := uint64(hi - d.Lo)
	switch {
	case g.isFull() && g.retries < 2, !g.isFull() && g.OneIn(5):
		return hi
	case g.isFull() && g.retries < 4:
		return hi - int64(g.Offset(width/2))
	case g.retries >= 8 && g.OneIn(2) || g.isFull() && g.retries >= 12:
		return d.Lo + int64(g.Offset(width))
	default:
		return g.Between(d.Lo, hi)
	}
}
