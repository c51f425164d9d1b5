package constraint

import (
	"fmt"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
	"cfabs/internal/spec/syntax"
)

// holes is a list in which only one value, such as 0 for "missing", may stand twice.
type holes struct{ value *model.Expr }

func holesModifiers() []Modifier {
	return []Modifier{{Keyword: syntax.Keyword{Word: "holes", Args: 1}, Apply: func(v *model.Variable, args Args) bool {
		add(v, holes{args.Number(args.Written[0])})
		return v.IsList() && holdsIntegers(v)
	}}}
}

func (h holes) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	if repeats := h.repeats(st, values); repeats != nil {
		return repeats[0], fmt.Sprintf("%s repeats the value %d", v.Name, values[repeats[0]])
	}
	return 0, ""
}

func (h holes) repeats(st *model.State, values []int64) (places []int) {
	seen, hole := sets.NewSet(len(values)), st.Eval(h.value)
	for at, value := range values {
		if value != hole && !seen.Add(value) {
			places = append(places, at)
		}
	}
	return places
}

// Fill makes a hole of each repeat, or else moves it to a free value, so that lists with no hole come too.
func (h holes) Fill(d Draft) bool {
	if !d.Fill() {
		return false
	}
	if d.Random.Below(2) == 0 {
		make(Taken, len(d.Values)).Separate(d.State, d.List)
	}
	h.punch(d.State, d.Values)
	return true
}

func (h holes) Repair(e Edit) {
	e.Repair()
	h.punch(e.State, e.Values)
}

func (h holes) punch(st *model.State, values []int64) {
	for _, at := range h.repeats(st, values) {
		values[at] = st.Eval(h.value)
	}
}
