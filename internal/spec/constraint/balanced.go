package constraint

import (
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// balanced is a bracket sequence, in which the first letter opens and the second closes.
type balanced struct{}

func balancedModifiers() []Modifier {
	return []Modifier{word("balanced", func(v *model.Variable) bool {
		if v.Kind != model.KindLetter || len(v.Symbols) != 2 {
			return false
		}
		if v.Hi.Op != model.OpConstant || v.Hi.Value != 1 {
			syntax.Fail(v.At, "a balanced string needs both its letters; remove `first`")
		}
		add(v, balanced{})
		v.LengthStep = 2
		return true
	})}
}

func (balanced) Check(_ *model.State, v *model.Variable, values []int64) (int, string) {
	depth := int64(0)
	for at, value := range values {
		depth += 1 - 2*value
		if depth < 0 || depth > int64(len(values)-1-at) {
			return at, v.Name + " is not balanced"
		}
	}
	return 0, ""
}

func (balanced) Implies(_ *model.Variable, count *model.Expr) []model.Condition {
	return []model.Condition{atMost(count.Mod(2), model.Constant(0), "a balanced string has an even length")}
}

func (balanced) Fill(d Draft) bool {
	values, depth := d.Values, 0
	for at := range values {
		left := len(values) - at
		var opens bool
		switch d.Dist.Style {
		case draw.Top, draw.Rising:
			opens = true
		case draw.Bottom:
		case draw.Periodic:
			opens = at%4 < 2
		default:
			// These odds make every balanced string equally likely.
			opens = d.Random.Below(2*left*(depth+1)) < (depth+2)*(left-depth)
		}
		values[at] = 1
		if depth == 0 || opens && depth < left {
			values[at] = 0
		}
		depth += 1 - 2*int(values[at])
	}
	return len(values)%2 == 0
}

// Repair turns round each bracket that could not be matched.
func (balanced) Repair(e Edit) {
	brackets, depth := e.Values, 0
	for at := range brackets {
		if depth == 0 {
			brackets[at] = 0
		} else if depth >= len(brackets)-at {
			brackets[at] = 1
		}
		depth += 1 - 2*int(brackets[at])
	}
	e.Relabelled = true
	e.Repair()
}
