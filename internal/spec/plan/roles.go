package plan

import (
	"slices"

	"cfabs/internal/spec/model"
)

// mark visits the VarInfo of each single value that the expression names.
func (a *analysis) mark(e *model.Expr, set func(*VarInfo)) {
	e.Walk(func(part *model.Expr) {
		if part.Op == model.OpScalar {
			set(&a.Info[part.Variable.ID])
		}
	})
}

func (a *analysis) markSizing(e *model.Expr) {
	a.mark(e, func(g *VarInfo) { g.Sizing = true })
	e.Walk(func(part *model.Expr) {
		if part.Op == model.OpPow {
			a.mark(part.Right, func(g *VarInfo) { g.Exponent = true })
		}
	})
}

func (a *analysis) assignRoles() {
	a.markSizes(a.Steps)
	// The n of `require sum(k) == n` decides the size as much as the lengths k do.
	sumsSizes := func(e *model.Expr) bool { return e.Op == model.OpSum && a.Info[e.Variable.ID].Sizing }
	for _, f := range a.facts {
		if f.Relation == model.Equal && f.Contains(sumsSizes) {
			a.markSizing(f.Left)
			a.markSizing(f.Right)
		}
	}
	fills := func(g *VarInfo) { g.Fills = true }
	for _, v := range slices.Backward(a.Vars) {
		info := &a.Info[v.ID]
		if info.Sizing {
			// A large lower bound would force a large input, and a small upper one a small input.
			a.markSizing(info.Lo)
			a.mark(info.Hi, fills)
		}
		if v.Distinct || v.Loop != nil && v.Loop.Distinct {
			a.mark(v.Hi, fills)
		}
		if !v.IsList() && !info.Sizing {
			info.Lo.Walk(func(e *model.Expr) {
				if e.Op == model.OpScalar && e.Variable.Region == v.Region && !info.Hi.Mentions(e.Variable) {
					a.Info[e.Variable.ID].Opens = true
				}
			})
		}
	}
}

func (a *analysis) markSizes(body []Step) {
	for _, s := range body {
		switch s := s.(type) {
		case *Line:
			for _, v := range s.Items {
				a.markSizing(v.Length)
			}
		case *Loop:
			a.markSizing(s.Count)
			if s.Graph != nil {
				a.markSizing(s.Graph.Vertices)
			}
			a.markSizes(s.Steps)
		case *Choice:
			for _, branch := range s.Steps {
				a.markSizes(branch)
			}
		case *Charge:
			a.mark(s.Term, func(g *VarInfo) { g.Fills = true })
		}
	}
}

// planColumns picks the columns that are better made whole, like an array, than row by row.
func (a *analysis) planColumns(body []Step) {
	for at, s := range body {
		switch s := s.(type) {
		case *Loop:
			a.planColumns(s.Steps)
			for _, v := range a.Vars[s.FirstVar:s.EndVar] {
				if !v.IsList() && v.Region == &s.Region && !v.UsesRowValues() && !s.IsCases {
					a.planColumn(s, v, body[at+1:])
				}
			}
		case *Choice:
			for _, branch := range s.Steps {
				a.planColumns(branch)
			}
		}
	}
}

func (a *analysis) planColumn(l *Loop, v *model.Variable, after []Step) {
	info := &a.Info[v.ID]
	if v.IsVertex() {
		info.Planned = true
		return
	}
	if v.Order != model.AnyOrder && slices.Contains(info.Needs[l.FirstVar:], true) {
		return
	}
	repairs := len(l.Repairs)
	other := func(e *model.Expr) bool { return e.Variable != nil && e.Variable != v && e.Variable.ID >= l.FirstVar }
	for _, s := range after {
		c, ok := s.(*Require)
		if !ok {
			break
		}
		if c.Mentions(v) && !c.Contains(other) {
			early := Require{Condition: c.Condition}
			if len(l.Repairs) > repairs {
				early.Earlier = l.Repairs[len(l.Repairs)-1]
			}
			l.Repairs = append(l.Repairs, &early)
		}
	}
	info.Planned = v.SpansRows() || len(l.Repairs) > repairs
	if info.Planned {
		l.Planned = append(l.Planned, v)
	}
}

// IsPosition reports whether the variable is bounded by a size, as an index is.
func (p *Plan) IsPosition(v *model.Variable) bool {
	return v.Hi.Contains(func(e *model.Expr) bool {
		return e.Op == model.OpIndex || e.Op == model.OpRow || e.Op == model.OpLength ||
			e.Op == model.OpScalar && p.Info[e.Variable.ID].Sizing
	})
}

// UnitOf is by how much a size can change: one that must stay even is cut in pairs.
func (p *Plan) UnitOf(size *model.Variable) int64 {
	unit := max(size.Step, 1)
	for _, v := range p.Vars {
		if v.IsList() && v.Length.Is(size) {
			unit = max(unit, v.LengthStep)
		}
	}
	return unit
}
