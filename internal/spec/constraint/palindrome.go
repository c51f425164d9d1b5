package constraint

import (
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// palindrome is a list that reads the same from both ends.
type palindrome struct{}

func palindromeModifiers() []Modifier {
	return []Modifier{word("palindrome", func(v *model.Variable) bool {
		if !v.IsList() {
			syntax.Fail(v.At, "only a string or an array can be a palindrome; remove the modifier")
		}
		add(v, palindrome{})
		return true
	})}
}

func (palindrome) Check(_ *model.State, v *model.Variable, values []int64) (int, string) {
	for at, value := range values {
		if value != values[len(values)-1-at] {
			return at, v.Name + " is not a palindrome"
		}
	}
	return 0, ""
}

func (palindrome) Implies(v *model.Variable, count *model.Expr) []model.Condition {
	if !v.Distinct {
		return nil
	}
	return []model.Condition{atMost(count, model.Constant(1), "a palindrome repeats its values")}
}

func (palindrome) Fill(d Draft) bool {
	ok := d.Fill()
	mirror(d.Values)
	return ok
}

func (palindrome) Repair(e Edit) {
	e.Repair()
	mirror(e.Values)
}

func (palindrome) Follow(l model.List, at int, _ int64) { l.Values[len(l.Values)-1-at] = l.Values[at] }

func mirror(values []int64) {
	for at := range len(values) / 2 {
		values[len(values)-1-at] = values[at]
	}
}
