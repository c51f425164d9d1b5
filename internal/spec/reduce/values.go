package reduce

import (
	"cmp"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
)

// simplifyRuns gives whole runs of a column the simplest value, halving their width.
func (r *reducer) simplifyRuns() {
	const mostRuns = 16
	for _, v := range r.variables(r.isPlain) {
		length, simplest := len(r.Columns[v.ID].Values), r.simplest(v)
		differs := func(value int64) bool { return value != simplest }
		for width, refusals := length, 0; width > 1 && refusals < mostRuns; width = (width + 1) / 2 {
			refusals = 0
			for from := 0; from < length && refusals < mostRuns && !r.done(); from += width {
				values := r.Columns[v.ID].Values
				to := min(from+width, len(values))
				if from >= to || !slices.ContainsFunc(values[from:to], differs) {
					continue
				}
				e := edit.ValuesOf(r.Input)
				for at := from; at < to; at++ {
					e.Set(edit.SlotOf(v, at), simplest)
				}
				if !r.apply(e) {
					refusals++
				}
			}
		}
	}
}

// families groups the variables whose values a solution is likely to compare: all
// numbers, all letters, and each variable alone.
func (r *reducer) families() [][]*model.Variable {
	var families [][]*model.Variable
	for _, k := range [...]model.Kind{model.KindInteger, model.KindLetter} {
		if family := r.variables(func(v *model.Variable) bool { return r.isPlain(v) && v.Kind == k }); len(family) > 1 {
			families = append(families, family)
		}
	}
	for _, v := range r.variables(r.isPlain) {
		families = append(families, []*model.Variable{v})
	}
	return families
}

// distinctValues is sorted.
func (r *reducer) distinctValues(family []*model.Variable) []int64 {
	var values []int64
	for _, v := range family {
		values = append(values, r.Columns[v.ID].Values...)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func (r *reducer) mapped(family []*model.Variable, change func(int64) int64) edit.Values {
	e := edit.ValuesOf(r.Input)
	for _, v := range family {
		values := e.Column(v)
		for at, value := range values {
			values[at] = change(value)
		}
	}
	return e
}

// compressValues keeps only the order of the values, or else only their differences.
func (r *reducer) compressValues() {
	for _, family := range r.families() {
		values, simplest := r.distinctValues(family), r.simplest(family[0])
		if len(values) < 2 || r.done() {
			continue
		}
		zero, hasZero := slices.BinarySearch(values, 0)
		r.apply(r.mapped(family, func(value int64) int64 {
			rank, _ := slices.BinarySearch(values, value)
			if value > 0 && !hasZero && simplest == 0 {
				rank++
			}
			return simplest + int64(rank-zero)
		}))
		values = r.distinctValues(family)
		if len(values) > 0 && values[0] > simplest {
			least := values[0]
			r.lower(family[0], least, func(wanted int64) bool {
				shift := least - wanted
				if !r.apply(r.mapped(family, func(value int64) int64 { return value - shift })) {
					return false
				}
				least = wanted
				return true
			})
		}
	}
}

// lower moves a value of v towards the simplest. A few probes come before the binary search, so that
// a value that cannot move costs little.
func (r *reducer) lower(v *model.Variable, value int64, set func(int64) bool) {
	target := r.simplest(v)
	if value == target || r.done() {
		return
	}
	step := int64(cmp.Compare(value, target))
	distance := arith.Magnitude(arith.Sub(value, target))
	for offset := range int64(min(distance, 4)) {
		if set(target+offset*step) || step < 0 && offset > 0 && target == 0 && set(offset) {
			return
		}
	}
	for _, probe := range [...]int64{arith.Midpoint(value, target), value - step, value - 2*step} {
		if distance > 4 && set(probe) {
			r.gate.Lower(probe, target, set)
			return
		}
	}
	// Repair rounds up, so a probe in the gap below a value only gives that value back.
	if next, ok := v.Within(target, value).Down(value - 1); step > 0 && ok && value-next > 2 && set(next) {
		r.gate.Lower(next, target, set)
		return
	}
	if value < 0 {
		set(-value)
	}
}

func (r *reducer) lowerEqualValues() {
	for _, family := range r.families() {
		values := r.distinctValues(family)
		if len(values) > smallInput {
			continue
		}
		for _, value := range values {
			r.lower(family[0], value, func(wanted int64) bool {
				accepted := r.apply(r.mapped(family, func(other int64) int64 {
					if other == value {
						return wanted
					}
					return other
				}))
				if accepted {
					value = wanted
				}
				return accepted
			})
		}
	}
}

func (r *reducer) lowerEachValue() {
	for _, s := range r.slots() {
		r.lower(s.Of, r.value(s), func(wanted int64) bool {
			return !r.done() && r.apply(edit.ValuesOf(r.Input).Set(s, wanted))
		})
	}
}

// pairs visits each pair of values of a small input, the earlier one first.
func (r *reducer) pairs(visit func(first, second edit.Slot)) {
	if r.Size() > smallInput {
		return
	}
	slots := r.slots()
	for at, first := range slots {
		for _, second := range slots[at+1:] {
			if !r.done() {
				visit(first, second)
			}
		}
	}
}

// tradeValues lowers a value at the expense of a later one, or together with it.
func (r *reducer) tradeValues() {
	r.pairs(func(first, second edit.Slot) {
		extent := r.plan.Info[second.Of.ID].Extent
		for _, follow := range [...]func(other, change int64) int64{
			arith.Sub,
			arith.Add,
			func(int64, int64) int64 { return extent.Hi },
			func(int64, int64) int64 { return extent.Lo },
		} {
			value, other, target := r.value(first), r.value(second), r.simplest(first.Of)
			set := func(wanted int64) bool {
				return r.apply(edit.ValuesOf(r.Input).Set(first, wanted).Set(second, follow(other, wanted-value)))
			}
			if probe := value - int64(cmp.Compare(value, target)); value != target && set(probe) {
				r.gate.Lower(probe, target, set)
			}
		}
	})
}
