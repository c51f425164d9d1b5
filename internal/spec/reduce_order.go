package spec

import (
	"cmp"
	"slices"
)

func (r *reducer) sortLists() {
	for _, v := range r.variables(func(v *variable) bool { return r.isPlain(v) && v.isList() }) {
		e, start := r.newEdit(), int32(0)
		for _, end := range r.columns[v.id].ends {
			slices.SortFunc(e.column(v)[start:end], func(a, b int64) int { return cmp.Compare(complexity(a), complexity(b)) })
			start = end
		}
		r.apply(e)
	}
}

func (r *reducer) swapValues() {
	r.pairs(func(first, second slot) {
		if a, b := r.value(first), r.value(second); first.of.kind == second.of.kind && complexity(b) < complexity(a) {
			r.apply(r.newEdit().set(first, b).set(second, a))
		}
	})
}

// swapRows reorders rows, edges, queries and cases.
func (r *reducer) swapRows() {
	for _, l := range r.spec.loops() {
		for second := 1; r.size() <= 4*smallInput && second < r.rowsOf(l).rows(); second++ {
			for first := 0; first < second && !r.done(); first++ {
				table := r.rowsOf(l)
				rows := make([]int, table.rows())
				for row := range rows {
					rows[row] = row
				}
				rows[first], rows[second] = second, first
				// Only a valid input is sure to have a structure that the gate can walk.
				if swapped := (&Input{spec: r.spec, columns: r.splice(table, rows)}); swapped.Valid() {
					r.offer(swapped)
				}
			}
		}
	}
}

// swapLabels exchanges two values wherever they stand, which renames vertices and letters.
// If they are indices, the elements that they point to change places as well.
func (r *reducer) swapLabels() {
	if r.size() > smallInput {
		return
	}
	families := r.families()
	for _, size := range r.variables(r.isSize) {
		families = append(families, r.variables(func(v *variable) bool { return r.isPlain(v) && v.hi.mentions(size) }))
	}
	for _, family := range families {
		values := r.distinctValues(family)
		// A leaf is nobody's parent, yet it has a label too.
		if last := len(values) - 1; last >= 0 && 0 < values[last] && values[last] <= smallInput && family[0].hi.op != opConstant {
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
				if !r.apply(e) && family[0].hi.op == opScalar {
					r.swapElements(e, family[0].hi.variable, a, b)
					r.apply(e)
				}
			}
		}
	}
}

// swapElements exchanges two elements, numbered from 1, in every list of that size.
func (r *reducer) swapElements(e edit, size *variable, a, b int64) {
	for _, v := range r.variables(func(v *variable) bool { return v.length.mentions(size) && v.firstIndex.op == opConstant }) {
		start := int32(0)
		for _, end := range r.columns[v.id].ends {
			values, first := e.column(v)[start:end], v.firstIndex.value
			if first <= a && uint64(b-first) < uint64(len(values)) {
				values[a-first], values[b-first] = values[b-first], values[a-first]
			}
			start = end
		}
	}
}
