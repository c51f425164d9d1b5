package spec

import (
	"cmp"
	"math"
	"slices"
)

// towardsEnd visits the elements with the furthest value that each can take going down, or up.
// Distinct values come in the order in which they pack against that end; a visit
// returns the value that the next must stay clear of.
func (g *generator) towardsEnd(l list, down bool, visit func(at int, furthest int64) int64) {
	v := l.whole.of
	var ranks []int
	if v.distinct {
		ranks = make([]int, len(l.values))
		for at := range ranks {
			ranks[at] = at
		}
		slices.SortFunc(ranks, func(a, b int) int { return cmp.Compare(l.values[a], l.values[b]) })
		if !down {
			slices.Reverse(ranks)
		}
	}
	start, previous := g.below(len(l.values)), int64(0)
	for rank := range l.values {
		at := (start + rank) % len(l.values)
		if v.distinct {
			at = ranks[rank]
		}
		d := g.boundsAt(l, at)
		furthest, ok := d.up(d.lo)
		switch {
		case down && v.distinct && rank > 0:
			furthest, ok = d.up(clampedAdd(previous, 1))
		case v.distinct && rank > 0:
			furthest, ok = d.down(clampedSub(previous, 1))
		case !down:
			furthest, ok = d.down(d.hi)
		}
		if !ok || (furthest > l.values[at]) == down {
			furthest = l.values[at]
		}
		previous = visit(at, furthest)
	}
}

// sumReach is the least sum that the list can have, or the greatest.
func (g *generator) sumReach(l list, down bool) (total int64) {
	g.towardsEnd(l, down, func(_ int, furthest int64) int64 {
		total = clampedAdd(total, furthest)
		return furthest
	})
	return total
}

// moveTowards sets an element to the allowed value nearest to wanted on its way there.
func (g *generator) moveTowards(l list, at int, wanted int64) {
	d := domain{l.whole.of, min(wanted, l.values[at]), max(wanted, l.values[at])}
	if wanted < l.values[at] {
		l.values[at], _ = d.up(wanted)
	} else {
		l.values[at], _ = d.down(wanted)
	}
}

// shiftSum first moves all elements in proportion, which keeps the list's look, and then
// single ones for the exact remainder.
func (g *generator) shiftSum(l list, sum *expr, target int64) {
	excess, slack := -float64(target), 0.0
	for _, value := range l.values {
		excess += float64(value)
	}
	g.towardsEnd(l, excess > 0, func(at int, furthest int64) int64 {
		slack += float64(l.values[at]) - float64(furthest)
		return furthest
	})
	g.towardsEnd(l, excess > 0, func(at int, furthest int64) int64 {
		// What stays is computed, not what goes: it may be tiny beside the values.
		if stays := (float64(l.values[at]) - float64(furthest)) * max(1-excess/slack, 0); math.Abs(stays) < 1<<62 {
			wanted := clampedAdd(furthest, int64(stays))
			g.moveTowards(l, at, min(max(wanted, min(furthest, l.values[at])), max(furthest, l.values[at])))
		}
		return furthest
	})
	g.revisions[sum.variable.id]++
	missing := clampedSub(target, g.eval(sum))
	down := missing < 0
	for _, mayOvershoot := range [...]bool{false, true} {
		g.towardsEnd(l, down, func(at int, furthest int64) int64 {
			if before := l.values[at]; missing != 0 && (missing < 0) == down {
				reach := domain{l.whole.of, min(before, furthest), max(before, furthest)}
				wanted := min(max(clampedAdd(before, missing), reach.lo), reach.hi)
				switch {
				case !mayOvershoot:
					g.moveTowards(l, at, wanted)
				case down:
					l.values[at], _ = reach.down(wanted)
				default:
					l.values[at], _ = reach.up(wanted)
				}
				missing -= l.values[at] - before
			}
			return l.values[at]
		})
	}
}

func (g *generator) shiftExtreme(l list, greatest bool, target int64) {
	holder := g.below(len(l.values))
	for at, value := range l.values {
		if value != target && (value > target) == greatest {
			d := g.boundsAt(l, at)
			if greatest {
				d.hi = max(min(d.hi, target), d.lo)
			} else {
				d.lo = min(max(d.lo, target), d.hi)
			}
			l.values[at], _ = d.nearest(g.between(d.lo, d.hi))
			holder = at
		}
	}
	if l.whole.of.distinct {
		narrowed := l
		if greatest {
			narrowed.whole.hi = target
		} else {
			narrowed.whole.lo = target
		}
		g.separate(narrowed)
	}
	if !slices.Contains(l.values, target) {
		l.values[holder] = target
	}
}

// shiftCount changes random elements so that a count grows by change, if possible without
// touching what other requires count: a grid with one S must keep its one T.
func (g *generator) shiftCount(l list, count *expr, change int64) {
	counted := int64(0)
	if count.left != nil {
		counted = g.eval(count.left)
	}
	adding, needed := change > 0, int64(magnitude(change))
	for _, careful := range [...]bool{true, false} {
		eligible := func(value int64) bool {
			return count.counts(value, counted) != adding && (!careful || !adding || !g.isCounted(count.variable, value))
		}
		left := int64(0)
		for _, value := range l.values {
			if eligible(value) {
				left++
			}
		}
		for at := 0; at < len(l.values) && needed > 0; at++ {
			if !eligible(l.values[at]) {
				continue
			}
			if left--; g.between(0, left) >= needed {
				continue
			}
			if value, ok := g.replacement(g.boundsAt(l, at), count, counted, adding, careful); ok {
				l.values[at] = value
				needed--
			}
		}
	}
}

// isCounted reports whether any require counts this value of the variable.
func (g *generator) isCounted(v *variable, value int64) bool {
	return slices.ContainsFunc(g.spec.guides[v.id].counts, func(count *expr) bool {
		return count.counted != nil && count.counted[value] || count.left != nil && count.left.op == opConstant && count.left.value == value
	})
}

func (g *generator) replacement(d domain, count *expr, counted int64, adding, careful bool) (int64, bool) {
	if adding && count.left != nil {
		value, ok := d.up(counted)
		return value, ok && value == counted
	}
	if d.lo > d.hi {
		return 0, false
	}
	value := g.between(g.window(d))
	for range len(d.of.symbols) + 4 {
		var ok bool
		if value, ok = d.up(value); !ok {
			value, ok = d.up(d.lo)
		}
		if ok && count.counts(value, counted) == adding && (adding || !careful || !g.isCounted(d.of, value)) {
			return value, true
		}
		value++
	}
	return 0, false
}
