package arith

import (
	"math"
	"math/bits"
)

// IsPrime is the Miller-Rabin test with bases that make it exact for 64 bits.
func IsPrime(n int64) bool {
	bases := [...]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}
	for _, base := range bases {
		if n%base == 0 {
			return n == base
		}
	}
	if n < 41*41 {
		return n > 1
	}
	needed := len(bases)
	if n < 3_215_031_751 {
		needed = 4
	}
	for _, base := range bases[:needed] {
		if !isStrongProbablePrime(uint64(n), uint64(base)) {
			return false
		}
	}
	return true
}

func isStrongProbablePrime(n, base uint64) bool {
	times := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		_, rest := bits.Div64(high, low, n)
		return rest
	}
	twos := bits.TrailingZeros64(n - 1)
	x := uint64(1)
	for exponent := (n - 1) >> twos; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			x = times(x, base)
		}
		base = times(base, base)
	}
	if x == 1 {
		return true
	}
	for range twos {
		if x == n-1 {
			return true
		}
		x = times(x, x)
	}
	return false
}

// SquareRoot rounds down. Its argument is not negative.
func SquareRoot(n int64) int64 {
	root := uint64(math.Sqrt(float64(n))) + 1
	for root*root > uint64(n) {
		root--
	}
	return int64(root)
}
