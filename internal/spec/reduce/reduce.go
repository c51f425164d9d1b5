// Package reduce has the passes that propose smaller forms of a spec's input to the shrink gate.
package reduce

import (
	"math"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/shrink"
)

// Weight puts fewer cases first, then fewer values, then the input whose first different
// value is the simpler: nearer to zero, positive, or earlier in its alphabet.
func Weight(in *model.Input) []uint64 {
	weight := append(make([]uint64, 0, in.Size()+2), uint64(in.Cases()), uint64(in.Size()))
	in.Visit(model.Visitor{Item: func(v *model.Variable, st *model.State) {
		for _, value := range st.Latest(v) {
			weight = append(weight, complexity(value))
		}
	}})
	return weight
}

// complexity orders the values 0, 1, -1, 2, -2 and so on.
func complexity(value int64) uint64 {
	if value > 0 {
		return uint64(value)*2 - 1
	}
	return min(arith.Magnitude(value), math.MaxInt64) * 2
}

// reducer runs the shrinking passes on the best input so far.
type reducer struct {
	*model.Input
	plan         *plan.Plan
	gate         *shrink.Gate
	wrap         func(*model.Input) shrink.Input
	refusalsLeft int // refusals that the running pass may still meet
}

// smallInput is the most values on which passes over all pairs are worth their tries.
const smallInput = 48

// Run runs the shrinking passes, boldest first. The costly ones at the end run only
// when all before them have found nothing. wrap makes a candidate of an input.
func Run(p *plan.Plan, in *model.Input, gate *shrink.Gate, wrap func(*model.Input) shrink.Input) {
	r := &reducer{Input: in, plan: p, gate: gate, wrap: wrap}
	r.run(r.dropCases, r.deleteElements, r.simplifyRuns, r.compressValues, r.lowerEqualValues, r.lowerEachValue)
	for _, pass := range []func(){
		r.deleteFromAllCases, r.deleteShortRuns, r.mergeNeighbours, r.mergeCases, r.sortLists,
		r.swapRows, r.swapLabels, r.swapValues, r.tradeValues, r.deleteAndAdjust,
	} {
		if r.Input == in {
			r.run(pass)
		}
	}
}

// run bounds each pass's work, since a candidate costs time in proportion to the input
// even when the gate refuses it without a try.
func (r *reducer) run(passes ...func()) {
	const valuesPerPass, leastRefusals = 2 << 20, 120
	for _, pass := range passes {
		r.refusalsLeft = max(valuesPerPass/(r.Size()+16), leastRefusals)
		if !r.done() {
			pass()
		}
	}
}

func (r *reducer) done() bool { return r.refusalsLeft <= 0 || r.gate.Spent() }

func (r *reducer) offer(candidate *model.Input) bool {
	if candidate == r.Input || !r.gate.Try(r.wrap(candidate)) {
		r.refusalsLeft--
		return false
	}
	// A smaller input makes the same work last longer.
	if candidate.Size() < r.Size()/2 {
		r.refusalsLeft = min(2*r.refusalsLeft, 1<<17)
	}
	r.Input = candidate
	return true
}

// try offers the input with new values and a cut.
func (r *reducer) try(values []model.Column, c edit.Cut) bool {
	return !r.done() && r.offer(edit.Rewrite(r.plan, r.Input, values, c))
}

func (r *reducer) apply(e edit.Values) bool { return r.try(e.Columns, edit.Cut{}) }

func (r *reducer) value(s edit.Slot) int64 {
	if values := r.Columns[s.Of.ID].Values; s.At < len(values) {
		return values[s.At]
	}
	return 0
}

// isPlain reports whether the variable holds data, and not the input's structure.
func (r *reducer) isPlain(v *model.Variable) bool {
	info := &r.plan.Info[v.ID]
	return !v.Hidden && !info.Sizing && info.Extent.Lo != info.Extent.Hi
}

func (r *reducer) variables(wanted func(*model.Variable) bool) []*model.Variable {
	return slices.DeleteFunc(slices.Clone(r.Spec.Vars), func(v *model.Variable) bool { return !wanted(v) })
}

// slots lists the plain values in the order of the text.
func (r *reducer) slots() []edit.Slot {
	var slots []edit.Slot
	r.Visit(model.Visitor{Item: func(v *model.Variable, st *model.State) {
		for at := st.Cursors[v.ID].From; at < st.Cursors[v.ID].To && r.isPlain(v); at++ {
			slots = append(slots, edit.SlotOf(v, at))
		}
	}})
	return slots
}

// simplest is the value that shrinking moves towards.
func (r *reducer) simplest(v *model.Variable) int64 {
	extent := r.plan.Info[v.ID].Extent
	return min(max(0, extent.Lo), extent.Hi)
}
