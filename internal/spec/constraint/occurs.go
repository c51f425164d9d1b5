package constraint

import (
	"cmp"
	"fmt"

	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// occurs bounds how often each value of the range stands in a list. A bound that is nil is open.
type occurs struct{ least, most *model.Expr }

func occursModifiers() []Modifier {
	modifier := func(text string, with func(times *model.Expr) occurs) Modifier {
		return Modifier{Keyword: syntax.Keyword{Word: text, Args: 1}, Apply: func(v *model.Variable, args Args) bool {
			add(v, with(args.Number(args.Written[0])))
			return v.IsList() && !v.Indexed() && v.Set == nil && v.Rules == nil && v.Kind != model.KindReal
		}}
	}
	return []Modifier{
		modifier("each", func(times *model.Expr) occurs { return occurs{least: times} }),
		modifier("most", func(times *model.Expr) occurs { return occurs{most: times} }),
	}
}

func (o occurs) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	counts, most := map[int64]int64{}, int64(len(values))
	if o.most != nil {
		most = st.Eval(o.most)
	}
	for at, value := range values {
		counts[value]++
		if counts[value] > most {
			return at, fmt.Sprintf("%s has the value %s more than %d times", v.Name, v.Show(value), most)
		}
	}
	if o.least == nil {
		return 0, ""
	}
	// A value that is missing ends this, so it takes no more steps than there are values.
	for value, hi, least := st.Eval(v.Lo), st.Eval(v.Hi), st.Eval(o.least); least > 0 && value <= hi; value++ {
		if counts[value] < least {
			return 0, fmt.Sprintf("%s has too few of the value %s: %d", v.Name, v.Show(value), counts[value])
		}
	}
	return 0, ""
}

func (o occurs) Implies(v *model.Variable, count *model.Expr) []model.Condition {
	if o.least != nil {
		return []model.Condition{atMost(v.Capacity().Times(o.least), count, v.Name+" is too short to hold each value")}
	}
	return []model.Condition{atMost(count, v.Capacity().Times(o.most), v.Name+" has too few values for its length")}
}

func (o occurs) Fill(d Draft) bool {
	return d.Fill() && o.balance(d.State, d.List, d.Dist.Style, d.Random)
}

func (o occurs) Repair(e Edit) {
	e.Repair()
	o.balance(e.State, e.List, draw.Rising, nil)
}

// balance keeps the elements that may stay, and gives the others the values that are short or have room.
func (o occurs) balance(st *model.State, l model.List, style draw.Style, random *draw.Random) bool {
	room := st.Eval(cmp.Or(o.most, o.least))
	counts := map[int64]int64{}
	var spare, wanted []int64
	for at, value := range l.Values {
		if counts[value] < room {
			counts[value]++
		} else {
			spare = append(spare, int64(at))
		}
	}
	for value := l.Whole.Lo; value <= l.Whole.Hi && len(wanted) < len(spare) && room > 0; value++ {
		for ; counts[value] < room && len(wanted) < len(spare); counts[value]++ {
			wanted = append(wanted, value)
		}
	}
	if style != draw.Rising && style != draw.Bottom {
		random.Shuffle(spare)
		random.Shuffle(wanted)
	}
	for i, value := range wanted {
		l.Values[spare[i]] = value
	}
	model.SortAs(l.Values, l.Whole.Of.Order)
	_, fault := o.Check(st, l.Whole.Of, l.Values)
	return fault == ""
}
