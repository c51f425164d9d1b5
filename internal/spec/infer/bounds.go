package infer

import (
	"math"
	"slices"
)

// boundedField gives the field that e stands for as a whole: a value, any element, or a string's length.
func boundedField(e *expr) *field {
	switch {
	case e.op == opCall && e.name == "len" && e.args[0].field.isText():
		return e.args[0].field
	case e.op == opField && !e.field.isText() && (len(e.args) == 0 || e.args[0].op == opIndex):
		return e.field
	}
	return nil
}

// atMost says a <= b as a bound on the later of their fields if it can, since a
// generator meets a bound directly and a condition only by trying.
func atMost(a, b *expr) fact {
	f := later(a.latestField(), b.latestField())
	uses := func(e *expr) bool { return e.contains(func(part *expr) bool { return part.field == f }) }
	if f != nil && uses(a) != uses(b) {
		side, rest, kind := a, b, factHigh
		if uses(b) {
			side, rest, kind = b, a, factLow
		}
		if bound, ok := isolate(side, rest, kind, uses); ok {
			return bound
		}
	}
	return require(a, "<=", b)
}

// isolate moves everything but the field from side to rest.
func isolate(side, rest *expr, kind factKind, uses func(*expr) bool) (fact, bool) {
	if f := boundedField(side); f != nil {
		if value, ok := rest.constant(); ok && rest.op == opDiv {
			rest = number(value)
		}
		return fact{kind: kind, field: f, value: rest}, true
	}
	if side.op < opAdd || uses(side.args[0]) == uses(side.args[1]) {
		return fact{}, false
	}
	inner, other := side.args[0], side.args[1]
	if !uses(inner) {
		inner, other = other, inner
	}
	n, isConstant := other.constant()
	switch {
	case side.op == opAdd:
		return isolate(inner, difference(rest, other), kind, uses)
	case side.op == opSub && inner == side.args[0]:
		return isolate(inner, sumOf(rest, other), kind, uses)
	case side.op == opSub && kind == factLow:
		return isolate(inner, difference(other, rest), factHigh, uses)
	case side.op == opSub:
		return isolate(inner, difference(other, rest), factLow, uses)
	case side.op == opMul && isConstant && n > 0:
		if kind == factLow {
			rest = rest.plus(n - 1)
		}
		return isolate(inner, binary(opDiv, rest, other), kind, uses)
	}
	return fact{}, false
}

func sumOf(a, b *expr) *expr {
	if n, ok := b.constant(); ok {
		return a.plus(n)
	}
	return binary(opAdd, a, b)
}

func difference(a, b *expr) *expr {
	if n, ok := b.constant(); ok {
		return a.plus(-n)
	}
	return binary(opSub, a, b)
}

// interval holds every value that an expression can take, and perhaps more.
type interval struct{ low, high float64 }

func unbounded() interval { return interval{math.Inf(-1), math.Inf(1)} }

// limits are a field's bounds; a string's are those of its length.
type limits struct {
	lows, highs []*expr
	span        interval
}

// limitTable holds the bounds that a set of facts gives each field.
type limitTable map[*field]*limits

// limitsOf collects the bounds, adds those that follow from later fields and drops the idle ones.
func limitsOf(fields []*field, facts []fact) limitTable {
	t := limitTable{}
	for _, f := range fields {
		t[f] = &limits{span: unbounded()}
	}
	for _, f := range facts {
		t.add(f)
	}
	t.measure(fields)
	for _, f := range slices.Backward(fields) {
		t.leaveRoomFor(f)
	}
	t.measure(fields)
	for _, f := range fields {
		t[f].lows = tightest(t[f].lows, func(a, b *expr) bool { return t.surelyAtMost(b, a, proofDepth) })
		t[f].highs = tightest(t[f].highs, func(a, b *expr) bool { return t.surelyAtMost(a, b, proofDepth) })
	}
	return t
}

// mostBounds keeps leaveRoomFor from multiplying bounds without end.
const mostBounds = 12

func (t limitTable) add(f fact) {
	switch f.kind {
	case factLow:
		t[f.field].lows = append(t[f.field].lows, f.value)
	case factHigh:
		t[f.field].highs = append(t[f.field].highs, f.value)
	}
}

// leaveRoomFor bounds the earlier fields so that f has a value: l < r <= n needs l <= n-1.
func (t limitTable) leaveRoomFor(f *field) {
	for _, low := range t[f].lows {
		for _, high := range t[f].highs {
			if low.has(opIndex) != high.has(opIndex) && !f.isArray || t.surelyAtMost(low, high, proofDepth) {
				continue
			}
			bound := atMost(low, high)
			if bound.field == nil || bound.value.has(opIndex) && !bound.field.isArray || !t.alwaysFollows(f, bound.field) {
				continue
			}
			if earlier := t[bound.field]; len(earlier.lows)+len(earlier.highs) < mostBounds {
				t.add(bound)
			}
		}
	}
}

// alwaysFollows reports whether f has at least one value whenever earlier has.
func (t limitTable) alwaysFollows(f, earlier *field) bool {
	if f.isArray && !earlier.isArray && t.span(f.count).low < 1 {
		return false
	}
	for n := f.line.parent; !n.encloses(earlier.line); n = n.parent {
		if n.kind == nodeEither || t.span(n.count).low < 1 {
			return false
		}
	}
	return true
}

func (t limitTable) measure(fields []*field) {
	for _, f := range fields {
		l := t[f]
		for _, low := range l.lows {
			l.span.low = max(l.span.low, t.span(low).low)
		}
		for _, high := range l.highs {
			l.span.high = min(l.span.high, t.span(high).high)
		}
	}
}

func (t limitTable) span(e *expr) interval {
	switch {
	case e.op == opNumber:
		return interval{e.float(), e.float()}
	case e.op == opIndex:
		return interval{0, math.Inf(1)}
	case e.op == opField:
		return t[e.field].span
	case e.op == opCall && e.name == "len" && e.args[0].field.isText():
		return t[e.args[0].field].span
	case e.op == opCall && e.name == "len":
		return interval{1, math.Inf(1)}
	case e.op == opTotal && e.name == "sum" && e.args[0].op == opField && e.args[0].field.length() != nil:
		return interval{math.Inf(-1), t.span(binary(opMul, e.args[0].field.length(), e.args[0])).high}
	case e.op == opMod, e.op < opAdd && (e.op != opCall || !among(e.name, "min max")):
		return unbounded()
	}
	return t.spanOfOperation(e)
}

func (t limitTable) spanOfOperation(e *expr) interval {
	span := t.span(e.args[0])
	for _, arg := range e.args[1:] {
		a, b := span, t.span(arg)
		corners := []float64{e.estimate(a.low, b.low), e.estimate(a.low, b.high), e.estimate(a.high, b.low), e.estimate(a.high, b.high)}
		span = interval{slices.Min(corners), slices.Max(corners)}
		isMonotonic := (e.op != opDiv || b.low > 0) && (e.op != opPow || a.low >= 0)
		if math.IsNaN(span.low) || !isMonotonic {
			return unbounded()
		}
	}
	return span
}

// proofDepth is how many variables a proof such as l <= r <= n <= 9 may pass through.
const proofDepth = 2

func (t limitTable) surelyAtMost(a, b *expr, depth int) bool {
	baseA, offsetA := a.splitOffset()
	baseB, offsetB := b.splitOffset()
	if baseA.String() == baseB.String() {
		return offsetA <= offsetB
	}
	x, isConstantA := a.constant()
	y, isConstantB := b.constant()
	if isConstantA && isConstantB {
		return x <= y // exactly, for floats cannot tell 10^18 from 10^18-1
	}
	if high, low := t.span(a).high, t.span(b).low; high < low || high == low && math.Abs(low) < 1<<53 {
		return true
	}
	if f := boundedField(baseA); f != nil && depth > 0 &&
		slices.ContainsFunc(t[f].highs, func(high *expr) bool { return t.surelyAtMost(high.plus(offsetA), b, depth-1) }) {
		return true
	}
	f := boundedField(baseB)
	return f != nil && depth > 0 &&
		slices.ContainsFunc(t[f].lows, func(low *expr) bool { return t.surelyAtMost(a, low.plus(offsetB), depth-1) })
}

// tightest drops each bound that another one implies.
func tightest(bounds []*expr, implies func(a, b *expr) bool) []*expr {
	var kept []*expr
	for _, bound := range bounds {
		if !slices.ContainsFunc(kept, func(k *expr) bool { return implies(k, bound) }) {
			kept = append(filter(kept, func(k *expr) bool { return !implies(bound, k) }), bound)
		}
	}
	return kept
}

// isHuge reports whether e is a constant beyond 64 bits, such as 10^100.
func isHuge(e *expr) bool {
	isVariable := func(part *expr) bool { return part.op != opNumber && part.op < opAdd }
	return !e.contains(isVariable) && limitTable{}.span(e).low > math.MaxInt64
}
