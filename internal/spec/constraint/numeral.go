package constraint

import "cfabs/internal/spec/model"

// numeral is the digits of a positive number, of which the first is not zero.
type numeral struct{}

func numeralModifiers() []Modifier {
	m := word("digits", func(v *model.Variable) bool {
		add(v, numeral{})
		v.Numeral = true
		return true
	})
	m.Implied = true
	return []Modifier{m}
}

func (numeral) Check(_ *model.State, v *model.Variable, values []int64) (int, string) {
	if len(values) > 0 && values[0] == 0 {
		return 0, v.Name + " starts with a zero"
	}
	return 0, ""
}

func (numeral) Fill(d Draft) bool {
	ok := d.Fill()
	d.Values[0] = max(d.Values[0], 1)
	return ok
}

func (numeral) Repair(e Edit) { e.Repair() }
