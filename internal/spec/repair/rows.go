package repair

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// tiesColumns recognises r[i] < l[i+1]: a condition on several columns of a finished repeat, whose
// rows hold only numbers.
func tiesColumns(c *model.Condition, part *model.Expr) bool {
	v := part.Variable
	if part.Over == nil || v.Loop == nil || &v.Loop.Region != part.Over || v.Loop.IsCases || len(v.Loop.Body) == 0 {
		return false
	}
	line, ok := v.Loop.Body[0].(*model.Line)
	return ok && len(line.Items) == v.Loop.EndVar-v.Loop.FirstVar &&
		!slices.ContainsFunc(line.Items, func(v *model.Variable) bool { return v.IsList() || v.IsSymbolic() }) &&
		c.Contains(func(e *model.Expr) bool {
			return e.Op == model.OpElement && e.Over == part.Over &&
				e.Variable != v
		})
}

// repairInRow changes one value within the bounds that its own row gives it, and has the rest of the row follow.
func (r *Repairer) repairInRow(c *model.Condition, part *model.Expr, row int) bool {
	v, values := part.Variable, r.ValuesOf(part)
	d := r.boundsInRow(v, row)
	// Most such conditions are sums, where moving by the excess is just enough.
	excess := arith.Sub(r.Eval(c.Left), r.Eval(c.Right))
	start := arith.Add(values[row], excess)
	if c.Left.Contains(func(e *model.Expr) bool { return e == part }) {
		start = arith.Sub(values[row], excess)
	}
	// The nearest value would make every segment touch the next.
	if d.Lo < start && start < values[row] && r.OneIn(2) {
		start = r.Between(d.Lo, start)
	}
	value, ok := r.solve(c, part, d, start)
	if !ok {
		return false
	}
	values[row] = value
	r.Revisions[v.ID]++
	for _, later := range r.Spec.Vars[v.ID+1 : v.Loop.EndVar] {
		column := r.Since(part.Over, later)
		column[row] = r.boundsInRow(later, row).Fit(column[row])
		r.Revisions[later.ID]++
	}
	return true
}

// boundsInRow goes back to a row of the variable's finished loop for its bounds.
func (r *Repairer) boundsInRow(v *model.Variable, row int) model.Domain {
	l := v.Loop
	back, open := len(r.Since(&l.Region, v))-1-row, r.Rows[l.NestingDepth]
	move := func(rows int) {
		for id := l.FirstVar; id < l.EndVar; id++ {
			r.Cursors[id].From += rows
		}
	}
	move(-back)
	r.Rows[l.NestingDepth] = int64(row + 1)
	d := v.Within(r.Eval(v.Lo), r.Eval(v.Hi))
	move(back)
	r.Rows[l.NestingDepth] = open
	return d
}
