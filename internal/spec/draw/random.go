// Package draw has the random numbers of generation, and the patterns that values are drawn in.
package draw

import (
	"math/bits"

	"cfabs/internal/spec/arith"
)

// Random is SplitMix64. It is written out so that a seed means the same input in every Go release.
type Random struct{ position uint64 }

// NewRandom starts the sequence of a seed.
func NewRandom(seed uint64) Random { return Random{arith.Mix(seed)} }

// Next is any 64 bits.
func (r *Random) Next() uint64 {
	r.position += 0x9e3779b97f4a7c15
	return arith.Mix(r.position)
}

// Below is one of 0..n-1.
func (r *Random) Below(n int) int { return int(scale(r.Next(), 0, int64(n-1))) }

// Between includes both ends.
func (r *Random) Between(lo, hi int64) int64 { return scale(r.Next(), lo, hi) }

// OneIn is true once in n times.
func (r *Random) OneIn(n int) bool { return r.Below(n) == 0 }

// Offset is at most width, and as likely to have few digits as many.
func (r *Random) Offset(width uint64) uint64 {
	if width == 0 {
		return 0
	}
	return min(r.Next()>>(63-r.Below(bits.Len64(width))), width)
}

// Shuffle makes every order equally likely.
func (r *Random) Shuffle(values []int64) {
	for at := len(values) - 1; at > 0; at-- {
		other := r.Below(at + 1)
		values[at], values[other] = values[other], values[at]
	}
}

// scale maps a fraction of 2^64 to lo..hi.
func scale(fraction uint64, lo, hi int64) int64 {
	count := uint64(hi-lo) + 1
	if count == 0 {
		return int64(fraction ^ 1<<63)
	}
	offset, _ := bits.Mul64(fraction, count)
	return lo + int64(offset)
}
