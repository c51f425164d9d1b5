package spec

import (
	"math"
	"math/bits"
)

// style is a pattern of values that tends to expose bugs. The first eight are the
// harshest; the largest inputs take them in turn.
type style uint8

const (
	styleTop style = iota
	styleUniform
	styleBottom
	styleRising
	styleFalling
	stylePeriodic
	styleNearTop
	styleMixed // each variable has a style of its own
	styleNearBottom
	styleExtremes
	styleEqual
	styleFew
	styleOutlier
	styleAnyMagnitude
	stylePowerOfTwo
	styleCount

	harshStyles = 8
)

// taste is how one variable is drawn in one case. The salt fixes its period, its few values and so on.
type taste struct {
	style style
	salt  uint64
}

func randomTaste(salt uint64) taste {
	// Plain random values find most bugs, so they get two fifths of the draws.
	s := style(scale(salt, 0, int64(styleCount)*8/5))
	if s >= styleCount || s == styleMixed {
		s = styleUniform
	}
	return taste{s, mix(salt)}
}

// pick draws value number at, of count, from lo..hi.
func (t taste) pick(r *random, lo, hi int64, at, count int) int64 {
	width := uint64(hi - lo)
	switch t.style {
	case styleTop:
		return hi
	case styleBottom:
		return lo
	case styleRising, styleFalling:
		if t.style == styleFalling {
			at = count - 1 - at
		}
		step := math.MaxUint64 / uint64(count)
		within, _ := bits.Mul64(r.next(), step)
		return scale(uint64(at)*step+within, lo, hi)
	case stylePeriodic:
		return t.periodic(lo, hi, at)
	case styleNearTop:
		return hi - int64(min(uint64(r.below(4)), width))
	case styleNearBottom:
		return lo + int64(min(uint64(r.below(4)), width))
	case styleExtremes:
		return min(max([...]int64{lo, lo, hi, hi, lo + 1, hi - 1, 0, 1, -1}[r.below(9)], lo), hi)
	case styleEqual:
		return scale(t.salt, lo, hi)
	case styleFew:
		return scale(mix(t.salt+uint64(r.below(2+int(t.salt%3)))), lo, hi)
	case styleOutlier:
		if r.below(count) > 0 {
			return [...]int64{lo, hi}[t.salt&1]
		}
	case styleAnyMagnitude, stylePowerOfTwo:
		return t.anyMagnitude(r, lo, hi)
	}
	return r.between(lo, hi)
}

func (t taste) periodic(lo, hi int64, at int) int64 {
	switch phase := at % (2 + int(t.salt%3)); phase {
	case 0:
		return lo
	case 1:
		return hi
	default:
		return scale(mix(t.salt+uint64(phase)), lo, hi)
	}
}

func (t taste) anyMagnitude(r *random, lo, hi int64) int64 {
	size := int64(r.offset(max(magnitude(lo), magnitude(hi))) & math.MaxInt64)
	if t.style == stylePowerOfTwo {
		size = int64(1)<<bits.Len64(uint64(size)>>1) + r.between(-1, 1)
	}
	if hi <= 0 || lo < 0 && r.oneIn(2) {
		size = -size
	}
	if size < lo || size > hi {
		return lo + int64(r.offset(uint64(hi-lo)))
	}
	return size
}
