package generate

import (
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Steering changes the values that the generator wants. The generator still moves them until the
// input is legal, and stops asking when that keeps failing.
type Steering interface {
	// Single returns the value to aim for, in place of wanted.
	Single(d Drawing, wanted int64) int64
	// List may change the values just drawn for an array, a string or a whole column.
	List(d Drawing, values []int64)
}

// Drawing is the variable that is being drawn.
type Drawing struct {
	*model.Variable
	Info   *plan.VarInfo
	State  *model.State
	Random *draw.Random
	// Lo and Hi are what its bounds and the wanted size leave.
	Lo, Hi int64
	// Salt is the same throughout a case.
	Salt uint64
	// Row, from 0, is the one at hand of the RowCount that its repeat has. Outside a repeat there is one.
	Row, RowCount int
}

// Options is how an input is made.
type Options struct {
	Size
	Steering Steering // may be nil
	// Styles, by variable, replaces the style of the size. The input is then as large as Length allows,
	// and holds a number of values in proportion to it.
	Styles []draw.Style
	// Plain asks for the plainest form of the style, which else half of the seeds give.
	Plain bool
}

// steeredRetries is how often a row is drawn again before the steering is dropped.
const steeredRetries = 6

func (g *generator) isSteered() bool { return g.steering != nil && g.retries < steeredRetries }

func (g *generator) drawing(v *model.Variable, lo, hi int64) Drawing {
	d := Drawing{
		Variable: v, Info: &g.plan.Info[v.ID], State: &g.State, Random: &g.Random,
		Lo: lo, Hi: hi, Salt: g.salt, RowCount: 1,
	}
	if l := v.Loop; l != nil && !l.IsCases {
		d.Row, d.RowCount = int(g.Rows[l.NestingDepth]-1), g.openRows[l.NestingDepth]
	}
	return d
}

func (g *generator) steerSingle(d model.Domain, wanted int64) int64 {
	v := d.Of
	if !g.isSteered() || v == g.Spec.CaseCount {
		return wanted
	}
	lo, hi := g.Window(d)
	if g.plan.Info[v.ID].Sizing {
		lo, hi = d.Lo, g.longest(d)
	}
	return g.steering.Single(g.drawing(v, lo, hi), wanted)
}

func (g *generator) steerList(l model.List) {
	if !g.isSteered() {
		return
	}
	d := g.BoundsAt(l, 0)
	d.Hi = max(d.Hi, g.BoundsAt(l, len(l.Values)-1).Hi)
	lo, hi := g.Window(d)
	if g.plan.Info[d.Of.ID].Sizing {
		lo, hi = g.elementWindow(d)
	}
	drawing := g.drawing(d.Of, lo, hi)
	if !d.Of.IsList() {
		// A column starts at its first row, but the row at hand is where its bounds or an earlier repeat left it.
		drawing.Row = 0
	}
	g.steering.List(drawing, l.Values)
	for at, value := range l.Values {
		l.Values[at] = g.BoundsAt(l, at).Fit(value)
	}
}
