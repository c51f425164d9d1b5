package model

import (
	"math"
	"slices"
)

// List is values to fill or repair: an array, a string, or a column.
type List struct {
	Values   []int64
	Whole    Domain
	Position *int64 // the index or row that the bounds depend on; nil if they do not
	first    int64
}

// BoundsAt is the domain of one element.
func (st *State) BoundsAt(l List, at int) Domain {
	if l.Position == nil {
		return l.Whole
	}
	*l.Position = l.first + int64(at)
	d := st.bounds(l.Whole.Of)
	return Domain{d.Of, max(d.Lo, l.Whole.Lo), min(d.Hi, l.Whole.Hi)}
}

// ListOf gives the values of an array or a string their bounds.
func (st *State) ListOf(v *Variable, values []int64) List {
	if !v.Indexed() {
		return List{Values: values, Whole: st.bounds(v)}
	}
	return List{values, Domain{v, math.MinInt64, math.MaxInt64}, &st.Index, st.Eval(v.FirstIndex)}
}

// SortAs does nothing for AnyOrder.
func SortAs(values []int64, o Order) {
	if o != AnyOrder {
		slices.Sort(values)
	}
	if o == Descending {
		slices.Reverse(values)
	}
}

// ColumnList gives the values that a single value takes in the rows of its loop their bounds.
func (st *State) ColumnList(v *Variable, values []int64, whole Domain) List {
	column := List{Values: values, Whole: whole, first: 1}
	usesRow := func(e *Expr) bool { return e.Op == OpRow && e.Loop == v.Loop }
	if v.Lo.Contains(usesRow) || v.Hi.Contains(usesRow) {
		column.Position = &st.Rows[v.Loop.NestingDepth]
	}
	return column
}
