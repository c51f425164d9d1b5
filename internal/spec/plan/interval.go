package plan

import (
	"math"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// Interval holds every value that an expression may take. An end at the limit of
// int64 stands for infinity.
type Interval struct{ Lo, Hi int64 }

// Point holds one value.
func Point(value int64) Interval { return Interval{value, value} }

// Everything has no bounds.
func Everything() Interval { return Interval{math.MinInt64, math.MaxInt64} }

func (a Interval) isPoint() bool { return a.Lo == a.Hi && a.isFinite() }

func (a Interval) isFinite() bool { return a.Lo != math.MinInt64 && a.Hi != math.MaxInt64 }

func notNegative(a Interval) Interval { return Interval{max(a.Lo, 0), max(a.Hi, 0)} }

func combine(op model.Op, a, b Interval) Interval {
	switch op {
	case model.OpAdd:
		return addIntervals(a, b)
	case model.OpSub:
		return addIntervals(a, negated(b))
	case model.OpMin:
		return Interval{min(a.Lo, b.Lo), min(a.Hi, b.Hi)}
	case model.OpMax:
		return Interval{max(a.Lo, b.Lo), max(a.Hi, b.Hi)}
	case model.OpMul:
		return corners(op, a, b)
	case model.OpDiv:
		if min(b.Lo, b.Hi) <= 0 && max(b.Lo, b.Hi) >= 0 || !a.isFinite() && (a.Lo < 0 || b.Lo < 0) {
			return Everything()
		}
		quotient := corners(op, a, b)
		if a.Hi == math.MaxInt64 {
			quotient.Hi = a.Hi
		}
		return quotient
	case model.OpPow:
		return powerInterval(a, notNegative(b))
	case model.OpMod:
		return remainderInterval(a, b)
	default:
		return gcdInterval(a, b)
	}
}

func negated(a Interval) Interval {
	flipped := Interval{arith.Sub(0, a.Hi), arith.Sub(0, a.Lo)}
	if a.Hi == math.MaxInt64 {
		flipped.Lo = math.MinInt64
	}
	return flipped
}

func addIntervals(a, b Interval) Interval {
	sum := Interval{arith.Add(a.Lo, b.Lo), arith.Add(a.Hi, b.Hi)}
	if min(a.Lo, b.Lo) == math.MinInt64 {
		sum.Lo = math.MinInt64
	}
	if max(a.Hi, b.Hi) == math.MaxInt64 {
		sum.Hi = math.MaxInt64
	}
	return sum
}

// corners serves an operation that is monotone in each operand.
func corners(op model.Op, a, b Interval) Interval {
	w, _ := model.Apply(op, a.Lo, b.Lo)
	x, _ := model.Apply(op, a.Lo, b.Hi)
	y, _ := model.Apply(op, a.Hi, b.Lo)
	z, _ := model.Apply(op, a.Hi, b.Hi)
	return Interval{min(w, x, y, z), max(w, x, y, z)}
}

func powerInterval(base, exponent Interval) Interval {
	if base.Lo >= 0 || base.isPoint() && exponent.isPoint() {
		return corners(model.OpPow, base, exponent)
	}
	most, _ := arith.CheckedPow(max(base.Hi, negated(base).Hi), exponent.Hi)
	if exponent.isPoint() && exponent.Lo%2 == 0 {
		return Interval{0, most}
	}
	return Interval{negated(Point(most)).Lo, most}
}

func remainderInterval(a, b Interval) Interval {
	if b.Lo < 0 {
		return Everything()
	}
	b = Interval{max(b.Lo, 1), max(b.Hi, 1)}
	quotients := corners(model.OpDiv, a, b)
	if a.isFinite() && quotients.isPoint() {
		return addIntervals(a, negated(corners(model.OpMul, quotients, b)))
	}
	return Interval{0, b.Hi - 1}
}

func gcdInterval(a, b Interval) Interval {
	size := func(x Interval) Interval {
		return Interval{max(x.Lo, negated(x).Lo, 0), max(x.Hi, negated(x).Hi)}
	}
	switch {
	case a.isPoint() && b.isPoint():
		return Point(arith.GCD(a.Lo, b.Lo))
	case b == Point(0):
		return size(a)
	default:
		return Interval{0, max(size(a).Hi, size(b).Hi)}
	}
}

// mayRelate reports whether some pair of values satisfies the relation.
func mayRelate(a Interval, r model.Relation, b Interval) bool {
	switch r {
	case model.AtMost:
		return a.Lo <= b.Hi
	case model.Below:
		return a.Lo < b.Hi || b.Hi == math.MaxInt64 || a.Lo == math.MinInt64
	case model.AtLeast:
		return a.Hi >= b.Lo
	case model.Above:
		return mayRelate(b, model.Below, a)
	case model.Equal:
		return a.Lo <= b.Hi && b.Lo <= a.Hi
	default:
		return !a.isPoint() || a != b
	}
}
