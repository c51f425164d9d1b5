// Package inputs is what cfabs knows of a problem's input, and where generated inputs come from:
// a spec, the user's generator, or the generator of 2195D.
package inputs

import (
	"context"

	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
)

// Source gives a search its inputs.
type Source interface {
	// Plan returns strategies that have not been used yet.
	Plan() stress.Plan
	// Doubts lists why one of its inputs may be illegal; nil if it is not.
	Doubts(input shrink.Input) []string
	// Diagnostics are what there is to say of the inputs so far.
	Diagnostics() []result.Diagnostic
}

// The phases that generated inputs are counted under.
const (
	edgePhase   = "edge cases"
	smallPhase  = "small cases"
	mediumPhase = "medium cases"
	largePhase  = "large inputs"
	// GeneratedPhase is for inputs of no known size.
	GeneratedPhase = "generated cases"
)

// maker makes an input with no program's help.
type maker func(seed uint64, size spec.Size) (shrink.Input, error)

func (m maker) steps(phase string, sizes ...spec.Size) []stress.Step {
	steps := make([]stress.Step, len(sizes))
	for i, size := range sizes {
		steps[i] = stress.Step{
			Phase:  phase,
			Traits: stress.Traits{Size: size, Large: phase == largePhase},
			Always: phase == edgePhase || phase == largePhase,
			Make: func(_ context.Context, _ stress.Runner, seed uint64, size spec.Size) (shrink.Input, error) {
				return m(seed, size)
			},
		}
	}
	return steps
}

func constant(input shrink.Input) maker {
	return func(uint64, spec.Size) (shrink.Input, error) { return input, nil }
}

// Given is the step for an input that cfabs did not make.
func Given(phase string, input shrink.Input) stress.Step {
	step := constant(input).steps(phase, spec.Size{Cases: 1})[0]
	step.Unsized = true
	return step
}

func size(length, value int64, cases int) spec.Size {
	return spec.Size{Length: length, Value: value, Cases: cases}
}

func plan(once, loop []stress.Step) stress.Plan {
	return stress.Plan{
		Once: []stress.Strategy{stress.List(once...)},
		Loop: []stress.Strategy{stress.Cycle(loop...)},
	}
}
