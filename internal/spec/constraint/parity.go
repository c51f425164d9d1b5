package constraint

import (
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// parity allows the numbers with this remainder by two.
type parity int64

const (
	even parity = iota
	odd
)

func parityModifiers() []Modifier {
	return []Modifier{word("odd", odd.apply), word("even", even.apply)}
}

func (p parity) apply(v *model.Variable) bool {
	applies := holdsIntegers(v) && v.Step == 0
	v.Rules, v.Step = append(v.Rules, p), 2
	return applies
}

func (p parity) Name() string { return [...]string{"even", "odd"}[p] }

func (p parity) Allows(value int64) bool { return value&1 == int64(p) }

func (p parity) Up(value int64) (int64, bool) { return arith.CheckedAdd(value, value&1^int64(p)) }

func (p parity) Down(value int64) (int64, bool) { return arith.CheckedSub(value, value&1^int64(p)) }

func (p parity) Count(lo, hi *model.Expr) *model.Expr {
	half := func(e *model.Expr) *model.Expr { return model.Binary(model.OpDiv, e, model.Constant(2)) }
	if p == odd {
		return model.Binary(model.OpSub, half(hi.Plus(1)), half(lo))
	}
	return model.Binary(model.OpSub, half(hi), half(lo.Plus(-1)))
}
