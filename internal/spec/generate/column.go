package generate

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// planRows makes the columns that are generated whole. A plan lives in the spare capacity
// of its column, where each row then finds its value in place.
func (g *generator) planRows(l *plan.Loop, count int) bool {
	for _, v := range l.Columns {
		g.taken[v.ID] = nil
	}
	if l.Graph != nil {
		g.Work += count
		if !g.edges(l, g.newPlan(l.Graph.From, count), g.newPlan(l.Graph.To, count)) {
			return g.failAt(l.At)
		}
	}
	for _, v := range l.Planned {
		if count > 0 && !g.planColumn(l, v, count) {
			return g.failAt(v.At)
		}
	}
	return true
}

func (g *generator) newPlan(v *model.Variable, count int) []int64 {
	col := &g.Columns[v.ID]
	col.Values = slices.Grow(col.Values, count)
	g.plans[v.ID] = col.Values[len(col.Values) : len(col.Values)+count]
	return g.plans[v.ID]
}

func (g *generator) planColumn(l *plan.Loop, v *model.Variable, count int) bool {
	info := &g.plan.Info[v.ID]
	s := plan.Search{Estimator: g.plan.Estimate(&g.State, l.FirstVar)}
	for _, goal := range info.Goals {
		// A cap's room is not yet divided among the rows.
		if goal.Right.Op != model.OpRoom {
			s.Goals = append(s.Goals, goal)
		}
	}
	span := s.Span(v)
	s.Subject, s.Domain = v, v.Within(span.Lo, span.Hi)
	if !s.Tighten() {
		return false
	}
	column := g.ColumnList(v, g.newPlan(v, count), s.Domain)
	if !g.fill(column) {
		return false
	}
	// For the repairs, pretend that the loop is over.
	col, before := &g.Columns[v.ID], g.Cursors[v.ID]
	col.Values = col.Values[:before.To+count]
	g.Cursors[v.ID].To += count
	g.Revisions[v.ID]++
	ok := !slices.ContainsFunc(l.Repairs, func(c *plan.Require) bool {
		return c.Mentions(v) && !g.repairer.Meet(c)
	})
	col.Values, g.Cursors[v.ID] = col.Values[:before.To], before
	return ok
}

// fromPlan takes the row's planned value, or one planned for a later row if that suits better.
func (g *generator) fromPlan(s *plan.Search) (int64, bool) {
	const swaps = 16
	v := s.Subject
	rest := g.plans[v.ID][g.Rows[v.Loop.NestingDepth]-1:]
	if v.IsVertex() {
		return rest[0], true
	}
	for range swaps {
		if value := rest[0]; s.Domain.Lo <= value && value <= s.Domain.Hi && s.Allows(plan.Point(value)) {
			return value, true
		}
		if v.Positional {
			break
		}
		other := g.Below(len(rest))
		rest[0], rest[other] = rest[other], rest[0]
	}
	if v.SpansRows() {
		return 0, false
	}
	return g.choose(s, g.distributionOf(v))
}

// afterEarlierRows serves a column whose bounds depend on its row, so that it has no plan.
func (g *generator) afterEarlierRows(s *plan.Search) (int64, bool) {
	v := s.Subject
	earlier := g.Since(&v.Loop.Region, v)
	if v.Order == model.AnyOrder {
		wanted, ok := g.choose(s, g.distributionOf(v))
		if !ok || !v.Distinct {
			return wanted, ok
		}
		return g.Taken(v).Claim(s.Domain, wanted)
	}
	gap := v.LeastGap()
	needed := gap * int64(g.openRows[v.Loop.NestingDepth]-len(earlier)-1)
	extent := g.plan.Info[v.ID].Extent
	if v.Order == model.Ascending {
		s.Domain.Hi = min(s.Domain.Hi, arith.Sub(extent.Hi, needed))
		if len(earlier) > 0 {
			s.Domain.Lo = max(s.Domain.Lo, arith.Add(earlier[len(earlier)-1], gap))
		}
	} else {
		s.Domain.Lo = max(s.Domain.Lo, arith.Add(extent.Lo, needed))
		if len(earlier) > 0 {
			s.Domain.Hi = min(s.Domain.Hi, arith.Sub(earlier[len(earlier)-1], gap))
		}
	}
	// One step of an even walk over what is left, so that the rows do not pile up at the far end.
	step := int64(uint64(s.Domain.Hi-s.Domain.Lo) / uint64(g.openRows[v.Loop.NestingDepth]-len(earlier)) / 2)
	wanted := s.Domain.Lo + g.Between(0, step)
	if v.Order == model.Descending {
		wanted = s.Domain.Hi - g.Between(0, step)
	}
	if wanted, ok := s.Domain.Nearest(wanted); ok {
		return g.settle(s, wanted)
	}
	return 0, false
}

// Taken is the values that the earlier rows of the variable's loop have used.
func (g *generator) Taken(v *model.Variable) constraint.Taken {
	if g.taken[v.ID] == nil {
		g.taken[v.ID] = constraint.Taken{}
	}
	return g.taken[v.ID]
}
