package constraint

import (
	"fmt"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// kinds is values of which only so many are different.
type kinds struct{ most *model.Expr }

func kindsModifiers() []Modifier {
	return []Modifier{{Keyword: syntax.Keyword{Word: "kinds", Args: 1}, Apply: func(v *model.Variable, args Args) bool {
		add(v, kinds{args.Number(args.Written[0])})
		return v.IsList() && !v.Indexed()
	}}}
}

func (k kinds) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	seen, most := map[int64]bool{}, st.Eval(k.most)
	for at, value := range values {
		if seen[value] = true; int64(len(seen)) > most {
			return at, fmt.Sprintf("%s has more than %d different values", v.Name, most)
		}
	}
	return 0, ""
}

func (k kinds) Fill(d Draft) bool {
	if !d.Fill() {
		return false
	}
	k.merge(d.State, d.List)
	return true
}

func (k kinds) Repair(e Edit) {
	e.Repair()
	k.merge(e.State, e.List)
}

// merge keeps the values that come first, and puts one of them for each of the others.
func (k kinds) merge(st *model.State, l model.List) {
	most := max(st.Eval(k.most), 1)
	var kept []int64
	standIns := map[int64]int64{}
	for at, value := range l.Values {
		if _, isKnown := standIns[value]; !isKnown {
			if int64(len(kept)) < most {
				kept = append(kept, value)
			}
			standIns[value] = kept[len(standIns)%len(kept)]
		}
		l.Values[at] = standIns[value]
	}
	model.SortAs(l.Values, l.Whole.Of.Order)
}
