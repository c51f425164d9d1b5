package solution

import (
	"slices"

	"cfabs/internal/spec/shrink"
)

// Past this many elements nobody reads an input, so passes that cost a launch for each are left out.
const readableLength = 64

// Weight prefers fewer cases, then fewer elements, then smaller ones, then positive
// ones, then zeros in front.
func (in Input) Weight() []uint64 {
	weight := []uint64{uint64(len(in.arrays)), uint64(in.length()), 0, 0}
	for _, a := range in.arrays {
		for _, value := range a {
			magnitude := uint64(max(value, -value))
			weight[2] += magnitude
			if value < 0 {
				weight[3]++
			}
			if weight[1] <= readableLength {
				weight = append(weight, magnitude)
			}
		}
	}
	return weight
}

// reducer edits the best input so far. It copies an array before it changes it.
type reducer struct {
	Input
	gate *shrink.Gate
}

// Reduce offers smaller inputs to the gate.
func (in Input) Reduce(gate *shrink.Gate) {
	r := &reducer{in, gate}
	gate.DeleteChunks(len(r.arrays), func(from, to int) bool { return r.try(without(r.arrays, from, to)) })
	for _, pass := range []func(int){r.flatten, r.cutEnds} {
		r.eachCase(pass)
	}
	r.deleteColumns()
	r.lowerEqualValues()
	if r.length() > readableLength {
		r.eachCase(r.zeroEnds)
		return
	}
	for _, pass := range []func(int){r.deleteElements, r.lowerValues, r.mergeNeighbours, r.sortZerosFirst} {
		r.eachCase(pass)
	}
}

func without[T any](list []T, from, to int) []T {
	return slices.Concat(list[:from], list[to:])
}

func (r *reducer) eachCase(pass func(c int)) {
	for c := 0; c < len(r.arrays) && !r.gate.Spent(); c++ {
		pass(c)
	}
}

func (r *reducer) try(arrays [][]int16) bool {
	accepted := r.gate.Try(Input{arrays})
	if accepted {
		r.arrays = arrays
	}
	return accepted
}

func (r *reducer) tryCase(c int, a []int16) bool {
	arrays := slices.Clone(r.arrays)
	arrays[c] = a
	return r.try(arrays)
}

func (r *reducer) tryValues(c, at int, values ...int16) bool {
	a := slices.Clone(r.arrays[c])
	copy(a[at:], values)
	return r.tryCase(c, a)
}

// flatten swaps an array for a constant one. The bounds give the largest f at the least
// length, which no deletion from a mixed array reaches.
func (r *reducer) flatten(c int) {
	for _, value := range []int16{0, 1, maxValue, -maxValue} {
		n := len(r.arrays[c])
		if r.tryCase(c, constant(value).array(n)) || r.tryCase(c, constant(value).array(n-1)) {
			return
		}
	}
}

func (r *reducer) cutEnds(c int) {
	a := r.arrays[c]
	r.gate.Lower(int64(len(a)), minLength, func(n int64) bool { return r.tryCase(c, a[:n]) })
	a = r.arrays[c]
	r.gate.Lower(int64(len(a)), minLength, func(n int64) bool { return r.tryCase(c, a[len(a)-int(n):]) })
}

func (r *reducer) zeroEnds(c int) {
	n := len(r.arrays[c])
	r.gate.Lower(0, int64(n), func(count int64) bool { return r.tryValues(c, 0, make([]int16, count)...) })
	r.gate.Lower(0, int64(n), func(count int64) bool { return r.tryValues(c, n-int(count), make([]int16, count)...) })
}

func (r *reducer) deleteElements(c int) {
	r.gate.DeleteChunks(len(r.arrays[c]), func(from, to int) bool {
		return r.tryCase(c, without(r.arrays[c], from, to))
	})
}

// deleteColumns takes the same indexes from every case, for a fault that ties cases together.
func (r *reducer) deleteColumns() {
	if len(r.arrays) < 2 {
		return
	}
	shortest := len(slices.MinFunc(r.arrays, func(a, b []int16) int { return len(a) - len(b) }))
	r.gate.DeleteChunks(min(shortest, readableLength), func(from, to int) bool {
		arrays := make([][]int16, len(r.arrays))
		for c, a := range r.arrays {
			arrays[c] = without(a, from, to)
		}
		return r.try(arrays)
	})
}

// lower moves a value towards zero. A fault may hang on parity or sign, which
// halving alone would miss, so the smallest values come first.
func (r *reducer) lower(value int16, set func(int16) bool) {
	if slices.ContainsFunc([]int16{0, 1, -1, 2, -2}, set) {
		return
	}
	if value < 0 && set(-value) {
		value = -value
	}
	r.gate.Lower(int64(value), 0, func(lower int64) bool { return set(int16(lower)) })
}

func (r *reducer) lowerValues(c int) {
	for i := range r.arrays[c] {
		r.lower(r.arrays[c][i], func(value int16) bool { return r.tryValues(c, i, value) })
	}
}

// lowerEqualValues keeps equal values equal, for a fault that needs a repeat.
func (r *reducer) lowerEqualValues() {
	const mostDistinct = 8
	values := slices.Concat(r.arrays...)
	slices.Sort(values)
	values = slices.Compact(values)
	if len(values) > mostDistinct {
		return
	}
	for _, old := range values {
		start := r.arrays
		r.lower(old, func(value int16) bool {
			arrays := make([][]int16, len(start))
			for c, a := range start {
				arrays[c] = pattern(func(i, _ int) int16 {
					if a[i] == old {
						return value
					}
					return a[i]
				}).array(len(a))
			}
			return r.try(arrays)
		})
	}
}

// mergeNeighbours replaces two elements by their sum, or moves it to the second, for a fault that needs a total.
func (r *reducer) mergeNeighbours(c int) {
	for i := len(r.arrays[c]) - 1; i > 0; i-- {
		a := r.arrays[c]
		sum := a[i-1] + a[i]
		if !r.tryCase(c, slices.Concat(a[:i-1], []int16{sum}, a[i+1:])) {
			most := min(max(sum, -maxValue), maxValue)
			r.tryValues(c, i-1, sum-most, most)
		}
	}
}

// sortZerosFirst makes the result the same whichever input the search began with.
func (r *reducer) sortZerosFirst(c int) {
	for i := 1; i < len(r.arrays[c]); i++ {
		for j := range i {
			a := slices.Clone(r.arrays[c])
			a[i], a[j] = a[j], a[i]
			r.tryCase(c, a)
		}
	}
}
