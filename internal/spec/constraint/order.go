package constraint

import (
	"cmp"
	"fmt"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
)

// sorted is values in the variable's Order. If they must also differ, distinct follows it.
type sorted struct{}

func orderModifiers() []Modifier {
	modifier := func(text string, order model.Order, strict bool) Modifier {
		return word(text, func(v *model.Variable) bool {
			before := v.Order
			add(v, sorted{})
			v.Order, v.Positional = order, true
			if strict {
				makeDistinct(v)
			}
			return before == model.AnyOrder || before == order
		})
	}
	return []Modifier{
		modifier("sorted", model.Ascending, false),
		modifier("nondecreasing", model.Ascending, false),
		modifier("increasing", model.Ascending, true),
		modifier("nonincreasing", model.Descending, false),
		modifier("decreasing", model.Descending, true),
	}
}

func (sorted) Check(_ *model.State, v *model.Variable, values []int64) (int, string) {
	for at := 1; at < len(values); at++ {
		if values[at] != values[at-1] && (values[at] < values[at-1]) == (v.Order == model.Ascending) {
			return at, fmt.Sprintf("%s is out of order: %s comes after %s",
				v.Name, v.Show(values[at]), v.Show(values[at-1]))
		}
	}
	return 0, ""
}

func (sorted) Fill(d Draft) bool {
	dist := d.Dist
	if len(d.Values) > 256 && (dist.Style == draw.Uniform || dist.Style == draw.Falling) {
		dist.Style = draw.Rising // as good as sorting, in linear time
	}
	if !d.Draw(d.List, dist) {
		return false
	}
	model.SortAs(d.Values, cmp.Or(d.Whole.Of.Order, model.Ascending))
	return spread(d.State, d.List)
}

func (sorted) Repair(e Edit) {
	e.Repair()
	model.SortAs(e.Values, e.Whole.Of.Order)
}

func (sorted) Follow(l model.List, at int, _ int64) {
	v, value := l.Whole.Of, l.Values[at]
	step := v.LeastGap()
	if v.Order == model.Descending {
		step = -step
	}
	for other := range l.Values {
		limit := arith.Add(value, step*int64(other-at))
		if (other < at) == (v.Order == model.Ascending) {
			l.Values[other] = min(l.Values[other], limit)
		} else {
			l.Values[other] = max(l.Values[other], limit)
		}
	}
}

// spread pushes sorted values into their bounds and, if they must differ, apart: first
// upwards, then back down from the top.
func spread(st *model.State, l model.List) bool {
	v, last := l.Whole.Of, len(l.Values)-1
	gap := v.LeastGap()
	nth := func(rank int) int {
		if v.Order == model.Descending {
			return last - rank
		}
		return rank
	}
	for rank := range l.Values {
		d, value := st.BoundsAt(l, nth(rank)), l.Values[nth(rank)]
		if rank > 0 {
			value = max(value, arith.Add(l.Values[nth(rank-1)], gap))
		}
		l.Values[nth(rank)], _ = d.Nearest(value)
	}
	for rank := last - 1; rank >= 0; rank-- {
		if most := arith.Sub(l.Values[nth(rank+1)], gap); l.Values[nth(rank)] > most {
			var ok bool
			if l.Values[nth(rank)], ok = st.BoundsAt(l, nth(rank)).Down(most); !ok {
				return false
			}
		}
	}
	return true
}
