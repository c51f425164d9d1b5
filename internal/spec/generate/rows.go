package generate

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/sets"
)

// rowBudget is a cap's room as the rows of one loop see it.
type rowBudget struct {
	cap             int
	outer, end, row int64 // the limit outside the loop, the limit after its last row, and a row's least cost
}

// run is one loop being generated.
type run struct {
	*plan.Loop
	rowCount int
	budgets  []rowBudget
	seen     sets.Set
	lines    sets.Lines
	doubles  int // rows thrown away for repeating an earlier one
}

func (g *generator) loop(l *plan.Loop) bool {
	count := g.Eval(l.Count)
	if !g.hasRoomFor(count) {
		return false
	}
	g.Enter(&l.Region)
	r := run{Loop: l, rowCount: int(count)}
	g.openRows[l.NestingDepth] = r.rowCount
	if !g.planRows(l, r.rowCount) {
		return false
	}
	if l.Distinct {
		r.seen = sets.NewSet(r.rowCount)
	}
	for _, s := range l.Shares {
		estimate := g.plan.Estimate(&g.State, l.FirstVar)
		budget := rowBudget{s.Cap, g.Limits[s.Cap], g.Limits[s.Cap], estimate.Of(s.Row).Lo}
		if s.After != nil {
			budget.end = arith.Sub(budget.end, estimate.Of(s.After).Lo)
		}
		r.budgets = append(r.budgets, budget)
	}
	ok := true
	for row := 0; row < r.rowCount && ok; row++ {
		ok = g.row(&r, row)
		if ok && row == 0 {
			g.reserve(&r)
		}
	}
	for _, budget := range r.budgets {
		g.Limits[budget.cap] = budget.outer
	}
	return ok
}

// reserve sizes the columns by the first row, which spares append its copies.
func (g *generator) reserve(r *run) {
	if r.rowCount < 64 {
		return
	}
	room := max(plan.MaxInputBytes-int(g.Totals[g.plan.SizeCap()]), 0) / plan.MinValueBytes
	for offset, start := range g.points[r.NestingDepth].Cursors {
		col := &g.Columns[r.FirstVar+offset]
		values := min((len(col.Values)-start.To)*(r.rowCount-1), room)
		col.Values = slices.Grow(col.Values, values)
		room -= values
	}
}

func (g *generator) row(r *run, row int) bool {
	const mostRepeats = 30
	start, outer := &g.points[r.NestingDepth], g.retries
	g.Save(start, &r.Region)
	defer func() { g.retries = outer }()
	attempts := maxAttempts
	if row == 0 {
		attempts = firstRowAttempts
	}
	// Rows that share a cap must not answer a repeat by taking the room of those to come.
	isCramped, repeats := g.isFull() && len(r.budgets) > 0 && !r.IsCases, 0
	for attempt := 0; attempt < attempts && !g.Exhausted(); attempt++ {
		before := g.Budget
		g.Rows[r.NestingDepth], g.retries = int64(row+1), outer+attempt-max(repeats-1, 0)
		g.divide(r, row, attempt-repeats)
		if r.IsCases {
			g.newCaseParams()
		}
		switch {
		case !g.block(r.Steps) || !g.hasRoomFor(0) || r.IsCases && !g.verify(r, start):
			g.WasteSince(before)
		case g.isNew(r, start):
			return true
		case isCramped && repeats == mostRepeats:
			g.overfull, g.rowsFound = r.Count.Variable, int64(r.rowCount/3)
			return g.failAt(r.At)
		case isCramped:
			repeats++
		default:
			// The last free rows of a full table take many draws, but few on average.
			const drawsPerRow = 30
			r.doubles++
			if r.doubles > drawsPerRow*(r.rowCount+4) {
				g.overfull, g.rowsFound = r.Count.Variable, int64(row)
				return g.failAt(r.At)
			}
			attempts++
		}
		g.Discard(start)
	}
	return false
}

// isNew reports whether the row just made stands apart from the earlier ones, if it must.
func (g *generator) isNew(r *run, start *model.Checkpoint) bool {
	if r.Noncollinear {
		xs, ys := g.Since(&r.Region, r.Key[0]), g.Since(&r.Region, r.Key[1])
		g.Work += len(xs)
		return !r.lines.Through(xs, ys)
	}
	return !r.Distinct || r.seen.Add(g.RowHash(r.Loop.Loop, start))
}

// divide sets the limits for one row: its even share of each cap, or, for a small input or
// a row that keeps failing, more.
func (g *generator) divide(r *run, row, attempt int) {
	left := int64(r.rowCount - row)
	for _, budget := range r.budgets {
		room := arith.Sub(budget.end, g.Totals[budget.cap])
		allowed := arith.Sub(room, arith.Mul(budget.row, left-1))
		switch share := arith.FloorDiv(room, left); {
		case attempt >= 4:
		case g.isFull():
			allowed = min(allowed, max(share, budget.row))
		default:
			allowed = min(allowed, max(arith.Mul(share, 3), share, budget.row))
		}
		g.Limits[budget.cap] = arith.Add(g.Totals[budget.cap], allowed)
	}
}

// verify checks the case just made, so that a flawed one does not cost the whole input.
func (g *generator) verify(r *run, start *model.Checkpoint) bool {
	// The check counts the spec's own caps again, but knows nothing of the size.
	size := g.Totals[g.plan.SizeCap()]
	valid := g.ValidRow(r.Loop.Loop, start)
	g.Totals[g.plan.SizeCap()] = size
	return valid
}
