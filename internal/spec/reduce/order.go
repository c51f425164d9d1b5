package reduce

import (
	"cmp"
	"slices"

	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
)

func (r *reducer) sortLists() {
	simplerFirst := func(a, b int64) int { return cmp.Compare(complexity(a), complexity(b)) }
	for _, v := range r.variables(func(v *model.Variable) bool { return r.isPlain(v) && v.IsList() }) {
		e, start := edit.ValuesOf(r.Input), int32(0)
		for _, end := range r.Columns[v.ID].Ends {
			slices.SortFunc(e.Column(v)[start:end], simplerFirst)
			start = end
		}
		r.apply(e)
	}
}

func (r *reducer) swapValues() {
	r.pairs(func(first, second edit.Slot) {
		if a, b := r.value(first), r.value(second); first.Of.Kind == second.Of.Kind && complexity(b) < complexity(a) {
			r.apply(edit.ValuesOf(r.Input).Set(first, b).Set(second, a))
		}
	})
}

// swapRows reorders rows, edges, queries and cases.
func (r *reducer) swapRows() {
	for _, l := range r.Spec.Loops() {
		for second := 1; r.Size() <= 4*smallInput && second < r.RowsOf(l).Rows(); second++ {
			for first := 0; first < second && !r.done(); first++ {
				table := r.RowsOf(l)
				rows := make([]int, table.Rows())
				for row := range rows {
					rows[row] = row
				}
				rows[first], rows[second] = second, first
				// Only a valid input is sure to have a structure that the gate can walk.
				if swapped := (&model.Input{Spec: r.Spec, Columns: r.Splice(table, rows)}); swapped.Valid() {
					r.offer(swapped)
				}
			}
		}
	}
}

// swapLabels exchanges two values wherever they stand, which renames vertices and letters.
// If they are indices, the elements that they point to change places as well.
func (r *reducer) swapLabels() {
	if r.Size() > smallInput {
		return
	}
	families := r.families()
	for _, size := range r.variables(r.isSize) {
		isIndex := func(v *model.Variable) bool { return r.isPlain(v) && v.Hi.Mentions(size) }
		families = append(families, r.variables(isIndex))
	}
	for _, family := range families {
		values := r.distinctValues(family)
		// A leaf is nobody's parent, yet it has a label too.
		last := len(values) - 1
		if last >= 0 && 0 < values[last] && values[last] <= smallInput && family[0].Hi.Op != model.OpConstant {
			for label := range values[last] {
				values = append(values, label+1)
			}
			slices.Sort(values)
			values = slices.Compact(values)
		}
		for at, b := range values {
			for _, a := range values[:at] {
				e := r.mapped(family, func(value int64) int64 {
					if value == a || value == b {
						return a + b - value
					}
					return value
				})
				if !r.apply(e) && family[0].Hi.Op == model.OpScalar {
					r.swapElements(e, family[0].Hi.Variable, a, b)
					r.apply(e)
				}
			}
		}
	}
}

// swapElements exchanges two elements, numbered from 1, in every list of that size.
func (r *reducer) swapElements(e edit.Values, size *model.Variable, a, b int64) {
	hasSize := func(v *model.Variable) bool { return v.Length.Mentions(size) && v.FirstIndex.Op == model.OpConstant }
	for _, v := range r.variables(hasSize) {
		start := int32(0)
		for _, end := range r.Columns[v.ID].Ends {
			values, first := e.Column(v)[start:end], v.FirstIndex.Value
			if first <= a && uint64(b-first) < uint64(len(values)) {
				values[a-first], values[b-first] = values[b-first], values[a-first]
			}
			start = end
		}
	}
}
