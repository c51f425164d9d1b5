package inputs

import (
	"context"
	"time"

	"cfabs/internal/infer"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/strategy"
	"cfabs/internal/stress"
	"cfabs/solution"
)

// Planted is the model of 2195D, whose inputs are computed from a hidden array.
func Planted() Model {
	return Model{
		Basis: Coded, format: planted{}, recipe: "choose the array and compute f from it",
		Result: infer.Result{
			Status: infer.Partial,
			Text:   "cases t 1..10^4\n  n 2..300000\n  f[n] -10^14..10^14\nsum n <= 300000\n",
			Ignored: []string{"It is guaranteed that f comes from a hidden array with |a_i| <= 1000. " +
				"No spec can say that, so check uses the built-in generator."},
		},
	}
}

type planted struct{ allLegal }

func (planted) Doubts(shrink.Input) []string { return nil }

func (planted) Plan(strategy.Options) strategy.Plan {
	var once []stress.Step
	for _, input := range solution.Edges() {
		once = append(once, constant(input).steps(edgePhase, size(int64(input.Longest()), 0, input.Cases()))...)
	}
	// Packing finds rare values; a small t finds faults in the first and the last case.
	loop := maker(plantRandom).steps(strategy.SmallPhase,
		size(4, 0, 1), size(4, 0, 2), size(3, 0, 5000), size(8, 0, 3), size(6, 0, 5000), size(20, 0, 1),
		size(12, 0, 5000), size(6, 0, 10), size(5, 0, 5000), size(100, 0, 100), size(4, 0, 5000), size(1000, 0, 5))
	var large []stress.Step
	for style := range solution.LargeShapes {
		shape := maker(func(seed uint64, _ spec.Size) shrink.Input { return solution.Large(seed, style) })
		large = append(large, shape.steps(strategy.LargePhase, spec.Size{})...)
	}
	return strategy.Plan{Stages: stress.Plan{
		{Strategies: []stress.Strategy{stress.List(append(once, loop...)...)}, Time: strategy.LadderTime},
		// Each shape is there for a fault of its own, so a slow solution skips none.
		{Strategies: []stress.Strategy{stress.List(large...)}, Time: time.Minute},
		{Strategies: []stress.Strategy{stress.Cycle(loop...)}},
	}}
}

func plantRandom(seed uint64, size spec.Size) shrink.Input {
	return solution.Random(seed, size.Cases, int(size.Length))
}

func (planted) example(_ context.Context, seed uint64, size spec.Size) (shrink.Input, error) {
	const longest = 300_000
	if size.Length == 0 {
		return solution.Large(seed, 0), nil
	}
	size.Length = min(max(size.Length, 2), longest)
	return plantRandom(seed, size), nil
}

func (planted) read(text []byte) (shrink.Input, error) {
	return solution.Read(text)
}
