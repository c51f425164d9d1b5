// Package mutate makes small legal changes to an input.
package mutate

import (
	"context"
	"slices"
	"strconv"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Input is a valid input that differs a little from a valid one and keeps the shapes. It is nil if none is found.
func Input(ctx context.Context, p *plan.Plan, in *model.Input, seed uint64, shapes Shapes) *model.Input {
	const mostTries, fewestTries, valuesInAll = 100, 8, 1 << 20
	m := mutator{Random: draw.NewRandom(seed), plan: p}
	for try := range min(max(valuesInAll/(in.Size()+1), fewestTries), mostTries) {
		if ctx.Err() != nil {
			break
		}
		changed := m.change(in)
		// A sum, or a relation between two values, can only be kept by a second change.
		if try%2 == 1 {
			changed = m.change(changed)
		}
		if !slices.EqualFunc(changed.Columns, in.Columns, sameValues) && changed.Valid() && shapes.Hold(changed) {
			return changed
		}
	}
	return nil
}

func sameValues(a, b model.Column) bool { return slices.Equal(a.Values, b.Values) }

type mutator struct {
	draw.Random
	plan *plan.Plan
}

// change picks a variable, each as likely as another, and one of its values.
func (m *mutator) change(in *model.Input) *model.Input {
	open := slices.DeleteFunc(slices.Clone(m.plan.Vars), func(v *model.Variable) bool {
		info := &m.plan.Info[v.ID]
		return v == m.plan.CaseCount || v.Hidden && !info.Sizing || info.Extent.Lo == info.Extent.Hi ||
			len(in.Columns[v.ID].Values) == 0
	})
	if len(open) == 0 {
		return in
	}
	v := open[m.Below(len(open))]
	slot := edit.SlotOf(v, m.Below(len(in.Columns[v.ID].Values)))
	if m.plan.Info[v.ID].Sizing && !v.IsList() {
		return m.resize(in, slot)
	}
	values := edit.ValuesOf(in)
	m.changeValue(values, slot)
	return edit.Rewrite(m.plan, in, values.Columns, edit.Cut{})
}

// resize deletes an element or a row, or doubles one, which it then often changes.
func (m *mutator) resize(in *model.Input, size edit.Slot) *model.Input {
	length := in.Columns[size.Of.ID].Values[size.At]
	c := edit.Cut{Of: size.Of, Occurrence: size.At, Width: m.plan.UnitOf(size.Of)}
	c.From = m.Between(0, max(length-c.Width, 0))
	if m.OneIn(2) {
		c.Renumber = m.OneIn(2)
		return edit.Rewrite(m.plan, in, in.Columns, c)
	}
	c.Width = -c.Width
	grown := edit.Rewrite(m.plan, in, in.Columns, c)
	values := edit.ValuesOf(grown)
	for _, v := range m.dataOf(size.Of) {
		if v.Distinct || m.OneIn(2) {
			if at := firstDifference(in.Columns[v.ID].Values, grown.Columns[v.ID].Values); at >= 0 {
				m.changeValue(values, edit.SlotOf(v, at))
			}
		}
	}
	return edit.Rewrite(m.plan, grown, values.Columns, edit.Cut{})
}

// dataOf lists the lists and the columns that are as long as a size says.
func (m *mutator) dataOf(size *model.Variable) []*model.Variable {
	return slices.DeleteFunc(slices.Clone(m.plan.Vars), func(v *model.Variable) bool {
		sized := v.IsList() && v.Length.Is(size) || !v.IsList() && v.Loop != nil && v.Loop.Count.Is(size)
		return !sized || m.plan.Info[v.ID].Sizing || v.Hidden
	})
}

// firstDifference is where longer got its new value, and -1 if it has none.
func firstDifference(shorter, longer []int64) int {
	for at, value := range longer {
		if at == len(shorter) || shorter[at] != value {
			return at
		}
	}
	return -1
}

func (m *mutator) changeValue(values edit.Values, s edit.Slot) {
	v := s.Of
	list, at := around(values, s)
	extent := m.plan.Info[v.ID].Extent
	d := v.Within(extent.Lo, extent.Hi)
	old, other := list[at], m.Below(len(list))
	step := m.Between(0, 1)*2 - 1
	value := arith.Add(old, step)
	switch m.Below(8) {
	case 0, 1:
		list[at], list[other] = list[other], old
		return
	case 2:
		value = list[other]
	case 3: // the sum stays
		list[other] = d.Fit(arith.Sub(list[other], step))
	case 4:
		value = m.Between(slices.Min(list), slices.Max(list))
	case 5:
		reach := int64(min(arith.Magnitude(old), 1<<61)) + 3
		value = m.Between(max(d.Lo, arith.Sub(old, reach)), min(d.Hi, arith.Add(old, reach)))
	case 6:
		if old >= 10 {
			value = m.changeDigits(old)
		}
	}
	if lower, ok := d.Down(value); ok && value < old {
		value = lower
	}
	if v.IsList() {
		constraint.Assign(model.List{Values: list, Whole: d}, at, d.Fit(value))
	} else {
		list[at] = d.Fit(value)
	}
}

// changeDigits drops a digit, copies one to another place, or both, for an answer that hangs on how a number is spelt.
func (m *mutator) changeDigits(value int64) int64 {
	digits := strconv.AppendInt(nil, value, 10)
	digit, at := digits[m.Below(len(digits))], m.Below(len(digits))
	switch m.Below(3) {
	case 0:
		digits = slices.Delete(digits, at, at+1)
	case 1:
		digits = slices.Insert(digits, m.Below(len(digits)+1), digit)
	default:
		digits[at] = digit
	}
	changed, _ := strconv.ParseInt(string(digits), 10, 64) // too large a one comes back as the largest
	return changed
}

// around is the list that holds a slot, or the whole column of a single value, with the slot's place in it.
func around(values edit.Values, s edit.Slot) (list []int64, at int) {
	list, ends := values.Column(s.Of), values.Columns[s.Of.ID].Ends
	if !s.Of.IsList() {
		return list, s.At
	}
	occurrence, _ := slices.BinarySearch(ends, int32(s.At+1))
	from := 0
	if occurrence > 0 {
		from = int(ends[occurrence-1])
	}
	return list[from:ends[occurrence]], s.At - from
}
