package constraint

import (
	"math"
	"math/bits"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// prime allows the prime numbers.
type prime struct{}

func primeModifiers() []Modifier {
	return []Modifier{word("prime", func(v *model.Variable) bool {
		// The search for a second even prime would never end.
		if v.Set == nil && slices.Contains(v.Rules, model.ValueRule(even)) {
			v.Set = []int64{2}
		}
		v.Rules = append(v.Rules, prime{})
		return holdsIntegers(v)
	})}
}

func (prime) Name() string { return "prime" }

func (prime) Allows(value int64) bool { return arith.IsPrime(value) }

func (prime) Up(value int64) (int64, bool) {
	for value = max(value, 2); value < math.MaxInt64; value++ {
		if arith.IsPrime(value) {
			return value, true
		}
	}
	return 0, false
}

func (prime) Down(value int64) (int64, bool) {
	for ; value >= 2; value-- {
		if arith.IsPrime(value) {
			return value, true
		}
	}
	return 0, false
}

// Count is a little under what the density of the primes, 1/ln(hi), gives.
func (prime) Count(lo, hi *model.Expr) *model.Expr {
	if lo.Op != model.OpConstant || hi.Op != model.OpConstant {
		return nil
	}
	width := arith.Add(arith.Sub(hi.Value, lo.Value), 1)
	return model.Constant(width / 5 * 7 / int64(bits.Len64(arith.Magnitude(hi.Value))+1))
}
