package plan

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// fact is a condition that every valid input meets wherever the walk comes to it.
type fact struct {
	*model.Condition
	region *model.Region
	length *model.Expr // of the list it is about, if it is void for an empty one
}

type analysis struct {
	*Plan
	facts []fact
}

// run fails for a spec that plainly no input can meet.
func (a *analysis) run() {
	for _, v := range a.Vars {
		a.Info[v.ID] = VarInfo{Lo: v.Lo, Hi: v.Hi, Extent: Everything()}
	}
	a.collect(a.Steps, nil)
	a.absorb()
	st := a.NewState(nil)
	estimate := a.Estimate(&st, 0)
	for _, v := range a.Vars {
		a.traceNeeds(v)
		a.Info[v.ID].Extent = estimate.Span(v)
	}
	a.assignRoles()
	for index, sum := range a.Caps {
		st.Limits[index] = estimate.Of(sum.Limit).Hi
		if total := a.shareCap(a.Steps, index); total != nil {
			a.imply(nil, sum.At, "even the smallest input breaks this sum", total, sum.Limit)
		}
	}
	a.assignGoals(&st)
	a.tighten(&st)
	a.Steps = a.withSizeCharges(a.Steps)
	a.shareCap(a.Steps, a.SizeCap())
	a.planColumns(a.Steps)
}

// absorb turns facts of the form x <= earlier into bounds of x, which makes them exact for
// drawing x and visible to estimates. Then every range must hold a value.
func (a *analysis) absorb() {
	var narrowed []fact
	for _, f := range a.facts {
		if f.Every == nil {
			narrowed = append(narrowed, a.absorbSide(f, f.Left, f.Relation, f.Right)...)
			narrowed = append(narrowed, a.absorbSide(f, f.Right, f.Relation.Mirrored(), f.Left)...)
		}
	}
	// The declared ranges come first, as the plainest thing to report.
	var declared []fact
	for _, v := range a.Vars {
		declared = append(declared, rangeFacts(v, v.Lo, v.Hi, v.At, "the range of "+v.Name+" is empty")...)
	}
	a.facts = slices.Concat(declared, narrowed, a.facts)
}

// rangeFacts say that lo <= hi; where the bounds use the index or the row, at both its ends.
func rangeFacts(v *model.Variable, lo, hi *model.Expr, at syntax.Position, why string) []fact {
	var facts []fact
	for _, last := range [...]bool{false, true} {
		c := &model.Condition{At: at, Text: why, Left: atEnd(lo, v, last), Right: atEnd(hi, v, last)}
		facts = append(facts, fact{c, v.Region, v.Length})
		if c.Left == lo && c.Right == hi {
			break
		}
	}
	return facts
}

// absorbSide returns that the narrowed range must hold a value, blaming f if it cannot.
func (a *analysis) absorbSide(f fact, side *model.Expr, r model.Relation, other *model.Expr) []fact {
	v := side.Variable
	unknown := func(e *model.Expr) bool { return e.Variable != nil && e.Variable.ID >= v.ID || e.Op == model.OpIndex }
	if r == model.Unequal || side.Op != model.OpScalar || v.Region != f.region || v.Kind != model.KindInteger ||
		other.Contains(unknown) {
		return nil
	}
	info := &a.Info[v.ID]
	switch r {
	case model.Below:
		info.Hi = model.Binary(model.OpMin, info.Hi, other.Plus(-1))
	case model.Above:
		info.Lo = model.Binary(model.OpMax, info.Lo, other.Plus(1))
	case model.AtMost:
		info.Hi = model.Binary(model.OpMin, info.Hi, other)
	case model.AtLeast:
		info.Lo = model.Binary(model.OpMax, info.Lo, other)
	case model.Equal:
		info.Lo, info.Hi = model.Binary(model.OpMax, info.Lo, other), model.Binary(model.OpMin, info.Hi, other)
	}
	return rangeFacts(v, info.Lo, info.Hi, f.At, f.Text)
}

// atEnd is a bound of v at its first index, or at its last index and row.
func atEnd(e *model.Expr, v *model.Variable, last bool) *model.Expr {
	switch {
	case e.Op == model.OpIndex && last:
		return model.Binary(model.OpAdd, v.FirstIndex, v.Length.Plus(-1))
	case e.Op == model.OpIndex:
		return v.FirstIndex
	case e.Op == model.OpRow && last && v.Region == &e.Loop.Region && !v.UsesRowValues():
		return e.Loop.Count
	case e.IsBinary():
		if left, right := atEnd(e.Left, v, last), atEnd(e.Right, v, last); left != e.Left || right != e.Right {
			return model.Binary(e.Op, left, right)
		}
	}
	return e
}

func (a *analysis) traceNeeds(v *model.Variable) {
	info := &a.Info[v.ID]
	info.Needs = a.needsOf(info.Lo, info.Hi, v.Length)
}

// needsOf marks the variables that can influence the expressions. An aggregate over a
// finished loop hides the loop's own variables: no single row decides it.
func (a *analysis) needsOf(exprs ...*model.Expr) []bool {
	needs := make([]bool, len(a.Vars))
	var visit func(e *model.Expr)
	visit = func(e *model.Expr) {
		if e.Op == model.OpRow {
			e.Loop.Count.Walk(visit)
		}
		if e.Variable == nil {
			return
		}
		for id, needed := range a.Info[e.Variable.ID].Needs {
			needs[id] = needs[id] || needed && (e.Over == nil || id < e.Over.FirstVar)
		}
		needs[e.Variable.ID] = needs[e.Variable.ID] || e.Over == nil
		for r := e.Variable.Region; e.Over != nil && r != e.Over.Parent; r = r.Parent {
			if r.RepeatedAs != nil {
				for id, needed := range a.needsOf(r.RepeatedAs.Count)[:e.Over.FirstVar] {
					needs[id] = needs[id] || needed
				}
			}
		}
	}
	for _, e := range exprs {
		e.Walk(visit)
	}
	return needs
}

// assignGoals gives each fact to the single values that can influence it.
func (a *analysis) assignGoals(st *model.State) {
	for _, f := range a.facts {
		estimate := a.Estimate(st, 0)
		left, right := estimate.Of(f.Left), estimate.Of(f.Right)
		if !mayRelate(left, f.Relation, right) && (f.length == nil || estimate.Of(f.length).Hi > 0) {
			syntax.Fail(f.At, "%s; correct the bounds", f.Text)
		}
		if !mayRelate(left, f.Relation.Negated(), right) {
			continue
		}
		needs := a.needsOf(f.Left, f.Right, f.length)
		for _, v := range a.Vars {
			g, binds := f.goalFor(v)
			if binds && !v.IsList() && (needs[v.ID] || a.needsOf(g.guards...)[v.ID]) && !f.restatesBound(v) {
				a.Info[v.ID].Goals = append(a.Info[v.ID].Goals, g)
			}
		}
	}
}

// restatesBound reports whether the fact only restates the variable's upper bound, as l <= n
// does for `l 1..n, r l..n`.
func (f fact) restatesBound(v *model.Variable) bool {
	return f.Relation == model.AtMost && f.Left.Is(v) && f.Right.Op == model.OpScalar && v.Hi.Is(f.Right.Variable)
}

// goalFor is false when an either stands between the variable and the fact.
func (f fact) goalFor(v *model.Variable) (g Goal, binds bool) {
	g.Condition = f.Condition
	if f.Relation < model.Equal && (f.Left.Op == model.OpConstant || f.Right.Op == model.OpConstant) {
		g.Policy = LastTakesAll
	}
	if f.length != nil {
		g.guards = append(g.guards, f.length)
	}
	r := f.region
	for ; r != nil && !r.Holds(v); r = r.Parent {
		if r.RepeatedAs == nil {
			return g, false
		}
		g.guards = append(g.guards, r.RepeatedAs.Count)
	}
	return g, r == v.Region
}

// tighten narrows each extent to the values that leave the goals possible, last variable
// first, so that the smallest case is known when the cases are counted.
func (a *analysis) tighten(st *model.State) {
	for _, v := range slices.Backward(a.Vars) {
		info := &a.Info[v.ID]
		d, ok := v.Within(info.Extent.Lo, info.Extent.Hi).Tight()
		s := Search{Estimator: a.Estimate(st, 0), Goals: info.Goals, Domain: d}
		s.Subject = v
		if !ok || !s.Tighten() {
			syntax.Fail(v.At, "no value of %s fits its modifiers and the lines that use it; correct the bounds", v.Name)
		}
		info.Extent = Interval{s.Domain.Lo, s.Domain.Hi}
	}
}
