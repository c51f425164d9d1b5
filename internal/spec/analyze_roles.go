package spec

import "slices"

// mark visits the guide of each single value that the expression names.
func (a *analysis) mark(e *expr, set func(*guide)) {
	e.walk(func(part *expr) {
		if part.op == opScalar {
			set(&a.guides[part.variable.id])
		}
	})
}

func (a *analysis) markSizing(e *expr) {
	a.mark(e, func(g *guide) { g.sizing = true })
	e.walk(func(part *expr) {
		if part.op == opPow {
			a.mark(part.right, func(g *guide) { g.exponent = true })
		}
	})
}

func (a *analysis) assignRoles() {
	a.markSizes(a.body)
	// The n of `require sum(k) == n` decides the size as much as the lengths k do.
	sumsSizes := func(e *expr) bool { return e.op == opSum && a.guides[e.variable.id].sizing }
	for _, f := range a.facts {
		if f.relation == equal && (f.left.contains(sumsSizes) || f.right.contains(sumsSizes)) {
			a.markSizing(f.left)
			a.markSizing(f.right)
		}
	}
	fills := func(g *guide) { g.fills = true }
	for _, v := range slices.Backward(a.vars) {
		guide := &a.guides[v.id]
		if guide.sizing {
			// A large lower bound would force a large input, and a small upper one a small input.
			a.markSizing(guide.lo)
			a.mark(guide.hi, fills)
		}
		if v.distinct || v.loop != nil && v.loop.distinct {
			a.mark(v.hi, fills)
		}
		if !v.isList() && !guide.sizing {
			guide.lo.walk(func(e *expr) {
				if e.op == opScalar && e.variable.region == v.region && !guide.hi.mentions(e.variable) {
					a.guides[e.variable.id].opens = true
				}
			})
		}
	}
}

func (a *analysis) markSizes(body []statement) {
	for _, s := range body {
		switch s := s.(type) {
		case *line:
			for _, v := range s.items {
				a.markSizing(v.length)
			}
		case *loop:
			if a.markSizing(s.count); s.graph != nil {
				a.markSizing(s.graph.vertices)
			}
			a.markSizes(s.body)
		case *choice:
			for _, branch := range s.branches {
				a.markSizes(branch)
			}
		case *charge:
			a.mark(s.term, func(g *guide) { g.fills = true })
		}
	}
}

// planColumns picks the columns that are better made whole, like an array, than row by row.
func (a *analysis) planColumns(body []statement) {
	for at, s := range body {
		switch s := s.(type) {
		case *loop:
			a.planColumns(s.body)
			for _, v := range a.vars[s.firstVar:s.endVar] {
				if !v.isList() && v.region == &s.region && !usesRowValues(v) && !s.isCases {
					a.planColumn(s, v, body[at+1:])
				}
			}
		case *choice:
			for _, branch := range s.branches {
				a.planColumns(branch)
			}
		}
	}
}

func (a *analysis) planColumn(l *loop, v *variable, after []statement) {
	guide := &a.guides[v.id]
	if g := l.graph; g != nil && (v == g.from || v == g.to) {
		guide.planned = true
		return
	}
	if v.order != anyOrder && slices.Contains(guide.needs[l.firstVar:], true) {
		return
	}
	repairs := len(l.repairs)
	other := func(e *expr) bool { return e.variable != nil && e.variable != v && e.variable.id >= l.firstVar }
	for _, s := range after {
		c, ok := s.(*condition)
		if !ok {
			break
		}
		if (c.left.mentions(v) || c.right.mentions(v)) && !c.left.contains(other) && !c.right.contains(other) {
			early := *c
			if early.earlier = nil; len(l.repairs) > repairs {
				early.earlier = l.repairs[len(l.repairs)-1]
			}
			l.repairs = append(l.repairs, &early)
		}
	}
	if guide.planned = v.spansRows() || len(l.repairs) > repairs; guide.planned {
		l.planned = append(l.planned, v)
	}
}
