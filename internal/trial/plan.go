package trial

import (
	"context"
	"fmt"
	"slices"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/solution"
)

const (
	edgePhase   = "edge cases"
	smallPhase  = "small cases"
	mediumPhase = "medium cases"
	largePhase  = "large inputs"
)

// maker is the part of a step that needs no program.
type maker func(seed uint64, shape spec.Shape) (shrink.Input, error)

func (m maker) steps(phase string, shapes ...spec.Shape) []stress.Step {
	steps := make([]stress.Step, len(shapes))
	for i, shape := range shapes {
		steps[i] = stress.Step{
			Phase: phase, Shape: shape, Always: phase == edgePhase || phase == largePhase, Large: phase == largePhase,
			Make: func(_ context.Context, _ *judge.Runner, seed uint64, shape spec.Shape) (shrink.Input, error) {
				return m(seed, shape)
			},
		}
	}
	return steps
}

func fixedStep(phase string, input shrink.Input, shape spec.Shape) stress.Step {
	return maker(func(uint64, spec.Shape) (shrink.Input, error) { return input, nil }).steps(phase, shape)[0]
}

func shape(length, value int64, cases int) spec.Shape {
	return spec.Shape{Length: length, Value: value, Cases: cases}
}

func builtInPlan() stress.Plan {
	var plan stress.Plan
	for _, input := range solution.Edges() {
		plan.Once = append(plan.Once, fixedStep(edgePhase, input, shape(int64(input.Longest()), 0, input.Cases())))
	}
	random := maker(func(seed uint64, shape spec.Shape) (shrink.Input, error) {
		return solution.Random(seed, shape.Cases, int(shape.Length)), nil
	})
	// Packing finds rare values; a small t finds faults in the first and the last case.
	plan.Loop = random.steps(smallPhase,
		shape(4, 0, 1), shape(4, 0, 2), shape(3, 0, 5000), shape(8, 0, 3), shape(6, 0, 5000),
		shape(20, 0, 1), shape(12, 0, 5000), shape(6, 0, 10), shape(5, 0, 5000), shape(100, 0, 100), shape(4, 0, 5000), shape(1000, 0, 5))
	plan.Once = append(plan.Once, plan.Loop...)
	for style := range solution.LargeShapes {
		large := maker(func(seed uint64, _ spec.Shape) (shrink.Input, error) { return solution.Large(seed, style), nil })
		plan.Once = append(plan.Once, large.steps(largePhase, spec.Shape{})...)
	}
	return plan
}

// specPlan climbs from the tiniest inputs to the largest. The rungs from 12 to 28 are close
// together so that an exponential reference runs out of time before it meets a size at
// which its bit masks would overflow in silence.
func specPlan(s *spec.Spec) stress.Plan {
	generate := maker(func(seed uint64, shape spec.Shape) (shrink.Input, error) {
		input, err := s.Generate(seed, shape)
		if err != nil {
			return nil, fmt.Errorf("the spec gave no input: %w; correct it (`cfabs spec` prints it) or give --gen FILE", err)
		}
		return input, nil
	})
	// fit lowers the counts of cases to what the spec allows, so that --cases is kept to.
	// After one failure, which may have taken seconds, it leaves the error to the step.
	var err error
	fit := func(phase string, shapes ...spec.Shape) []stress.Step {
		for i := 0; i < len(shapes) && err == nil; i++ {
			var input *spec.Input
			if input, err = s.Generate(0, shapes[i]); err == nil {
				shapes[i].Cases = input.Cases()
			}
		}
		return generate.steps(phase, shapes...)
	}
	small := fit(smallPhase,
		shape(1, 1, 1), shape(2, 2, 2), shape(2, 3, 200), shape(3, 3, 3), shape(3, 4, 500), shape(4, 4, 1),
		shape(5, 5, 4), shape(5, 6, 500), shape(4, 12, 2), shape(6, 12, 300), shape(8, 8, 3), shape(8, 20, 200),
		shape(3, 100, 500), shape(6, 100, 5), shape(2, 1000, 200), shape(2, 1e5, 10), shape(1, 1e7, 10),
		shape(1, 0, 10), shape(3, 1e6, 100), shape(3, 1e12, 100), shape(3, 0, 2), shape(3, 0, 200), shape(7, 0, 100))
	medium := fit(mediumPhase,
		shape(12, 12, 30), shape(12, 0, 30), shape(18, 20, 20), shape(24, 30, 20), shape(28, 30, 20), shape(28, 30, 20),
		shape(28, 0, 20), shape(40, 3, 100), shape(60, 60, 50), shape(60, 0, 4), shape(300, 300, 3), shape(300, 0, 3), shape(2000, 2000, 1), shape(2000, 0, 2))
	const largeStyles = 8
	large := generate.steps(largePhase, slices.Repeat([]spec.Shape{shape(0, 0, 1)}, largeStyles)...)
	if s.MultiCase() {
		large = append(large, generate.steps(largePhase, shape(0, 0, 0), shape(0, 0, 0), shape(0, 0, 5))...)
	}
	return stress.Plan{Once: slices.Concat(small, medium, large), Loop: slices.Concat(small, small, small, medium)}
}
