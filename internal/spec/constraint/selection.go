package constraint

import (
	"fmt"
	"slices"

	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
)

// rearranged is the values of an earlier list, in any order.
type rearranged struct{ earlier *model.Expr }

// subsequence is some of the values of an earlier list, in their order.
type subsequence struct{ earlier *model.Expr }

func selectionModifiers() []Modifier {
	return []Modifier{
		against("rearranges", func(earlier *model.Expr) Sequence { return rearranged{earlier} }),
		against("subsequence", func(earlier *model.Expr) Sequence { return subsequence{earlier} }),
	}
}

// align swaps each value that the earlier list has no more of for one that is left over. It gives
// the first place that it changed, or -1. The lists must be equally long.
func (r rearranged) align(st *model.State, values []int64) int {
	other, left := st.ValuesOf(r.earlier), map[int64]int{}
	for _, value := range other {
		left[value]++
	}
	var strange []int
	for at, value := range values {
		if left[value] == 0 {
			strange = append(strange, at)
		} else {
			left[value]--
		}
	}
	if strange == nil {
		return -1
	}
	first := strange[0]
	for _, value := range other {
		if left[value] > 0 {
			left[value]--
			values[strange[0]], strange = value, strange[1:]
		}
	}
	return first
}

func (r rearranged) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	name := r.earlier.Variable.Name
	if len(values) != len(st.ValuesOf(r.earlier)) {
		return 0, v.Name + " is not as long as " + name
	}
	if at := r.align(st, slices.Clone(values)); at >= 0 {
		return at, fmt.Sprintf("%s has the value %s more often than %s", v.Name, v.Show(values[at]), name)
	}
	return 0, ""
}

func (r rearranged) Fill(d Draft) bool {
	other := d.State.ValuesOf(r.earlier)
	copy(d.Values, other)
	if d.Dist.Style == draw.Rising || d.Dist.Style == draw.Falling {
		slices.Sort(d.Values)
	}
	arrange(d)
	model.SortAs(d.Values, d.Whole.Of.Order)
	return len(other) == len(d.Values)
}

func (r rearranged) Repair(e Edit) {
	e.Repair()
	if len(e.Values) == len(e.State.ValuesOf(r.earlier)) {
		r.align(e.State, e.Values)
		model.SortAs(e.Values, e.Whole.Of.Order)
	}
}

func (s subsequence) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	rest := st.ValuesOf(s.earlier)
	for at, value := range values {
		found := slices.Index(rest, value)
		if found < 0 {
			return at, v.Name + " is no subsequence of " + s.earlier.Variable.Name
		}
		rest = rest[found+1:]
	}
	return 0, ""
}

func (s subsequence) Implies(v *model.Variable, count *model.Expr) []model.Condition {
	if other := s.earlier.Variable; s.earlier.Over == nil {
		return []model.Condition{atMost(count, other.Length, v.Name+" is longer than "+other.Name)}
	}
	return nil
}

func (s subsequence) Fill(d Draft) bool {
	other, at := d.State.ValuesOf(s.earlier), 0
	for passed, value := range other {
		if d.Random.Below(len(other)-passed) < len(d.Values)-at {
			d.Values[at] = value
			at++
		}
	}
	return at == len(d.Values)
}

// Repair keeps each value that can still be found while room is left for those after it.
func (s subsequence) Repair(e Edit) {
	e.Repair()
	rest := e.State.ValuesOf(s.earlier)
	if len(rest) < len(e.Values) {
		return
	}
	const reach = 1000 // keeps a long list linear
	for at, value := range e.Values {
		spare := len(rest) - (len(e.Values) - at)
		found := max(slices.Index(rest[:min(spare, reach)+1], value), 0)
		e.Values[at], rest = rest[found], rest[found+1:]
	}
}
