// Package repair changes the lists of an input in the making until a require holds.
package repair

import (
	"cmp"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Repairer works on the values of one state.
type Repairer struct {
	*model.State
	*draw.Random
	*Budget
	constraint.Source
	Plan *plan.Plan
}

// Meet makes a require true, together with those just above it, by changing the lists they name.
func (r *Repairer) Meet(c *plan.Require) bool {
	if r.Holds(c.Condition) {
		return true
	}
	const rounds = 12
	for round := range rounds {
		broken := c
		for broken != nil && r.Holds(broken.Condition) {
			broken = broken.Earlier
		}
		if broken == nil {
			return true
		}
		if !r.repair(broken.Condition, round) {
			break
		}
	}
	return false
}

// changeableParts is the aggregates and elements of a condition, the latest list first,
// since the least can depend on it.
func changeableParts(c *model.Condition) []*model.Expr {
	var parts []*model.Expr
	for _, side := range [...]*model.Expr{c.Left, c.Right} {
		side.Walk(func(e *model.Expr) {
			if e.IsAggregate() || e.Op == model.OpElement {
				parts = append(parts, e)
			}
		})
	}
	slices.Reverse(parts)
	slices.SortStableFunc(parts, func(a, b *model.Expr) int { return cmp.Compare(b.Variable.ID, a.Variable.ID) })
	return parts
}

func (r *Repairer) repair(c *model.Condition, round int) bool {
	parts := changeableParts(c)
	if c.Every != nil {
		return r.repairEveryIndex(c, parts)
	}
	for at, part := range parts {
		// Two aggregates of one list tend to move towards each other, as count(s,"0") and count(s,"1") do.
		halfway := round%2 == 0 && at+1 < len(parts) && parts[at+1].Variable == part.Variable
		if part.Op == model.OpElement && r.repairElement(c, part) ||
			part.Op != model.OpElement && r.repairAggregate(c, part, halfway) {
			return true
		}
	}
	return false
}

func (r *Repairer) repairEveryIndex(c *model.Condition, parts []*model.Expr) bool {
	// Changing the last of neighbours leaves the indices before it as they were.
	r.Index, _ = r.IndexRange(c)
	slices.SortStableFunc(parts, func(a, b *model.Expr) int {
		if a.Variable != b.Variable || a.Op != model.OpElement || b.Op != model.OpElement {
			return cmp.Compare(b.Variable.ID, a.Variable.ID)
		}
		return cmp.Compare(r.Eval(b.Left), r.Eval(a.Left))
	})
	if ordersOwnElements(c, parts) {
		return r.sift(c, parts[0], parts[1])
	}
	for index, end := r.IndexRange(c); index < end; index++ {
		r.Work++
		if r.SatisfiesAt(c, index) {
			continue
		}
		if !slices.ContainsFunc(parts, func(part *model.Expr) bool {
			r.Index = index
			return part.Op == model.OpElement && r.repairElement(c, part)
		}) {
			return false
		}
		// Each change makes an aggregate in the same require go over its list again.
		if slices.ContainsFunc(parts, (*model.Expr).IsAggregate) {
			r.Work += len(r.ValuesOf(c.Every))
			r.Waste += len(r.ValuesOf(c.Every))
			if r.Exhausted() {
				return false
			}
		}
	}
	return true
}

// listBehind gives the values of a part with bounds that are safe for them.
func (r *Repairer) listBehind(part *model.Expr) model.List {
	v, values := part.Variable, r.ValuesOf(part)
	if part.Over == nil {
		return r.ListOf(v, values)
	}
	estimate := r.Plan.Estimate(r.State, part.Over.FirstVar)
	span := estimate.Span(v)
	if !v.IsList() && v.Region == part.Over && v.Loop != nil && &v.Loop.Region == part.Over && !v.UsesRowValues() {
		return r.ColumnList(v, values, v.Within(span.Lo, span.Hi))
	}
	// The rows are gone, and with them their bounds: keep to what every row allows.
	safe := v.Within(max(span.Lo, estimate.Of(v.Lo).Hi), min(span.Hi, estimate.Of(v.Hi).Lo))
	return model.List{Values: values, Whole: safe}
}

// solve finds the value nearest to current that the part needs for the condition to hold.
func (r *Repairer) solve(c *model.Condition, part *model.Expr, within model.Domain, current int64) (int64, bool) {
	s := plan.Search{Goals: []plan.Goal{{Condition: c}}, Domain: within}
	s.Estimator = r.Plan.Estimate(r.State, len(r.Spec.Vars)+1)
	s.Part, s.Indices = part, plan.Point(r.Index)
	value, ok := s.Nearest(min(max(current, within.Lo), within.Hi), r.OneIn(2))
	r.Work += s.Steps
	return value, ok
}

func (r *Repairer) repairElement(c *model.Condition, part *model.Expr) bool {
	v, index := part.Variable, r.Index
	wanted := r.Eval(part.Left)
	element := r.Element(part, wanted)
	if element == nil {
		return false
	}
	at := int(wanted - r.FirstIndexOf(part))
	if tiesColumns(c, part) {
		return r.repairInRow(c, part, at)
	}
	l := r.listBehind(part)
	d := r.BoundsAt(l, at)
	r.Index = index
	r.Revisions[v.ID]++
	if v.Distinct && c.Every != nil && r.swapAway(c, l.Values, at) {
		return true
	}
	if v.IsSymbolic() {
		return r.respell(c, v, element)
	}
	// Deep in a long list, the element before is a far closer start for the search.
	const longList = 1000
	start := *element
	if at > longList && c.Every != nil && c.Relation < model.Equal {
		start = l.Values[at-1]
	}
	value, ok := r.solve(c, part, d, start)
	if !ok || v.Distinct && c.Every != nil && v.Order == model.AnyOrder {
		return false
	}
	if c.Every == nil {
		constraint.Assign(l, at, value)
	} else {
		*element = value
	}
	return true
}

// respell tries each letter or word in turn.
func (r *Repairer) respell(c *model.Condition, v *model.Variable, element *int64) bool {
	allowed := int(r.Eval(v.Hi)) + 1
	before, start := *element, r.Below(max(1, allowed))
	for offset := range allowed {
		*element = int64((start + offset) % allowed)
		if r.Satisfies(c) {
			return true
		}
	}
	*element = before
	return false
}

// swapAway mends an index of a list whose values must stay distinct.
func (r *Repairer) swapAway(c *model.Condition, values []int64, at int) bool {
	const tries = 24
	index := r.Index
	for range tries {
		other := r.Below(len(values))
		values[at], values[other] = values[other], values[at]
		if r.SatisfiesAt(c, index+int64(other-at)) && r.SatisfiesAt(c, index) {
			return true
		}
		values[at], values[other] = values[other], values[at]
	}
	r.Index = index
	return false
}

func (r *Repairer) repairAggregate(c *model.Condition, part *model.Expr, halfway bool) bool {
	l := r.listBehind(part)
	if len(l.Values) == 0 {
		return false
	}
	r.Work += 8 * len(l.Values)
	reach := new(model.Variable).Within(0, int64(len(l.Values)))
	switch part.Op {
	case model.OpSum:
		reach.Lo, reach.Hi = r.sumReach(l, true), r.sumReach(l, false)
	case model.OpLeast, model.OpGreatest:
		reach = part.Variable.Within(r.BoundsAt(l, 0).Lo, r.BoundsAt(l, len(l.Values)-1).Hi)
	}
	current := r.Eval(part)
	target, ok := r.solve(c, part, reach, current)
	if !ok {
		return false
	}
	if halfway && arith.Magnitude(arith.Sub(target, current)) > 1 {
		target = arith.Midpoint(target, current)
	}
	switch part.Op {
	case model.OpSum:
		r.shiftSum(l, part, target)
	case model.OpCount:
		r.shiftCount(l, part, target-current)
	default:
		r.shiftExtreme(l, part.Op == model.OpGreatest, target)
	}
	if part.Over == nil || !part.Variable.IsList() {
		model.SortAs(l.Values, part.Variable.Order)
	}
	r.Revisions[part.Variable.ID]++
	return true
}
