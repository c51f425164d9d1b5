package plan

import (
	"slices"

	"cfabs/internal/spec/model"
)

// The size of a generated input is one more cap, after the spec's own.
const (
	MaxInputBytes = 64 << 20
	// MinValueBytes counts short values as longer, since each takes eight bytes in memory.
	MinValueBytes = MaxInputBytes / model.MaxValues
)

// Share tells a loop how to divide a cap's room among its rows.
type Share struct {
	Cap        int
	Row, After *model.Expr // the cost of one row, and of what follows the loop; after may be nil
}

// plusCost adds costs, of which nil is none.
func plusCost(a, b *model.Expr) *model.Expr {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return model.Binary(model.OpAdd, a, b)
}

// shareCap returns what the statements add to a cap. On the way it gives
// each value the goal of leaving room for everything after it in its row.
func (a *analysis) shareCap(body []Step, index int) (rest *model.Expr) {
	room := &model.Expr{Op: model.OpRoom, Value: int64(index)}
	for _, s := range slices.Backward(body) {
		switch s := s.(type) {
		case *Charge:
			if s.Cap == index {
				rest = plusCost(s.Term, rest)
				if index < len(a.Caps) {
					s.Fits = &Require{Condition: &model.Condition{At: a.Caps[index].At, Left: s.Term, Right: room}}
				}
			}
		case *Line:
			a.leaveRoom(s, &model.Condition{Left: rest, Right: room})
		case *Loop:
			if row := a.shareCap(s.Steps, index); row != nil {
				if slices.Contains(a.needsOf(row)[s.FirstVar:], true) {
					s.Shares = append(s.Shares, Share{index, row, rest})
				}
				rest = plusCost(model.Binary(model.OpMul, s.Count, row), rest)
			}
		case *Choice:
			rest = plusCost(a.cheapestBranch(s, index), rest)
		}
	}
	return rest
}

func (a *analysis) cheapestBranch(c *Choice, index int) *model.Expr {
	var cheapest *model.Expr
	charged := false
	for _, branch := range c.Steps {
		cost := a.shareCap(branch, index)
		charged = charged || cost != nil
		if cost == nil {
			cost = model.Constant(0)
		}
		if cheapest != nil {
			cost = model.Binary(model.OpMin, cheapest, cost)
		}
		cheapest = cost
	}
	if !charged {
		return nil
	}
	return cheapest
}

func (a *analysis) leaveRoom(l *Line, fits *model.Condition) {
	g := Goal{Condition: fits, Policy: LastTakesAll}
	if int(fits.Right.Value) == a.SizeCap() {
		// Other caps may keep later sizes far below their bounds.
		g.Policy = EvenSplit
	}
	needs := a.needsOf(fits.Left)
	for _, v := range l.Items {
		if needs[v.ID] && !v.IsList() {
			a.Info[v.ID].Goals = append(a.Info[v.ID].Goals, g)
		}
	}
}

// withSizeCharges follows each line with a charge for its bytes.
func (a *analysis) withSizeCharges(body []Step) []Step {
	var result []Step
	for _, s := range body {
		result = append(result, s)
		switch s := s.(type) {
		case *Line:
			result = append(result, &Charge{Charge: model.Charge{Cap: a.SizeCap(), Term: a.lineBytes(s)}})
		case *Loop:
			s.Steps = a.withSizeCharges(s.Steps)
		case *Choice:
			for index, branch := range s.Steps {
				s.Steps[index] = a.withSizeCharges(branch)
			}
		}
	}
	return result
}

func (a *analysis) lineBytes(l *Line) *model.Expr {
	fixed := int64(0)
	var lists *model.Expr
	for _, v := range l.Items {
		extent := a.Info[v.ID].Extent
		width := max(len(v.Show(extent.Lo)), len(v.Show(extent.Hi)), MinValueBytes-1) + 1
		fixed += int64(width)
		if v.IsList() {
			lists = plusCost(lists, model.Binary(model.OpMul, v.Length, model.Constant(int64(width))))
		}
	}
	return plusCost(lists, model.Constant(max(fixed, MinValueBytes)))
}
