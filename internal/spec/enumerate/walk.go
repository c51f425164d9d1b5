package enumerate

import (
	"context"
	"math"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// choice is a value of a walk, with the values that it was taken from.
type choice struct {
	value int64
	from  model.Domain
}

type walker struct {
	model.State
	plan      *plan.Plan
	limits    limits
	start     model.Checkpoint
	choices   []choice
	made      int // choices of this walk
	stepsLeft int
	begun     bool
	finished  bool
}

func newWalker(p *plan.Plan, tiny Tiny) *walker {
	w := &walker{State: p.NewState(nil), plan: p, limits: newLimits(p, tiny), stepsLeft: math.MaxInt}
	w.Save(&w.start, &model.Region{EndVar: len(p.Vars)})
	return w
}

// next leaves the next legal case in the state.
func (w *walker) next(ctx context.Context) bool {
	for w.stepsLeft > 0 && ctx.Err() == nil {
		if w.begun && !w.advance() {
			w.finished = true
			return false
		}
		w.begun, w.made = true, 0
		w.Discard(&w.start)
		if w.block(w.Spec.Body) && w.ValidSince(&w.start) {
			return true
		}
	}
	return false
}

// advance moves the last choice that can to its next value, and forgets those after it.
func (w *walker) advance() bool {
	for at, c := range slices.Backward(w.choices) {
		if value, ok := c.from.Up(arith.Add(c.value, 1)); ok && value > c.value {
			w.choices = append(w.choices[:at], choice{value, c.from})
			return true
		}
	}
	return false
}

func (w *walker) input() *model.Input {
	columns := make([]model.Column, len(w.Columns))
	for id, col := range w.Columns {
		columns[id] = model.Column{Values: slices.Clone(col.Values), Ends: slices.Clone(col.Ends)}
	}
	return &model.Input{Spec: w.Spec, Columns: columns}
}

// choose repeats the choice of the walk before, or takes the least value.
func (w *walker) choose(domain func() model.Domain) (int64, bool) {
	w.stepsLeft--
	if w.made == len(w.choices) {
		d := w.limits.clip(domain())
		value, ok := d.Up(d.Lo)
		if !ok || w.stepsLeft <= 0 {
			return 0, false
		}
		w.choices = append(w.choices, choice{value, d})
	}
	w.made++
	return w.choices[w.made-1].value, true
}

func (w *walker) block(body []model.Statement) bool {
	for _, s := range body {
		ok := true
		switch s := s.(type) {
		case *model.Line:
			ok = !slices.ContainsFunc(s.Items, func(v *model.Variable) bool { return !w.item(v) })
		case *model.Loop:
			ok = w.loop(s)
		case *model.Choice:
			w.Enter(&s.Region)
			ok = w.item(s.Taken) && w.block(s.Branches[w.Scalar(s.Taken)])
		case *model.Condition:
			ok = w.Holds(s)
		}
		if !ok {
			return false
		}
	}
	return true
}

func (w *walker) item(v *model.Variable) bool {
	if v.IsList() {
		return w.list(v)
	}
	var column []int64
	if v.SpansRows() {
		column = w.Since(v.Region, v)
	}
	value, ok := w.choose(func() model.Domain { return after(column, w.domainOf(v)) })
	if !ok || v.Distinct && slices.Contains(column, value) {
		return false
	}
	w.Put(v, value)
	return true
}

func (w *walker) domainOf(v *model.Variable) model.Domain {
	info := &w.plan.Info[v.ID]
	d := v.Within(max(w.Eval(info.Lo), info.Extent.Lo), min(w.Eval(info.Hi), info.Extent.Hi))
	switch {
	case v == w.Spec.CaseCount:
		d.Hi = min(d.Hi, d.Fit(1))
	case v.IsVertex():
		return w.inEdgeOrder(d)
	}
	return d
}

// inEdgeOrder keeps the edges sorted, and the lower vertex first if they have no direction.
func (w *walker) inEdgeOrder(d model.Domain) model.Domain {
	l := d.Of.Loop
	g, row := l.Graph, int(w.Rows[l.NestingDepth]-1)
	tails, heads := w.Since(&l.Region, g.From), w.Since(&l.Region, g.To)
	w.limits.sortedEdges = true
	if d.Of == g.From {
		return atLeast(d, tails, 0)
	}
	if !g.Directed {
		d = atLeast(d, tails, stepUnless(g.Loops))
	}
	if row > 0 && tails[row] == tails[row-1] {
		d = atLeast(d, heads, stepUnless(g.Multi))
	}
	return d
}

func stepUnless(mayEqual bool) int64 {
	if mayEqual {
		return 0
	}
	return 1
}

// atLeast keeps the values from a gap beyond the last of the earlier ones.
func atLeast(d model.Domain, earlier []int64, gap int64) model.Domain {
	if len(earlier) > 0 {
		d.Lo = max(d.Lo, arith.Add(earlier[len(earlier)-1], gap))
	}
	return d
}

// after keeps the values that may follow the earlier ones in the variable's order.
func after(earlier []int64, d model.Domain) model.Domain {
	switch {
	case d.Of.Order == model.Ascending:
		return atLeast(d, earlier, d.Of.LeastGap())
	case d.Of.Order == model.Descending && len(earlier) > 0:
		d.Hi = min(d.Hi, arith.Sub(earlier[len(earlier)-1], d.Of.LeastGap()))
	}
	return d
}

func (w *walker) list(v *model.Variable) bool {
	length, col := w.Eval(v.Length), &w.Columns[v.ID]
	start := len(col.Values)
	for at := range length {
		earlier := col.Values[start:]
		value, ok := w.choose(func() model.Domain { return after(earlier, w.BoundsAt(w.ListOf(v, nil), int(at))) })
		if !ok || v.Distinct && slices.Contains(earlier, value) {
			return false
		}
		col.Values = append(col.Values, value)
	}
	w.Seal(v)
	w.Advance(v)
	_, flaw := w.Disorder(v, w.Latest(v))
	return length >= 0 && flaw == ""
}

func (w *walker) loop(l *model.Loop) bool {
	count := w.Eval(l.Count)
	w.Enter(&l.Region)
	for row := range count {
		w.Rows[l.NestingDepth] = row + 1
		w.stepsLeft--
		if w.stepsLeft <= 0 || !w.block(l.Body) {
			return false
		}
	}
	return true
}
