package constraint

import (
	"fmt"
	"math"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// power allows the powers of this base, from 1 on.
type power int64

func powerModifiers() []Modifier {
	return []Modifier{{
		Keyword: syntax.Keyword{Word: "power", Args: 1},
		Apply: func(v *model.Variable, args Args) bool {
			base := args.Number(args.Written[0])
			if base.Op != model.OpConstant || base.Value < 2 {
				syntax.Fail(args.Written[0].Start(),
					"the base of `power` is a constant of at least 2; write it as in `power 2`")
			}
			v.Rules = append(v.Rules, power(base.Value))
			return holdsIntegers(v)
		},
	}}
}

func (p power) Name() string { return fmt.Sprintf("a power of %d", p) }

func (p power) Allows(value int64) bool {
	below, ok := p.Down(value)
	return ok && below == value
}

func (p power) Up(value int64) (int64, bool) {
	if value <= 1 {
		return 1, true
	}
	below, _ := p.Down(value - 1)
	return arith.CheckedMul(below, int64(p))
}

func (p power) Down(value int64) (int64, bool) {
	found := int64(1)
	for limit := value / int64(p); found <= limit; {
		found *= int64(p)
	}
	return found, value >= 1
}

// Count takes a bound that is not constant at its widest: powers are few even in all of int64.
func (p power) Count(lo, hi *model.Expr) *model.Expr {
	least, most := int64(1), int64(math.MaxInt64)
	if lo.Op == model.OpConstant {
		least = lo.Value
	}
	if hi.Op == model.OpConstant {
		most = hi.Value
	}
	count := int64(0)
	for value, ok := p.Up(least); ok && value <= most; value, ok = arith.CheckedMul(value, int64(p)) {
		count++
	}
	return model.Constant(count)
}
