package spec

import (
	"math"
	"math/bits"
)

// The checked operations return the nearest int64 and false when the result does not fit.

func saturated(negative bool) int64 {
	if negative {
		return math.MinInt64
	}
	return math.MaxInt64
}

func checkedAdd(a, b int64) (int64, bool) {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum, true
	}
	return saturated(b < 0), false
}

func checkedSub(a, b int64) (int64, bool) {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference, true
	}
	return saturated(b > 0), false
}

func checkedMul(a, b int64) (int64, bool) {
	if high, low := bits.Mul64(magnitude(a), magnitude(b)); high == 0 && low <= math.MaxInt64 {
		return a * b, true
	}
	return saturated((a < 0) != (b < 0)), false
}

// checkedPow needs an exponent that is not negative.
func checkedPow(base, exponent int64) (int64, bool) {
	if exponent > 64 {
		exponent = 64 + exponent&1
	}
	result := int64(1)
	for range exponent {
		var fits bool
		if result, fits = checkedMul(result, base); !fits {
			return saturated(base < 0 && exponent&1 == 1), false
		}
	}
	return result, true
}

func clampedAdd(a, b int64) int64 {
	sum, _ := checkedAdd(a, b)
	return sum
}

func clampedSub(a, b int64) int64 {
	difference, _ := checkedSub(a, b)
	return difference
}

func clampedMul(a, b int64) int64 {
	product, _ := checkedMul(a, b)
	return product
}

func floorDiv(a, b int64) int64 {
	if b == -1 {
		return clampedSub(0, a)
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// floorMod has the sign of b.
func floorMod(a, b int64) int64 {
	rest := a % b
	if rest != 0 && (rest < 0) != (b < 0) {
		return rest + b
	}
	return rest
}

func gcd(a, b int64) int64 {
	x, y := magnitude(a), magnitude(b)
	for y != 0 {
		x, y = y, x%y
	}
	return int64(min(x, math.MaxInt64))
}

func magnitude(a int64) uint64 {
	if a < 0 {
		return -uint64(a)
	}
	return uint64(a)
}

func midpoint(a, b int64) int64 { return a>>1 + b>>1 + a&b&1 }

func powerOfTen(exponent int) int64 {
	power, _ := checkedPow(10, int64(exponent))
	return power
}

// isPrime is the Miller-Rabin test with bases that make it exact for 64 bits.
func isPrime(n int64) bool {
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
