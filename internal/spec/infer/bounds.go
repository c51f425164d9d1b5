package infer

import (
	"math"
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
)

// boundedField gives the field that e stands for as a whole: a value, any element, or a string's length.
func boundedField(e *expr.Expr) *Field {
	switch {
	case e.Op == expr.OpCall && e.Name == "len" && fieldOf(e.Args[0]).isText():
		return fieldOf(e.Args[0])
	case e.Op == expr.OpVar && !fieldOf(e).isText() && (len(e.Args) == 0 || e.Args[0].Op == expr.OpIndex):
		return fieldOf(e)
	}
	return nil
}

// atMost says a <= b as a bound on the later of their fields if it can, since a
// generator meets a bound directly and a condition only by trying.
func atMost(a, b *expr.Expr) fact {
	f := later(latestField(a), latestField(b))
	uses := func(e *expr.Expr) bool { return e.Contains(func(part *expr.Expr) bool { return fieldOf(part) == f }) }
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
func isolate(side, rest *expr.Expr, kind factKind, uses func(*expr.Expr) bool) (fact, bool) {
	if f := boundedField(side); f != nil {
		if value, ok := rest.Constant(); ok && rest.Op == expr.OpDiv {
			rest = expr.Number(value)
		}
		return fact{kind: kind, field: f, value: rest}, true
	}
	if side.Op < expr.OpAdd || uses(side.Args[0]) == uses(side.Args[1]) {
		return fact{}, false
	}
	inner, other := side.Args[0], side.Args[1]
	if !uses(inner) {
		inner, other = other, inner
	}
	n, isConstant := other.Constant()
	switch {
	case side.Op == expr.OpAdd:
		return isolate(inner, expr.Difference(rest, other), kind, uses)
	case side.Op == expr.OpSub && inner == side.Args[0]:
		return isolate(inner, expr.SumOf(rest, other), kind, uses)
	case side.Op == expr.OpSub && kind == factLow:
		return isolate(inner, expr.Difference(other, rest), factHigh, uses)
	case side.Op == expr.OpSub:
		return isolate(inner, expr.Difference(other, rest), factLow, uses)
	case side.Op == expr.OpMul && isConstant && n > 0:
		if kind == factLow {
			rest = rest.Plus(n - 1)
		}
		return isolate(inner, expr.Binary(expr.OpDiv, rest, other), kind, uses)
	}
	return fact{}, false
}

// interval holds every value that an expression can take, and perhaps more.
type interval struct{ low, high float64 }

func unbounded() interval { return interval{math.Inf(-1), math.Inf(1)} }

// limits are a field's bounds; a string's are those of its length.
type limits struct {
	lows, highs []*expr.Expr
	span        interval
}

// limitTable holds the bounds that a set of facts gives each field.
type limitTable map[*Field]*limits

// limitsOf collects the bounds, adds those that follow from later fields and drops the idle ones.
func limitsOf(fields []*Field, facts []fact) limitTable {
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
		t[f].lows = tightest(t[f].lows, func(a, b *expr.Expr) bool { return t.surelyAtMost(b, a, proofDepth) })
		t[f].highs = tightest(t[f].highs, func(a, b *expr.Expr) bool { return t.surelyAtMost(a, b, proofDepth) })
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
func (t limitTable) leaveRoomFor(f *Field) {
	for _, low := range t[f].lows {
		for _, high := range t[f].highs {
			if low.Has(expr.OpIndex) != high.Has(expr.OpIndex) && !f.isArray || t.surelyAtMost(low, high, proofDepth) {
				continue
			}
			bound := atMost(low, high)
			if bound.field == nil || bound.value.Has(expr.OpIndex) && !bound.field.isArray || !t.alwaysFollows(f, bound.field) {
				continue
			}
			if earlier := t[bound.field]; len(earlier.lows)+len(earlier.highs) < mostBounds {
				t.add(bound)
			}
		}
	}
}

// alwaysFollows reports whether f has at least one value whenever earlier has.
func (t limitTable) alwaysFollows(f, earlier *Field) bool {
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

func (t limitTable) measure(fields []*Field) {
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

func (t limitTable) span(e *expr.Expr) interval {
	switch {
	case e.Op == expr.OpNumber:
		return interval{e.Float(), e.Float()}
	case e.Op == expr.OpIndex:
		return interval{0, math.Inf(1)}
	case e.Op == expr.OpVar:
		return t[fieldOf(e)].span
	case e.Op == expr.OpCall && e.Name == "len" && fieldOf(e.Args[0]).isText():
		return t[fieldOf(e.Args[0])].span
	case e.Op == expr.OpCall && e.Name == "len":
		return interval{1, math.Inf(1)}
	case e.Op == expr.OpTotal && e.Name == "sum" && e.Args[0].Op == expr.OpVar && fieldOf(e.Args[0]).length() != nil:
		return interval{math.Inf(-1), t.span(expr.Binary(expr.OpMul, fieldOf(e.Args[0]).length(), e.Args[0])).high}
	case e.Op == expr.OpMod, e.Op < expr.OpAdd && (e.Op != expr.OpCall || !lists.Among(e.Name, "min max")):
		return unbounded()
	}
	return t.spanOfOperation(e)
}

func (t limitTable) spanOfOperation(e *expr.Expr) interval {
	span := t.span(e.Args[0])
	for _, arg := range e.Args[1:] {
		a, b := span, t.span(arg)
		corners := []float64{e.Estimate(a.low, b.low), e.Estimate(a.low, b.high), e.Estimate(a.high, b.low), e.Estimate(a.high, b.high)}
		span = interval{slices.Min(corners), slices.Max(corners)}
		isMonotonic := (e.Op != expr.OpDiv || b.low > 0) && (e.Op != expr.OpPow || a.low >= 0)
		if math.IsNaN(span.low) || !isMonotonic {
			return unbounded()
		}
	}
	return span
}

// proofDepth is how many variables a proof such as l <= r <= n <= 9 may pass through.
const proofDepth = 2

func (t limitTable) surelyAtMost(a, b *expr.Expr, depth int) bool {
	baseA, offsetA := a.SplitOffset()
	baseB, offsetB := b.SplitOffset()
	if baseA.String() == baseB.String() {
		return offsetA <= offsetB
	}
	x, isConstantA := a.Constant()
	y, isConstantB := b.Constant()
	if isConstantA && isConstantB {
		return x <= y // exactly, for floats cannot tell 10^18 from 10^18-1
	}
	if high, low := t.span(a).high, t.span(b).low; high < low || high == low && math.Abs(low) < 1<<53 {
		return true
	}
	if f := boundedField(baseA); f != nil && depth > 0 &&
		slices.ContainsFunc(t[f].highs, func(high *expr.Expr) bool { return t.surelyAtMost(high.Plus(offsetA), b, depth-1) }) {
		return true
	}
	f := boundedField(baseB)
	return f != nil && depth > 0 &&
		slices.ContainsFunc(t[f].lows, func(low *expr.Expr) bool { return t.surelyAtMost(a, low.Plus(offsetB), depth-1) })
}

// tightest drops each bound that another one implies.
func tightest(bounds []*expr.Expr, implies func(a, b *expr.Expr) bool) []*expr.Expr {
	var kept []*expr.Expr
	for _, bound := range bounds {
		if !slices.ContainsFunc(kept, func(k *expr.Expr) bool { return implies(k, bound) }) {
			kept = append(lists.Filter(kept, func(k *expr.Expr) bool { return !implies(bound, k) }), bound)
		}
	}
	return kept
}
