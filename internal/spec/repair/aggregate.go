package repair

import (
	"cmp"
	"math"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
)

// towardsEnd visits the elements with the furthest value that each can take going down, or up.
// Distinct values come in the order in which they pack against that end; a visit
// returns the value that the next must stay clear of.
func (r *Repairer) towardsEnd(l model.List, down bool, visit func(at int, furthest int64) int64) {
	v := l.Whole.Of
	var ranks []int
	if v.Distinct {
		ranks = make([]int, len(l.Values))
		for at := range ranks {
			ranks[at] = at
		}
		slices.SortFunc(ranks, func(a, b int) int { return cmp.Compare(l.Values[a], l.Values[b]) })
		if !down {
			slices.Reverse(ranks)
		}
	}
	start, previous := r.Below(len(l.Values)), int64(0)
	for rank := range l.Values {
		at := (start + rank) % len(l.Values)
		if v.Distinct {
			at = ranks[rank]
		}
		d := r.BoundsAt(l, at)
		furthest, ok := d.Up(d.Lo)
		switch {
		case down && v.Distinct && rank > 0:
			furthest, ok = d.Up(arith.Add(previous, 1))
		case v.Distinct && rank > 0:
			furthest, ok = d.Down(arith.Sub(previous, 1))
		case !down:
			furthest, ok = d.Down(d.Hi)
		}
		if !ok || (furthest > l.Values[at]) == down {
			furthest = l.Values[at]
		}
		previous = visit(at, furthest)
	}
}

// sumReach is the least sum that the list can have, or the greatest.
func (r *Repairer) sumReach(l model.List, down bool) (total int64) {
	r.towardsEnd(l, down, func(_ int, furthest int64) int64 {
		total = arith.Add(total, furthest)
		return furthest
	})
	return total
}

// moveTowards sets an element to the allowed value nearest to wanted on its way there.
func (r *Repairer) moveTowards(l model.List, at int, wanted int64) {
	d := l.Whole.Of.Within(min(wanted, l.Values[at]), max(wanted, l.Values[at]))
	if wanted < l.Values[at] {
		l.Values[at], _ = d.Up(wanted)
	} else {
		l.Values[at], _ = d.Down(wanted)
	}
}

// shiftSum first moves all elements in proportion, which keeps the list's look, and then
// single ones for the exact remainder.
func (r *Repairer) shiftSum(l model.List, sum *model.Expr, target int64) {
	excess, slack := -float64(target), 0.0
	for _, value := range l.Values {
		excess += float64(value)
	}
	r.towardsEnd(l, excess > 0, func(at int, furthest int64) int64 {
		slack += float64(l.Values[at]) - float64(furthest)
		return furthest
	})
	r.towardsEnd(l, excess > 0, func(at int, furthest int64) int64 {
		// What stays is computed, not what goes: it may be tiny beside the values.
		stays := (float64(l.Values[at]) - float64(furthest)) * max(1-excess/slack, 0)
		if math.Abs(stays) < 1<<62 {
			wanted := arith.Add(furthest, int64(stays))
			r.moveTowards(l, at, min(max(wanted, min(furthest, l.Values[at])), max(furthest, l.Values[at])))
		}
		return furthest
	})
	r.Revisions[sum.Variable.ID]++
	missing := arith.Sub(target, r.Eval(sum))
	down := missing < 0
	for _, mayOvershoot := range [...]bool{false, true} {
		r.towardsEnd(l, down, func(at int, furthest int64) int64 {
			if missing != 0 && (missing < 0) == down {
				before := l.Values[at]
				reach := l.Whole.Of.Within(min(before, furthest), max(before, furthest))
				wanted := min(max(arith.Add(before, missing), reach.Lo), reach.Hi)
				switch {
				case !mayOvershoot:
					r.moveTowards(l, at, wanted)
				case down:
					l.Values[at], _ = reach.Down(wanted)
				default:
					l.Values[at], _ = reach.Up(wanted)
				}
				missing -= l.Values[at] - before
			}
			return l.Values[at]
		})
	}
}

func (r *Repairer) shiftExtreme(l model.List, greatest bool, target int64) {
	holder := r.Below(len(l.Values))
	for at, value := range l.Values {
		if value != target && (value > target) == greatest {
			d := r.BoundsAt(l, at)
			if greatest {
				d.Hi = max(min(d.Hi, target), d.Lo)
			} else {
				d.Lo = min(max(d.Lo, target), d.Hi)
			}
			l.Values[at], _ = d.Nearest(r.Between(d.Lo, d.Hi))
			holder = at
		}
	}
	if l.Whole.Of.Distinct {
		narrowed := l
		if greatest {
			narrowed.Whole.Hi = target
		} else {
			narrowed.Whole.Lo = target
		}
		taken := constraint.Taken{}
		if l.Whole.Of.AllDistinct {
			taken = r.Taken(l.Whole.Of)
		}
		taken.Separate(r.State, narrowed)
	}
	if !slices.Contains(l.Values, target) {
		l.Values[holder] = target
	}
}

// shiftCount changes random elements so that a count grows by change, if possible without
// touching what other requires count: a grid with one S must keep its one T.
func (r *Repairer) shiftCount(l model.List, count *model.Expr, change int64) {
	counted := int64(0)
	if count.Left != nil {
		counted = r.Eval(count.Left)
	}
	adding, needed := change > 0, int64(arith.Magnitude(change))
	for _, careful := range [...]bool{true, false} {
		eligible := func(value int64) bool {
			return count.Counts(value, counted) != adding &&
				(!careful || !adding || !r.isCounted(count.Variable, value))
		}
		left := int64(0)
		for _, value := range l.Values {
			if eligible(value) {
				left++
			}
		}
		for at := 0; at < len(l.Values) && needed > 0; at++ {
			if !eligible(l.Values[at]) {
				continue
			}
			left--
			if r.Between(0, left) >= needed {
				continue
			}
			if value, ok := r.replacement(r.BoundsAt(l, at), count, counted, adding, careful); ok {
				l.Values[at] = value
				needed--
			}
		}
	}
}

// isCounted reports whether any require counts this value of the variable.
func (r *Repairer) isCounted(v *model.Variable, value int64) bool {
	return slices.ContainsFunc(r.Plan.Info[v.ID].Counts, func(count *model.Expr) bool {
		return count.Counted != nil && count.Counted[value] ||
			count.Left != nil && count.Left.Op == model.OpConstant && count.Left.Value == value
	})
}

func (r *Repairer) replacement(
	d model.Domain, count *model.Expr, counted int64, adding, careful bool,
) (int64, bool) {
	if adding && count.Left != nil {
		value, ok := d.Up(counted)
		return value, ok && value == counted
	}
	if d.Lo > d.Hi {
		return 0, false
	}
	value := r.Between(r.Window(d))
	for range len(d.Of.Symbols) + 4 {
		var ok bool
		if value, ok = d.Up(value); !ok {
			value, ok = d.Up(d.Lo)
		}
		if ok && count.Counts(value, counted) == adding && (adding || !careful || !r.isCounted(d.Of, value)) {
			return value, true
		}
		value++
	}
	return 0, false
}
