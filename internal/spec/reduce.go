package spec

import (
	"math"
	"slices"

	"cfabs/internal/spec/shrink"
)

// Weight puts fewer cases first, then fewer values, then the input whose first different
// value is the simpler: nearer to zero, positive, or earlier in its alphabet.
func (in *Input) Weight() []uint64 {
	weight := append(make([]uint64, 0, in.size()+2), uint64(in.Cases()), uint64(in.size()))
	in.visit(visitor{item: func(v *variable, st *state) {
		for _, value := range st.latest(v) {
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
	return min(magnitude(value), math.MaxInt64) * 2
}

// reducer runs the shrinking passes on the best input so far.
type reducer struct {
	*Input
	gate     *shrink.Gate
	patience int // refusals that the running pass may still meet
}

// smallInput is the most values on which passes over all pairs are worth their tries.
const smallInput = 48

// Reduce runs the shrinking passes, boldest first. The costly ones at the end run only
// when all before them have found nothing.
func (in *Input) Reduce(gate *shrink.Gate) {
	r := &reducer{Input: in, gate: gate}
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
	const valuesPerPass, leastPatience = 2 << 20, 120
	for _, pass := range passes {
		r.patience = max(valuesPerPass/(r.size()+16), leastPatience)
		if !r.done() {
			pass()
		}
	}
}

func (r *reducer) done() bool { return r.patience <= 0 || r.gate.Spent() }

func (r *reducer) offer(candidate *Input) bool {
	if candidate == r.Input || !r.gate.Try(candidate) {
		r.patience--
		return false
	}
	// A smaller input makes the same work last longer.
	if candidate.size() < r.size()/2 {
		r.patience = min(2*r.patience, 1<<17)
	}
	r.Input = candidate
	return true
}

// try offers the input with new values and a cut.
func (r *reducer) try(values []column, c cut) bool {
	return !r.done() && r.offer(r.rewritten(values, c))
}

// edit is a copy of an input's values in which a column is duplicated when first changed.
type edit struct{ columns, original []column }

func (r *reducer) newEdit() edit { return edit{slices.Clone(r.columns), r.columns} }

func (e edit) column(v *variable) []int64 {
	values := e.columns[v.id].values
	if len(values) > 0 && &values[0] == &e.original[v.id].values[0] {
		e.columns[v.id].values = slices.Clone(values)
	}
	return e.columns[v.id].values
}

// slot is the place of one value. A change of structure may leave it pointing past its column.
type slot struct {
	of *variable
	at int
}

func (e edit) set(s slot, value int64) edit {
	if values := e.column(s.of); s.at < len(values) {
		values[s.at] = value
	}
	return e
}

func (r *reducer) apply(e edit) bool { return r.try(e.columns, cut{}) }

func (r *reducer) value(s slot) int64 {
	if values := r.columns[s.of.id].values; s.at < len(values) {
		return values[s.at]
	}
	return 0
}

// isPlain reports whether the variable holds data, and not the input's structure.
func (r *reducer) isPlain(v *variable) bool {
	guide := &r.spec.guides[v.id]
	return !v.hidden && !guide.sizing && guide.extent.lo != guide.extent.hi
}

func (r *reducer) variables(wanted func(*variable) bool) []*variable {
	return slices.DeleteFunc(slices.Clone(r.spec.vars), func(v *variable) bool { return !wanted(v) })
}

// slots lists the plain values in the order of the text.
func (r *reducer) slots() []slot {
	var slots []slot
	r.visit(visitor{item: func(v *variable, st *state) {
		for at := st.cursors[v.id].from; at < st.cursors[v.id].to && r.isPlain(v); at++ {
			slots = append(slots, slot{v, at})
		}
	}})
	return slots
}

// simplest is the value that shrinking moves towards.
func (r *reducer) simplest(v *variable) int64 {
	extent := r.spec.guides[v.id].extent
	return min(max(0, extent.lo), extent.hi)
}
