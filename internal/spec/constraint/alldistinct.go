package constraint

import "cfabs/internal/spec/model"

// allDistinct is the arrays of a repeat, with no value twice in all of them. The reader checks that
// when the repeat ends, for a variable with the trait AllDistinct.
type allDistinct struct{ distinct }

func allDistinctModifiers() []Modifier {
	return []Modifier{word("all-distinct", func(v *model.Variable) bool {
		if !v.IsList() {
			return makeDistinct(v)
		}
		add(v, allDistinct{})
		v.Distinct, v.AllDistinct = true, true
		return v.Kind != model.KindLetter
	})}
}

func (allDistinct) Fill(d Draft) bool {
	v := d.Whole.Of
	if v.Order == model.AnyOrder && !d.Draw(d.List, d.Dist) || v.Order != model.AnyOrder && !d.Fill() {
		return false
	}
	ok := d.Taken(v).Separate(d.State, d.List)
	model.SortAs(d.Values, v.Order)
	return ok
}
