package constraint

import (
	"slices"

	"cfabs/internal/spec/model"
)

// lexical is a list that differs from an earlier one, and perhaps must come after it in a dictionary.
type lexical struct {
	earlier *model.Expr
	isAfter bool
}

func lexicalModifiers() []Modifier {
	return []Modifier{
		against("after", func(earlier *model.Expr) Sequence { return lexical{earlier, true} }),
		against("unlike", func(earlier *model.Expr) Sequence { return lexical{earlier, false} }),
	}
}

func (l lexical) holds(st *model.State, values []int64) bool {
	order := slices.Compare(values, st.ValuesOf(l.earlier))
	return order > 0 || order < 0 && !l.isAfter
}

func (l lexical) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	switch {
	case l.holds(st, values):
		return 0, ""
	case l.isAfter:
		return 0, v.Name + " does not come after " + l.earlier.Variable.Name
	}
	return 0, v.Name + " is the same as " + l.earlier.Variable.Name
}

func (l lexical) Fill(d Draft) bool {
	if !d.Fill() {
		return false
	}
	return l.holds(d.State, d.Values) || l.branchOff(d.State, d.List, d.Random.Below(len(d.Values)))
}

func (l lexical) Repair(e Edit) {
	e.Repair()
	if !l.holds(e.State, e.Values) {
		l.branchOff(e.State, e.List, len(e.Values)-1)
	}
}

// branchOff follows the earlier list up to a place, or to the nearest one that will do, and differs there.
func (l lexical) branchOff(st *model.State, list model.List, wanted int) bool {
	other := st.ValuesOf(l.earlier)
	shared := min(len(other), len(list.Values))
	for step := range shared {
		at := (min(wanted, shared-1) - step + shared) % shared
		value, ok := st.BoundsAt(list, at).Up(other[at] + 1)
		if !ok && !l.isAfter {
			value, ok = st.BoundsAt(list, at).Down(other[at] - 1)
		}
		if ok {
			copy(list.Values, other[:at])
			list.Values[at] = value
			return true
		}
	}
	copy(list.Values, other)
	return len(list.Values) > len(other)
}
