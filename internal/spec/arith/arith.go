// Package arith is integer arithmetic that never overflows: a result that does not fit is the nearest int64.
package arith

import (
	"math"
	"math/bits"
)

// Saturated is the least or the greatest int64.
func Saturated(negative bool) int64 {
	if negative {
		return math.MinInt64
	}
	return math.MaxInt64
}

// CheckedAdd is false when the sum does not fit.
func CheckedAdd(a, b int64) (int64, bool) {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum, true
	}
	return Saturated(b < 0), false
}

// CheckedSub is false when the difference does not fit.
func CheckedSub(a, b int64) (int64, bool) {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference, true
	}
	return Saturated(b > 0), false
}

// CheckedMul is false when the product does not fit.
func CheckedMul(a, b int64) (int64, bool) {
	if high, low := bits.Mul64(Magnitude(a), Magnitude(b)); high == 0 && low <= math.MaxInt64 {
		return a * b, true
	}
	return Saturated((a < 0) != (b < 0)), false
}

// CheckedPow needs an exponent that is not negative.
func CheckedPow(base, exponent int64) (int64, bool) {
	if exponent > 64 {
		exponent = 64 + exponent&1
	}
	result := int64(1)
	for range exponent {
		var fits bool
		if result, fits = CheckedMul(result, base); !fits {
			return Saturated(base < 0 && exponent&1 == 1), false
		}
	}
	return result, true
}

// Add is the nearest int64 to the sum.
func Add(a, b int64) int64 {
	sum, _ := CheckedAdd(a, b)
	return sum
}

// Sub is the nearest int64 to the difference.
func Sub(a, b int64) int64 {
	difference, _ := CheckedSub(a, b)
	return difference
}

// Mul is the nearest int64 to the product.
func Mul(a, b int64) int64 {
	product, _ := CheckedMul(a, b)
	return product
}

// FloorDiv rounds down.
func FloorDiv(a, b int64) int64 {
	if b == -1 {
		return Sub(0, a)
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// FloorMod has the sign of b.
func FloorMod(a, b int64) int64 {
	rest := a % b
	if rest != 0 && (rest < 0) != (b < 0) {
		return rest + b
	}
	return rest
}

// GCD is the greatest common divisor of the magnitudes.
func GCD(a, b int64) int64 {
	x, y := Magnitude(a), Magnitude(b)
	for y != 0 {
		x, y = y, x%y
	}
	return int64(min(x, math.MaxInt64))
}

// Magnitude is the absolute value.
func Magnitude(a int64) uint64 {
	if a < 0 {
		return -uint64(a)
	}
	return uint64(a)
}

// Midpoint rounds down.
func Midpoint(a, b int64) int64 { return a>>1 + b>>1 + a&b&1 }

// PowerOfTen is 10^exponent.
func PowerOfTen(exponent int) int64 {
	power, _ := CheckedPow(10, int64(exponent))
	return power
}

// Mix is the output function of SplitMix64.
func Mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
