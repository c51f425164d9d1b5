package constraint

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// square allows 0, 1, 4, 9 and so on.
type square struct{}

func squareModifiers() []Modifier {
	return []Modifier{word("square", func(v *model.Variable) bool {
		v.Rules = append(v.Rules, square{})
		// The search for a prime square would visit every square in the range.
		return holdsIntegers(v) && !slices.Contains(v.Rules, model.ValueRule(prime{}))
	})}
}

func (square) Name() string { return "a perfect square" }

func (s square) Allows(value int64) bool {
	below, ok := s.Down(value)
	return ok && below == value
}

func (square) Up(value int64) (int64, bool) {
	root := squaresBelow(value)
	return arith.CheckedMul(root, root)
}

func (square) Down(value int64) (int64, bool) {
	if value < 0 {
		return 0, false
	}
	root := arith.SquareRoot(value)
	return root * root, true
}

// Count needs constant bounds, because an expression cannot take a root.
func (square) Count(lo, hi *model.Expr) *model.Expr {
	if lo.Op != model.OpConstant || hi.Op != model.OpConstant {
		return nil
	}
	return model.Constant(max(squaresBelow(arith.Add(hi.Value, 1))-squaresBelow(lo.Value), 0))
}

// squaresBelow counts 0 too, so it is also the root of the next square.
func squaresBelow(value int64) int64 {
	if value <= 0 {
		return 0
	}
	return arith.SquareRoot(value-1) + 1
}
