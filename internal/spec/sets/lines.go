package sets

import (
	"math"
	"math/big"
	"math/bits"
)

// Lines finds three points on one line. The coordinates must be below 2^52, where equal slopes give equal floats.
type Lines struct {
	slots []slope
	round int32
}

// slope is a slot of a hash table, which holds only in its own round.
type slope struct {
	bits         uint64
	point, round int32
}

// Through reports whether the last point repeats an earlier one, or lies on a line with two of them.
func (l *Lines) Through(xs, ys []int64) bool {
	last := len(xs) - 1
	if len(l.slots) < 8*len(xs) {
		l.slots = make([]slope, 16<<bits.Len(uint(last)))
	}
	l.round++
	shift := 64 - bits.TrailingZeros(uint(len(l.slots)))
	for at := range last {
		key := uint64(math.MaxUint64) // upright
		switch dx, dy := xs[at]-xs[last], ys[at]-ys[last]; {
		case dx == 0 && dy == 0:
			return true
		case dy == 0:
			key = 0
		case dx != 0:
			key = math.Float64bits(float64(dy) / float64(dx))
		}
		slot := int((key ^ key>>32) * 0x9e3779b97f4a7c15 >> shift)
		for ; l.slots[slot].round == l.round; slot = (slot + 1) & (len(l.slots) - 1) {
			if l.slots[slot].bits == key && areCollinear(xs, ys, int(l.slots[slot].point), at, last) {
				return true
			}
		}
		l.slots[slot] = slope{key, int32(at), l.round}
	}
	return false
}

func areCollinear(xs, ys []int64, a, b, c int) bool {
	product := func(x, y int64) *big.Int { return new(big.Int).Mul(big.NewInt(x), big.NewInt(y)) }
	return product(xs[a]-xs[c], ys[b]-ys[c]).Cmp(product(xs[b]-xs[c], ys[a]-ys[c])) == 0
}

// FirstCollinear is the first of some distinct points to lie on a line with two earlier ones, or -1.
func FirstCollinear(xs, ys []int64) int {
	var lines Lines
	for at := 2; at < len(xs); at++ {
		if lines.Through(xs[:at+1], ys[:at+1]) {
			return at
		}
	}
	return -1
}
