package plan

import (
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// SizePolicy is what an estimate assumes of the sizes not yet drawn. It decides who gets a
// shared bound such as n*m <= 1e6: the first variable, all alike, or the last.
type SizePolicy uint8

// The policies, by how much they leave for later sizes.
const (
	FirstTakesAll SizePolicy = iota
	EvenSplit
	LastTakesAll
)

// Estimator evaluates expressions over intervals, so that a value can be judged by what
// it leaves possible for the variables after it.
type Estimator struct {
	*model.State
	plan     *Plan
	Known    int  // the variables with a lower id have their values
	Entering bool // the loop that starts at Known has no row yet
	Subject  *model.Variable
	Part     *model.Expr // an aggregate or element under repair, in place of a subject
	Probe    Interval    // the values tried for the subject or the part
	Indices  Interval
	policy   SizePolicy
	depth    int
	Steps    int // expressions evaluated
}

// Estimate looks ahead from where the variables with an id below known have their values, and no
// block that starts there has begun.
func (p *Plan) Estimate(st *model.State, known int) Estimator {
	return Estimator{State: st, plan: p, Known: known, Entering: true, Indices: Everything()}
}

// maxEstimateDepth stops a chain of dependent bounds from costing exponential time.
const maxEstimateDepth = 4

// Of holds every value that the expression may take.
func (est *Estimator) Of(e *model.Expr) Interval {
	est.Steps++
	switch {
	case e.Op == model.OpConstant:
		return Point(e.Value)
	case e.Op == model.OpScalar:
		return est.meaning(e.Variable, est.variable(e.Variable))
	case e.IsBinary():
		return combine(e.Op, est.Of(e.Left), est.Of(e.Right))
	case e == est.Part:
		return est.Probe
	case e.Op == model.OpIndex:
		return est.Indices
	case e.Op == model.OpRow && (e.Loop.FirstVar > est.Known || e.Loop.FirstVar == est.Known && est.Entering):
		return Interval{1, max(est.Of(e.Loop.Count).Hi, 1)}
	case e.Variable == nil:
		return Point(est.EvalNarrow(e))
	default:
		return est.list(e)
	}
}

func (est *Estimator) meaning(v *model.Variable, stored Interval) Interval {
	switch {
	case !v.IsSymbolic():
		return stored
	case stored.isPoint():
		return Point(v.Meaning(stored.Lo))
	default:
		return Everything()
	}
}

func (est *Estimator) variable(v *model.Variable) Interval {
	if v == est.Subject {
		return est.Probe
	}
	if at := est.Cursors[v.ID]; v.ID < est.Known && at.To > at.From {
		return Point(est.Scalar(v))
	}
	values := est.Span(v)
	if est.policy != FirstTakesAll && est.plan.Info[v.ID].Sizing {
		wanted := values.Hi
		if est.policy == EvenSplit {
			wanted = min(wanted, est.Probe.Lo)
		}
		values.Lo = max(values.Lo, wanted)
	}
	return values
}

// Span is the values that a variable not yet drawn may take.
func (est *Estimator) Span(v *model.Variable) Interval {
	info := &est.plan.Info[v.ID]
	values := info.Extent
	if est.depth == maxEstimateDepth {
		return values
	}
	est.depth++
	indices, policy := est.Indices, est.policy
	est.policy = FirstTakesAll
	if v.Indexed() {
		first := est.Of(v.FirstIndex)
		est.Indices = Interval{first.Lo, arith.Add(first.Hi, max(est.Of(v.Length).Hi, 1)-1)}
	}
	values.Lo, values.Hi = max(values.Lo, est.Of(info.Lo).Lo), min(values.Hi, est.Of(info.Hi).Hi)
	est.Indices, est.policy = indices, policy
	est.depth--
	// That the range is empty is for its own goal to say.
	return Interval{values.Lo, max(values.Lo, values.Hi)}
}

func (est *Estimator) list(e *model.Expr) Interval {
	v := e.Variable
	if v.ID < est.Known && (e.Over == nil || e.Over.EndVar <= est.Known) && (e.Left == nil || est.isSettled(e.Left)) {
		est.Undefined, est.Overflowed = false, false
		if value := est.EvalNarrow(e); !est.Undefined && !est.Overflowed {
			return Point(value)
		}
	}
	length := est.length(e)
	switch e.Op {
	case model.OpLength:
		return length
	case model.OpCount:
		return Interval{0, length.Hi}
	case model.OpSum:
		total := combine(model.OpMul, length, est.Span(v))
		if v.Distinct && e.Over == nil && total.Lo > 0 {
			total.Lo = arith.Add(total.Lo, arith.Mul(length.Lo, length.Lo-1)/2)
		}
		return Interval{total.Lo, max(total.Lo, total.Hi)}
	default:
		return est.meaning(v, est.Span(v))
	}
}

// isSettled reports whether the state alone can evaluate an index or a counted number.
func (est *Estimator) isSettled(e *model.Expr) bool {
	return !e.Contains(func(part *model.Expr) bool {
		return part.Op == model.OpIndex && !est.Indices.isPoint() ||
			part.Variable != nil && part.Variable.ID >= est.Known
	})
}

// length is how many values an aggregate spans.
func (est *Estimator) length(e *model.Expr) Interval {
	length := Point(1)
	if e.Variable.IsList() {
		length = notNegative(est.Of(e.Variable.Length))
	}
	for r := e.Variable.Region; e.Over != nil && r != e.Over.Parent; r = r.Parent {
		if r.RepeatedAs == nil {
			length.Lo = 0
		} else {
			length = combine(model.OpMul, length, notNegative(est.Of(r.RepeatedAs.Count)))
		}
	}
	return length
}
