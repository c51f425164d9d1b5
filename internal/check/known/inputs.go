package known

import (
	"context"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/problem"
	"cfabs/solution"
)

// planted is 2195D, whose inputs are computed from a hidden array.
type planted struct{ inputs.AllLegal }

func (p planted) Model(problem.Problem) inputs.Model {
	return inputs.FromCode(p, "cases t 1..10^4\n  n 2..300000\n  f[n] -10^14..10^14\nsum n <= 300000\n",
		"It is guaranteed that f comes from a hidden array with |a_i| <= 1000. "+
			"No spec can say that, so check uses the built-in generator.", "choose the array and compute f from it")
}

func (planted) Doubts(shrink.Input) []string { return nil }

func (planted) Read(text []byte) (shrink.Input, error) { return solution.Read(text) }

func (planted) Plan(strategy.Options) strategy.Plan {
	var edges, loop, large []search.Step
	for _, input := range solution.Edges() {
		step := inputs.Given("edge cases", input)
		step.Size = spec.Size{Length: int64(input.Longest()), Cases: input.Cases()}
		step.Unsized, step.Free = false, true
		edges = append(edges, step)
	}
	// Packing finds rare values; a small t finds faults in the first and the last case.
	for _, size := range []struct{ length, cases int }{
		{4, 1}, {4, 2}, {3, 5000}, {8, 3}, {6, 5000}, {20, 1}, {12, 5000}, {6, 10}, {5, 5000}, {100, 100}, {4, 5000},
		{1000, 5},
	} {
		traits := trial.Traits{Size: spec.Size{Length: int64(size.length), Cases: size.cases}}
		loop = append(loop, search.Step{Phase: strategy.SmallPhase, Traits: traits, Make: plantRandom})
	}
	for shape := range solution.LargeShapes {
		large = append(large, search.Step{
			Phase: strategy.LargePhase, Traits: trial.Traits{Large: true},
			Make: func(_ context.Context, _ trial.Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
				return solution.Large(seed, shape), nil
			},
		})
	}
	return strategy.Plan{Stages: search.Plan{
		search.StageOf(budget.Ladder, search.List(append(edges, loop...)...)),
		search.StageOf(budget.Large, search.List(large...)),
		search.StageOf(budget.Loop, search.Cycle(loop...)),
	}}
}

func plantRandom(_ context.Context, _ trial.Runner, seed uint64, size spec.Size) (shrink.Input, error) {
	return solution.Random(seed, size.Cases, int(size.Length)), nil
}

func (planted) Example(ctx context.Context, seed uint64, size spec.Size) (shrink.Input, error) {
	const longest = 300_000
	if size.Length == 0 {
		return solution.Large(seed, 0), nil
	}
	size.Length = min(max(size.Length, 2), longest)
	return plantRandom(ctx, nil, seed, size)
}
