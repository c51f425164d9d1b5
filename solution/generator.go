package solution

import "math/rand/v2"

// A pattern gives element i of an array of n.
type pattern func(i, n int) int16

func constant(value int16) pattern {
	return func(int, int) int16 { return value }
}

func alternating(even, odd int16) pattern {
	return func(i, _ int) int16 { return [2]int16{even, odd}[i%2] }
}

// spike is all zeros but for one element, a given number of halves along the array.
func spike(value int16, halves int) pattern {
	return func(i, n int) int16 {
		if i == (n-1)*halves/2 {
			return value
		}
		return 0
	}
}

// halves has the steepest f with the smallest slope at its ends.
func halves(i, n int) int16 {
	if i < n/2 {
		return maxValue
	}
	return -maxValue
}

func between(random *rand.Rand, low, high int) pattern {
	return func(int, int) int16 { return int16(low + random.IntN(high-low+1)) }
}

func oneOf(random *rand.Rand, values ...int16) pattern {
	return func(int, int) int16 { return values[random.IntN(len(values))] }
}

// randomPatterns lean to tiny ranges and the bounds, where equal and special values are likely.
func randomPatterns(random *rand.Rand) []pattern {
	return []pattern{
		between(random, -maxValue, maxValue), between(random, -maxValue, maxValue),
		between(random, -1, 1), between(random, 0, 2), between(random, -10, 10),
		between(random, maxValue-2, maxValue), between(random, -maxValue, -maxValue+2),
		oneOf(random, -maxValue, maxValue),
		oneOf(random, -maxValue, 1-maxValue, -1, 0, 0, 1, maxValue-1, maxValue),
	}
}

func (p pattern) array(n int) []int16 {
	a := make([]int16, n)
	for i := range a {
		a[i] = p(i, n)
	}
	return a
}

func newRandom(seed uint64) *rand.Rand {
	const stream = 2195
	return rand.New(rand.NewPCG(seed, stream))
}

// Edges returns the inputs that most often break a solution, the smallest first.
func Edges() []Input {
	patterns := []pattern{
		constant(0), constant(maxValue), constant(-maxValue),
		alternating(maxValue, -maxValue), alternating(-maxValue, maxValue),
	}
	for place := range 3 {
		patterns = append(patterns, spike(maxValue, place), spike(-maxValue, place), spike(1, place))
	}
	var packed Input
	for _, n := range []int{2, 3, 4, 5, 10, 100} {
		for _, p := range patterns {
			packed.arrays = append(packed.arrays, p.array(n))
		}
	}
	// A solution may treat one length in its own way: all short ones, and those around a round size.
	anyValue := between(newRandom(0), -maxValue, maxValue)
	var lengths Input
	for n := minLength; n <= 300; n++ {
		lengths.arrays = append(lengths.arrays, anyValue.array(n))
	}
	for _, round := range []int{500, 512, 1000, 1024, 2000, 2048, 4096, 5000, 10_000} {
		lengths.arrays = append(lengths.arrays, anyValue.array(round-1), anyValue.array(round), anyValue.array(round+1))
	}
	return []Input{{[][]int16{constant(0).array(2)}}, {[][]int16{anyValue.array(3)}}, packed, lengths}
}

// Random returns an input of so many cases, each of at most the given length. Both are
// lowered where they would pass the problem's bounds.
func Random(seed uint64, cases, longest int) Input {
	random := newRandom(seed)
	patterns := randomPatterns(random)
	input := Input{make([][]int16, min(max(cases, 1), maxCases))}
	longest = max(min(longest, maxLength/len(input.arrays)), minLength)
	for i := range input.arrays {
		input.arrays[i] = patterns[random.IntN(len(patterns))].array(minLength + random.IntN(longest-minLength+1))
	}
	return input
}

// LargeShapes is the number of shapes that Large knows.
const LargeShapes = 9

// Large returns an input that fills the problem's bounds. Shape 0 is one random array.
func Large(seed uint64, shape int) Input {
	random := newRandom(seed)
	anyValue := between(random, -maxValue, maxValue)
	whole := []pattern{
		anyValue, constant(maxValue), constant(-maxValue), between(random, maxValue-100, maxValue),
		alternating(maxValue, -maxValue), halves,
	}
	shape %= LargeShapes
	if shape < len(whole) {
		return Input{[][]int16{whole[shape].array(maxLength)}}
	}
	// The most cases; then one long case before many short ones; then a few long ones.
	layout := [...]struct{ cases, others int }{
		{maxCases, maxLength / maxCases}, {maxCases, minLength}, {3, maxLength / 3},
	}[shape-len(whole)]
	input := Input{[][]int16{anyValue.array(maxLength - (layout.cases-1)*layout.others)}}
	for len(input.arrays) < layout.cases {
		input.arrays = append(input.arrays, anyValue.array(layout.others))
	}
	return input
}
