package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// acrossRows reads a formula that names a row by its number, as r_i < l_{i+1} and l_1 = 1 do.
func (r *reading) acrossRows(a *expr.Expr, sign string, b *expr.Expr) bool {
	left, okLeft := r.withRows(a)
	right, okRight := r.withRows(b)
	if !okLeft || !okRight || r.isInProse() || r.crossesRows(a, b) || negated(sign) == "" && sign != "=" {
		return false
	}
	if sign == ">" || sign == ">=" {
		left, sign, right = right, mirrored(sign), left
	}
	cells := expr.Binary(expr.OpAdd, left, right).Collect(expr.OpTotal)
	if len(cells) == 0 || slices.ContainsFunc(cells, func(e *expr.Expr) bool {
		return layout.Latest(e.Args[0]).Rows() != layout.Latest(cells[0].Args[0]).Rows()
	}) {
		return false
	}
	if !slices.ContainsFunc(cells, func(e *expr.Expr) bool { return e.Has(expr.OpIndex) }) {
		if sign == "=" {
			sign = "=="
		}
		r.add(fact.Require(left, sign, right))
		return true
	}
	return r.followOn(left, sign, right)
}

// followOn reads "the end of one row <= the start of the next", and has the starts rise as they then must.
func (r *reading) followOn(end *expr.Expr, sign string, start *expr.Expr) bool {
	base, _ := start.SplitOffset()
	if base.Op != expr.OpTotal || !base.Has(expr.OpIndex) || sign != "<" && sign != "<=" {
		return false
	}
	_, next := base.Args[1].SplitOffset()
	for _, cell := range end.Collect(expr.OpTotal) {
		if _, row := cell.Args[1].SplitOffset(); row != next-1 || !cell.Has(expr.OpIndex) {
			return false
		}
	}
	order := fact.Trait(layout.FieldOf(base.Args[0]), fact.Sorted)
	if sign == "<" || len(end.Collect(expr.OpTotal)) > 1 {
		order.Text = fact.Increasing
	}
	order.Tentative = true
	r.add(order, fact.Require(end, sign, start))
	return true
}

// withRows resolves e with each column as the cell of the row that its subscript names.
func (r *reading) withRows(e *expr.Expr) (*expr.Expr, bool) {
	if e.Op == expr.OpSymbol && len(e.Args) == 1 {
		fields := r.scope.Lookup(running(e.Name))
		row, ok := r.scope.Resolve(e.Args[0])
		if !ok || len(fields) != 1 || !fields[0].IsScalar() || fields[0].Sub != "" ||
			fields[0].Rows().OnlyLine() == nil ||
			layout.Latest(row) != nil && layout.Latest(row).IsSequence() || row.Equals(0) {
			return nil, false
		}
		return fact.Cell(fields[0], row), true
	}
	if e.Op != expr.OpAdd && e.Op != expr.OpSub {
		plain, ok := r.scope.Resolve(e)
		return plain, ok && !plain.Has(expr.OpTotal) && !plain.Has(expr.OpIndex) &&
			!plain.Contains(func(part *expr.Expr) bool { return part.Op == expr.OpVar && !isSingleNumber(part) })
	}
	left, okLeft := r.withRows(e.Args[0])
	right, okRight := r.withRows(e.Args[1])
	return expr.Binary(e.Op, left, right), okLeft && okRight
}

func isSingleNumber(e *expr.Expr) bool {
	return layout.FieldOf(e).IsScalar() && !layout.FieldOf(e).IsSequence()
}

// besideElement reads the bare h of "h_i < h" as the single number of that name, and not as the column.
func (r *reading) besideElement(e, element *expr.Expr) *expr.Expr {
	if e.Op == expr.OpSymbol {
		found := r.scope.Lookup(e)
		if len(e.Args) > 0 || len(found) != 1 || element.Name != e.Name || len(element.Args) == 0 {
			return e
		}
		for _, f := range r.tree.Fields[:found[0].Order] {
			if f.Base == e.Name && f.Sub == "" && !f.Indexed && isSingleNumber(f.Ref()) &&
				!slices.Contains(r.Fields, f) {
				return f.Ref()
			}
		}
		return e
	}
	out := *e
	out.Args = nil
	for _, arg := range e.Args {
		out.Args = append(out.Args, r.besideElement(arg, element))
	}
	return &out
}
