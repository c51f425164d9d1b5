package edit

import (
	"slices"

	"cfabs/internal/spec/model"
)

// Values is a copy of an input's values in which a column is duplicated when first changed.
type Values struct{ Columns, original []model.Column }

// ValuesOf begins a change to an input.
func ValuesOf(in *model.Input) Values { return Values{slices.Clone(in.Columns), in.Columns} }

// Column is the variable's values, which may be changed.
func (e Values) Column(v *model.Variable) []int64 {
	values := e.Columns[v.ID].Values
	if len(values) > 0 && &values[0] == &e.original[v.ID].Values[0] {
		e.Columns[v.ID].Values = slices.Clone(values)
	}
	return e.Columns[v.ID].Values
}

// Slot is the place of one value. A change of structure may leave it pointing past its column.
type Slot struct {
	Of *model.Variable
	At int
}

// SlotOf is the place at this index of a variable's column.
func SlotOf(v *model.Variable, at int) Slot { return Slot{v, at} }

// Set does nothing for a slot past its column.
func (e Values) Set(s Slot, value int64) Values {
	if values := e.Column(s.Of); s.At < len(values) {
		values[s.At] = value
	}
	return e
}
