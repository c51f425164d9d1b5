package plan

import (
	"slices"

	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

func (a *analysis) imply(r *model.Region, at syntax.Position, why string, left, right *model.Expr) {
	a.facts = append(a.facts, fact{Condition: &model.Condition{At: at, Text: why, Left: left, Right: right}, region: r})
}

func (a *analysis) collect(body []Step, r *model.Region) {
	for _, s := range body {
		switch s := s.(type) {
		case *Line:
			for _, v := range s.Items {
				a.collectItem(v)
			}
		case *Loop:
			a.collectLoop(s)
			a.collect(s.Steps, &s.Region)
		case *Choice:
			for _, branch := range s.Steps {
				a.collect(branch, &s.Region)
			}
		case *Require:
			a.collectRequire(s.Condition, r)
		}
	}
}

func (a *analysis) collectRequire(c *model.Condition, r *model.Region) {
	known := *c
	known.Text = "`" + c.Text + "` can never hold"
	f := fact{Condition: &known, region: r}
	if c.Every != nil {
		f.length = c.Every.Variable.Length
		// Neighbours such as a[i+1] need a second element before the require says anything.
		shifted := func(e *model.Expr) bool {
			return e.Op == model.OpElement && e.UsesIndex && e.Left.Op != model.OpIndex
		}
		if f.length == nil || c.Every.Over != nil || c.Contains(shifted) {
			return
		}
	}
	a.facts = append(a.facts, f)
	for _, sides := range [...][2]*model.Expr{{c.Left, c.Right}, {c.Right, c.Left}} {
		sides[0].Walk(func(e *model.Expr) {
			if e.Op == model.OpCount {
				a.Info[e.Variable.ID].Counts = append(a.Info[e.Variable.ID].Counts, e)
			}
		})
		product, factor := sides[1], sides[0].Left
		if c.Relation == model.Equal && c.Every == nil && sides[0].Op == model.OpMul && isPositive(factor) {
			a.imply(r, c.At, known.Text, model.Binary(model.OpMod, product, factor), model.Constant(0))
			a.facts[len(a.facts)-1].Relation = model.Equal
		}
	}
}

// isPositive reports whether the expression is plainly above zero.
func isPositive(e *model.Expr) bool {
	if e.Op == model.OpScalar {
		e = e.Variable.Lo
	}
	return e.Op == model.OpConstant && e.Value > 0
}

// collectImplied adds what a variable's constraints need for so many values.
func (a *analysis) collectImplied(r *model.Region, v *model.Variable, count *model.Expr) {
	for _, c := range constraint.Implied(v, count) {
		c.At = v.At
		a.facts = append(a.facts, fact{Condition: &c, region: r})
	}
}

func (a *analysis) collectItem(v *model.Variable) {
	if !v.IsList() {
		return
	}
	a.imply(v.Region, v.At, "the length of "+v.Name+" is negative", model.Constant(0), v.Length)
	a.collectImplied(v.Region, v, v.Length)
	for _, bound := range [...]*model.Expr{v.Lo, v.Hi} {
		bound.Walk(func(e *model.Expr) {
			if e.Op == model.OpElement && e.UsesIndex {
				a.Info[v.ID].NonEmpty = &Require{Condition: &model.Condition{Left: v.Lo, Right: v.Hi, Every: e}}
			}
		})
	}
}

func (a *analysis) collectLoop(l *Loop) {
	a.imply(l.Parent, l.At, "the number of rows is negative", model.Constant(0), l.Count)
	first := len(a.facts)
	for _, v := range l.Columns {
		if v.IsList() {
			needed := model.Binary(model.OpMul, l.Count, v.Length)
			a.imply(l.Parent, v.At, constraint.TooFewForRows, needed, v.Capacity())
		} else {
			a.collectImplied(l.Parent, v, l.Count)
		}
	}
	if rows := a.rowCapacity(l); rows != nil {
		a.imply(l.Parent, l.At, constraint.TooFewForRows, l.Count, rows)
	}
	// Where a range moves with the row, its width says nothing of how many values all the rows have.
	a.facts = append(a.facts[:first], slices.DeleteFunc(a.facts[first:], func(f fact) bool {
		return f.Contains(func(e *model.Expr) bool { return e.Op == model.OpRow && e.Loop == l.Loop })
	})...)
	g := l.Graph
	if g == nil {
		return
	}
	l.MostEdges = g.MostEdges()
	if g.IsTree {
		return
	}
	if g.Connected {
		a.imply(l.Parent, l.At, "the graph has too few edges to be connected", g.Vertices.Plus(-1), l.Count)
	}
	a.imply(l.Parent, l.At, "the graph has more edges than its vertices allow", l.Count, l.MostEdges)
}

// rowCapacity bounds the number of different rows; it is nil when that does not matter or is unknown.
func (a *analysis) rowCapacity(l *Loop) *model.Expr {
	if !l.Distinct {
		return nil
	}
	rows := model.Constant(1)
	for _, v := range a.Vars[l.FirstVar:l.EndVar] {
		if !l.TellsRowsApart(v) {
			continue
		}
		if v.Region != &l.Region {
			return nil
		}
		values := v.Capacity()
		if v.IsList() {
			values = model.Binary(model.OpPow, model.Binary(model.OpMax, values, model.Constant(1)), v.Length)
		}
		rows = model.Binary(model.OpMul, rows, values)
	}
	return rows
}
