package spec

import "math/bits"

// random is SplitMix64. It is written out so that a seed means the same input in every Go release.
type random struct{ position uint64 }

func (r *random) next() uint64 {
	r.position += 0x9e3779b97f4a7c15
	return mix(r.position)
}

func (r *random) below(n int) int { return int(scale(r.next(), 0, int64(n-1))) }

func (r *random) between(lo, hi int64) int64 { return scale(r.next(), lo, hi) }

func (r *random) oneIn(n int) bool { return r.below(n) == 0 }

// offset is at most width, and as likely to have few digits as many.
func (r *random) offset(width uint64) uint64 {
	if width == 0 {
		return 0
	}
	return min(r.next()>>(63-r.below(bits.Len64(width))), width)
}

func (r *random) shuffle(values []int64) {
	for at := len(values) - 1; at > 0; at-- {
		other := r.below(at + 1)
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
