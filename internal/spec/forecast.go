package spec

import "math"

// interval holds every value that an expression may take. An end at the limit of
// int64 stands for infinity.
type interval struct{ lo, hi int64 }

func point(value int64) interval { return interval{value, value} }

func everything() interval { return interval{math.MinInt64, math.MaxInt64} }

func (a interval) isPoint() bool { return a.lo == a.hi && a.isFinite() }

func (a interval) isFinite() bool { return a.lo != math.MinInt64 && a.hi != math.MaxInt64 }

// appetite is what a forecast assumes of the sizes not yet drawn. It decides who gets a
// shared bound such as n*m <= 1e6: the first variable, all alike, or the last.
type appetite uint8

const (
	modest appetite = iota
	matching
	greedy
)

// forecast evaluates expressions over intervals, so that a value can be judged by what
// it leaves possible for the variables after it.
type forecast struct {
	*state
	known    int  // the variables with a lower id have their values
	entering bool // the loop that starts at known has no row yet
	subject  *variable
	part     *expr    // an aggregate or element under repair, in place of a subject
	probe    interval // the values tried for the subject or the part
	indices  interval
	appetite appetite
	depth    int
	steps    int // expressions evaluated
}

// maxForecastDepth stops a chain of dependent bounds from costing exponential time.
const maxForecastDepth = 4

func (f *forecast) of(e *expr) interval {
	f.steps++
	switch {
	case e.op == opConstant:
		return point(e.value)
	case e.op == opScalar:
		return f.meaning(e.variable, f.variable(e.variable))
	case e.isBinary():
		return combine(e.op, f.of(e.left), f.of(e.right))
	case e == f.part:
		return f.probe
	case e.op == opIndex:
		return f.indices
	case e.op == opRow && (e.loop.firstVar > f.known || e.loop.firstVar == f.known && f.entering):
		return interval{1, max(f.of(e.loop.count).hi, 1)}
	case e.variable == nil:
		return point(f.evalNarrow(e))
	default:
		return f.list(e)
	}
}

func (f *forecast) meaning(v *variable, stored interval) interval {
	switch {
	case !v.isSymbolic():
		return stored
	case stored.isPoint():
		return point(v.meaning(stored.lo))
	default:
		return everything()
	}
}

func (f *forecast) variable(v *variable) interval {
	if v == f.subject {
		return f.probe
	}
	if at := f.cursors[v.id]; v.id < f.known && at.to > at.from {
		return point(f.scalar(v))
	}
	values := f.span(v)
	if f.appetite != modest && f.spec.guides[v.id].sizing {
		wanted := values.hi
		if f.appetite == matching {
			wanted = min(wanted, f.probe.lo)
		}
		values.lo = max(values.lo, wanted)
	}
	return values
}

// span is the values that a variable not yet drawn may take.
func (f *forecast) span(v *variable) interval {
	guide := &f.spec.guides[v.id]
	values := guide.extent
	if f.depth == maxForecastDepth {
		return values
	}
	f.depth++
	indices, appetite := f.indices, f.appetite
	if f.appetite = modest; v.indexed() {
		first := f.of(v.firstIndex)
		f.indices = interval{first.lo, clampedAdd(first.hi, max(f.of(v.length).hi, 1)-1)}
	}
	values.lo, values.hi = max(values.lo, f.of(guide.lo).lo), min(values.hi, f.of(guide.hi).hi)
	f.indices, f.appetite = indices, appetite
	f.depth--
	// That the range is empty is for its own goal to say.
	return interval{values.lo, max(values.lo, values.hi)}
}

func (f *forecast) list(e *expr) interval {
	v := e.variable
	if v.id < f.known && (e.over == nil || e.over.endVar <= f.known) && (e.left == nil || f.isSettled(e.left)) {
		f.undefined, f.overflowed = false, false
		if value := f.evalNarrow(e); !f.undefined && !f.overflowed {
			return point(value)
		}
	}
	length := f.length(e)
	switch e.op {
	case opLength:
		return length
	case opCount:
		return interval{0, length.hi}
	case opSum:
		total := combine(opMul, length, f.span(v))
		if v.distinct && e.over == nil && total.lo > 0 {
			total.lo = clampedAdd(total.lo, clampedMul(length.lo, length.lo-1)/2)
		}
		return interval{total.lo, max(total.lo, total.hi)}
	default:
		return f.meaning(v, f.span(v))
	}
}

// isSettled reports whether the state alone can evaluate an index or a counted number.
func (f *forecast) isSettled(e *expr) bool {
	return !e.contains(func(part *expr) bool {
		return part.op == opIndex && !f.indices.isPoint() || part.variable != nil && part.variable.id >= f.known
	})
}

// length is how many values an aggregate spans.
func (f *forecast) length(e *expr) interval {
	length := point(1)
	if e.variable.isList() {
		length = notNegative(f.of(e.variable.length))
	}
	for r := e.variable.region; e.over != nil && r != e.over.parent; r = r.parent {
		if r.repeatedAs == nil {
			length.lo = 0
		} else {
			length = combine(opMul, length, notNegative(f.of(r.repeatedAs.count)))
		}
	}
	return length
}

func notNegative(a interval) interval { return interval{max(a.lo, 0), max(a.hi, 0)} }

func combine(op operator, a, b interval) interval {
	switch op {
	case opAdd:
		return addIntervals(a, b)
	case opSub:
		return addIntervals(a, negated(b))
	case opMin:
		return interval{min(a.lo, b.lo), min(a.hi, b.hi)}
	case opMax:
		return interval{max(a.lo, b.lo), max(a.hi, b.hi)}
	case opMul:
		return corners(op, a, b)
	case opDiv:
		if min(b.lo, b.hi) <= 0 && max(b.lo, b.hi) >= 0 || !a.isFinite() && (a.lo < 0 || b.lo < 0) {
			return everything()
		}
		quotient := corners(op, a, b)
		if a.hi == math.MaxInt64 {
			quotient.hi = a.hi
		}
		return quotient
	case opPow:
		return powerInterval(a, notNegative(b))
	case opMod:
		return remainderInterval(a, b)
	default:
		return gcdInterval(a, b)
	}
}

func negated(a interval) interval {
	flipped := interval{clampedSub(0, a.hi), clampedSub(0, a.lo)}
	if a.hi == math.MaxInt64 {
		flipped.lo = math.MinInt64
	}
	return flipped
}

func addIntervals(a, b interval) interval {
	sum := interval{clampedAdd(a.lo, b.lo), clampedAdd(a.hi, b.hi)}
	if min(a.lo, b.lo) == math.MinInt64 {
		sum.lo = math.MinInt64
	}
	if max(a.hi, b.hi) == math.MaxInt64 {
		sum.hi = math.MaxInt64
	}
	return sum
}

// corners serves an operation that is monotone in each operand.
func corners(op operator, a, b interval) interval {
	w, _ := apply(op, a.lo, b.lo)
	x, _ := apply(op, a.lo, b.hi)
	y, _ := apply(op, a.hi, b.lo)
	z, _ := apply(op, a.hi, b.hi)
	return interval{min(w, x, y, z), max(w, x, y, z)}
}

func powerInterval(base, exponent interval) interval {
	if base.lo >= 0 || base.isPoint() && exponent.isPoint() {
		return corners(opPow, base, exponent)
	}
	most, _ := checkedPow(max(base.hi, negated(base).hi), exponent.hi)
	if exponent.isPoint() && exponent.lo%2 == 0 {
		return interval{0, most}
	}
	return interval{negated(point(most)).lo, most}
}

func remainderInterval(a, b interval) interval {
	if b.lo < 0 {
		return everything()
	}
	b = interval{max(b.lo, 1), max(b.hi, 1)}
	if quotients := corners(opDiv, a, b); a.isFinite() && quotients.isPoint() {
		return addIntervals(a, negated(corners(opMul, quotients, b)))
	}
	return interval{0, b.hi - 1}
}

func gcdInterval(a, b interval) interval {
	size := func(x interval) interval {
		return interval{max(x.lo, negated(x).lo, 0), max(x.hi, negated(x).hi)}
	}
	switch {
	case a.isPoint() && b.isPoint():
		return point(gcd(a.lo, b.lo))
	case b == point(0):
		return size(a)
	default:
		return interval{0, max(size(a).hi, size(b).hi)}
	}
}

// mayRelate reports whether some pair of values satisfies the relation.
func mayRelate(a interval, r relation, b interval) bool {
	switch r {
	case atMost:
		return a.lo <= b.hi
	case below:
		return a.lo < b.hi || b.hi == math.MaxInt64 || a.lo == math.MinInt64
	case atLeast:
		return a.hi >= b.lo
	case above:
		return mayRelate(b, below, a)
	case equal:
		return a.lo <= b.hi && b.lo <= a.hi
	default:
		return !a.isPoint() || a != b
	}
}
