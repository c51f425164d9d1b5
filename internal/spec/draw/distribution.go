package draw

import (
	"math"
	"math/bits"

	"cfabs/internal/spec/arith"
)

// Style is a pattern of values that tends to expose bugs. The first eight are the
// harshest; the largest inputs take them in turn.
type Style uint8

// The styles.
const (
	Top Style = iota
	Uniform
	Bottom
	Rising
	Falling
	Periodic
	NearTop
	Mixed // each variable has a style of its own
	NearBottom
	Extremes
	Equal
	Few
	Outlier
	AnyMagnitude
	PowerOfTwo
	styleCount
	// Halves, the least and then the greatest, is only had by asking for it.
	Halves = styleCount
)

func (s Style) String() string {
	return [...]string{
		"greatest", "random", "least", "rising", "falling", "periodic", "near the greatest", "mixed",
		"near the least", "extremes", "all equal", "a few values", "one outlier", "of any magnitude",
		"around powers of two", "in two halves",
	}[s]
}

// Other is any other style that a single variable can have.
func (s Style) Other(r *Random) Style {
	for {
		if other := Style(r.Below(int(styleCount))); other != s && other != Mixed {
			return other
		}
	}
}

// HarshStyles is the number of styles that the largest inputs take in turn.
const HarshStyles = 8

// Distribution is how one variable is drawn in one case. The salt fixes its period, its few values and so on.
type Distribution struct {
	Style Style
	Salt  uint64
}

// AnyDistribution lets the salt choose the style too.
func AnyDistribution(salt uint64) Distribution {
	// Plain random values find most bugs, so they get two fifths of the draws.
	s := Style(scale(salt, 0, int64(styleCount)*8/5))
	if s >= styleCount || s == Mixed {
		s = Uniform
	}
	return Distribution{s, arith.Mix(salt)}
}

// Pick draws value number at, of count, from lo..hi.
func (dist Distribution) Pick(r *Random, lo, hi int64, at, count int) int64 {
	width := uint64(hi - lo)
	switch dist.Style {
	case Top:
		return hi
	case Bottom:
		return lo
	case Rising, Falling:
		if dist.Style == Falling {
			at = count - 1 - at
		}
		step := math.MaxUint64 / uint64(count)
		within, _ := bits.Mul64(r.Next(), step)
		return scale(uint64(at)*step+within, lo, hi)
	case Halves:
		return [...]int64{lo, hi}[min(2*at/count, 1)]
	case Periodic:
		return dist.periodic(lo, hi, at)
	case NearTop:
		return hi - int64(min(uint64(r.Below(4)), width))
	case NearBottom:
		return lo + int64(min(uint64(r.Below(4)), width))
	case Extremes:
		return min(max([...]int64{lo, lo, hi, hi, lo + 1, hi - 1, 0, 1, -1}[r.Below(9)], lo), hi)
	case Equal:
		return scale(dist.Salt, lo, hi)
	case Few:
		return scale(arith.Mix(dist.Salt+uint64(r.Below(2+int(dist.Salt%3)))), lo, hi)
	case Outlier:
		if r.Below(count) > 0 {
			return [...]int64{lo, hi}[dist.Salt&1]
		}
	case AnyMagnitude, PowerOfTwo:
		return dist.anyMagnitude(r, lo, hi)
	}
	return r.Between(lo, hi)
}

func (dist Distribution) periodic(lo, hi int64, at int) int64 {
	switch phase := at % (2 + int(dist.Salt%3)); phase {
	case 0:
		return lo
	case 1:
		return hi
	default:
		return scale(arith.Mix(dist.Salt+uint64(phase)), lo, hi)
	}
}

func (dist Distribution) anyMagnitude(r *Random, lo, hi int64) int64 {
	size := int64(r.Offset(max(arith.Magnitude(lo), arith.Magnitude(hi))) & math.MaxInt64)
	if dist.Style == PowerOfTwo {
		size = int64(1)<<bits.Len64(uint64(size)>>1) + r.Between(-1, 1)
	}
	if hi <= 0 || lo < 0 && r.OneIn(2) {
		size = -size
	}
	if size < lo || size > hi {
		return lo + int64(r.Offset(uint64(hi-lo)))
	}
	return size
}

// InRow keeps the left end of a range low where the style is high, for the widest queries.
func (dist Distribution) InRow(opensRange bool) Distribution {
	switch {
	case opensRange && (dist.Style == Top || dist.Style == Periodic):
		dist.Style = Bottom
	case opensRange && dist.Style == NearTop:
		dist.Style = NearBottom
	}
	return dist
}
