package constraint

import (
	"fmt"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// outside is a list that shares no value with an earlier one.
type outside struct{ earlier *model.Expr }

func outsideModifiers() []Modifier {
	return []Modifier{against("outside", func(earlier *model.Expr) Sequence { return outside{earlier} })}
}

func (o outside) taken(st *model.State) Taken {
	taken := Taken{}
	for _, value := range st.ValuesOf(o.earlier) {
		taken[value] = arith.Add(value, 1)
	}
	return taken
}

func (o outside) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	taken := o.taken(st)
	at := slices.IndexFunc(values, func(value int64) bool {
		_, isShared := taken[value]
		return isShared
	})
	if at < 0 {
		return 0, ""
	}
	return at, fmt.Sprintf("%s shares the value %s with %s", v.Name, v.Show(values[at]), o.earlier.Variable.Name)
}

func (o outside) Fill(d Draft) bool { return d.Fill() && o.moveAway(d.State, d.List) }

func (o outside) Repair(e Edit) {
	e.Repair()
	o.moveAway(e.State, e.List)
}

func (o outside) moveAway(st *model.State, l model.List) bool {
	v, taken := l.Whole.Of, o.taken(st)
	for at, wanted := range l.Values {
		value, ok := taken.Claim(st.BoundsAt(l, at), wanted)
		if !ok {
			return false
		}
		l.Values[at] = value
		if !v.Distinct {
			delete(taken, value)
		}
	}
	model.SortAs(l.Values, v.Order)
	return true
}
