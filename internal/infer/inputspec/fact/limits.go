package fact

import (
	"math"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// Interval holds every value that an expression can take, and perhaps more.
type Interval struct{ Low, High float64 }

func unbounded() Interval { return Interval{math.Inf(-1), math.Inf(1)} }

// bounds are a field's bounds; a string's are those of its length.
type bounds struct {
	Lows, Highs []*expr.Expr
	Span        Interval
}

// Limits holds the bounds that a set of facts gives each field.
type Limits map[*layout.Field]*bounds

// LimitsOf collects the bounds, adds those that follow from later fields and drops the idle ones.
func LimitsOf(fields []*layout.Field, facts []Fact) Limits {
	t := Limits{}
	for _, f := range fields {
		t[f] = &bounds{Span: unbounded()}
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
		t[f].Lows = tightest(t[f].Lows, func(a, b *expr.Expr) bool { return t.SurelyAtMost(b, a, ProofDepth) })
		t[f].Highs = tightest(t[f].Highs, func(a, b *expr.Expr) bool { return t.SurelyAtMost(a, b, ProofDepth) })
	}
	return t
}

// mostBounds keeps leaveRoomFor from multiplying bounds without end.
const mostBounds = 12

func (t Limits) add(f Fact) {
	switch f.Kind {
	case Low:
		t[f.Field].Lows = append(t[f.Field].Lows, f.Value)
	case High:
		t[f.Field].Highs = append(t[f.Field].Highs, f.Value)
	}
}

// leaveRoomFor bounds the earlier fields so that f has a value: l < r <= n needs l <= n-1.
func (t Limits) leaveRoomFor(f *layout.Field) {
	for _, low := range t[f].Lows {
		for _, high := range t[f].Highs {
			if low.Has(expr.OpIndex) != high.Has(expr.OpIndex) && !f.IsArray || t.SurelyAtMost(low, high, ProofDepth) {
				continue
			}
			bound := AtMost(low, high)
			if bound.Field == nil || bound.Value.Has(expr.OpIndex) && !bound.Field.IsArray ||
				!t.alwaysFollows(f, bound.Field) {
				continue
			}
			if earlier := t[bound.Field]; len(earlier.Lows)+len(earlier.Highs) < mostBounds {
				t.add(bound)
			}
		}
	}
}

// alwaysFollows reports whether f has at least one value whenever earlier has.
func (t Limits) alwaysFollows(f, earlier *layout.Field) bool {
	if f.IsArray && !earlier.IsArray && t.Span(f.Count).Low < 1 {
		return false
	}
	for n := f.Line.Parent; !n.Encloses(earlier.Line); n = n.Parent {
		if n.Kind == layout.Either || t.Span(n.Count).Low < 1 {
			return false
		}
	}
	return true
}

func (t Limits) measure(fields []*layout.Field) {
	for _, f := range fields {
		l := t[f]
		for _, low := range l.Lows {
			l.Span.Low = max(l.Span.Low, t.Span(low).Low)
		}
		for _, high := range l.Highs {
			l.Span.High = min(l.Span.High, t.Span(high).High)
		}
	}
}

// Span holds every value that e can take.
func (t Limits) Span(e *expr.Expr) Interval {
	switch {
	case e.Op == expr.OpNumber:
		return Interval{e.Float(), e.Float()}
	case e.Op == expr.OpIndex:
		return Interval{0, math.Inf(1)}
	case e.Op == expr.OpVar:
		return t[layout.FieldOf(e)].Span
	case e.Op == expr.OpCall && e.Name == "len" && layout.FieldOf(e.Args[0]).IsText():
		return t[layout.FieldOf(e.Args[0])].Span
	case e.Op == expr.OpCall && e.Name == "len":
		return Interval{1, math.Inf(1)}
	case e.Op == expr.OpTotal && e.Name == "sum" && e.Args[0].Op == expr.OpVar &&
		layout.FieldOf(e.Args[0]).Length() != nil:
		return Interval{math.Inf(-1),
			t.Span(expr.Binary(expr.OpMul, layout.FieldOf(e.Args[0]).Length(), e.Args[0])).High}
	case e.Op == expr.OpMod, e.Op < expr.OpAdd && (e.Op != expr.OpCall || !lists.Among(e.Name, "min max")):
		return unbounded()
	}
	return t.spanOfOperation(e)
}

func (t Limits) spanOfOperation(e *expr.Expr) Interval {
	span := t.Span(e.Args[0])
	for _, arg := range e.Args[1:] {
		a, b := span, t.Span(arg)
		corners := []float64{e.Estimate(a.Low, b.Low), e.Estimate(a.Low, b.High), e.Estimate(a.High, b.Low),
			e.Estimate(a.High, b.High)}
		span = Interval{slices.Min(corners), slices.Max(corners)}
		isMonotonic := (e.Op != expr.OpDiv || b.Low > 0) && (e.Op != expr.OpPow || a.Low >= 0)
		if math.IsNaN(span.Low) || !isMonotonic {
			return unbounded()
		}
	}
	return span
}

// ProofDepth is how many variables a proof such as l <= r <= n <= 9 may pass through.
const ProofDepth = 2

// SurelyAtMost reports whether the bounds prove a <= b, through at most depth variables.
func (t Limits) SurelyAtMost(a, b *expr.Expr, depth int) bool {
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
	if high, low := t.Span(a).High, t.Span(b).Low; high < low || high == low && math.Abs(low) < 1<<53 {
		return true
	}
	if f := BoundedField(baseA); f != nil && depth > 0 &&
		slices.ContainsFunc(t[f].Highs, func(high *expr.Expr) bool {
			return t.SurelyAtMost(high.Plus(offsetA), b, depth-1)
		}) {
		return true
	}
	f := BoundedField(baseB)
	return f != nil && depth > 0 &&
		slices.ContainsFunc(t[f].Lows, func(low *expr.Expr) bool {
			return t.SurelyAtMost(a, low.Plus(offsetB), depth-1)
		})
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

// VertexCount gives n if the rows of a block begin with two numbers from 1 to n, or else nil.
func (t Limits) VertexCount(block *layout.Node) *expr.Expr {
	line := block.OnlyLine()
	if block.Kind != layout.Repeat || line == nil || len(line.Fields) < 2 || !line.Fields[0].IsScalar() ||
		!line.Fields[1].IsScalar() {
		return nil
	}
	low, n, _ := t.SharedRange(line.Fields[0], line.Fields[1])
	if low == nil || !low.Equals(1) || layout.Latest(n) == nil {
		return nil
	}
	return n
}

// SharedRange is the one range of two numbers of a line, and tells whether the first bounds the second.
// It is nil if their ranges differ.
func (t Limits) SharedRange(first, second *layout.Field) (low, high *expr.Expr, isOrdered bool) {
	u, v := t[first], t[second]
	if len(u.Lows) != 1 || len(u.Highs) != 1 || len(v.Lows) != 1 || len(v.Highs) != 1 {
		return nil, nil, false
	}
	low, high = u.Lows[0], v.Highs[0]
	lowBase, _ := v.Lows[0].SplitOffset()
	isOrdered = layout.FieldOf(lowBase) == first
	sameHigh := u.Highs[0].String() == high.String() || isOrdered && u.Highs[0].Plus(1).String() == high.String()
	if last := layout.Latest(high); last != nil && last.Line == first.Line || !sameHigh ||
		!isOrdered && v.Lows[0].String() != low.String() {
		return nil, nil, false
	}
	return low, high, isOrdered
}

// ExactSize is the one length that a string may have, or nil.
func (t Limits) ExactSize(f *layout.Field) *expr.Expr {
	for _, low := range t[f].Lows {
		if slices.ContainsFunc(t[f].Highs, func(high *expr.Expr) bool { return high.String() == low.String() }) {
			return low
		}
	}
	return nil
}
