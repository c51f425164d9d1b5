// Package inputs is what cfabs knows of a problem's input, and where generated inputs come from:
// a spec, the user's generator, or the generator of 2195D.
package inputs

import (
	"context"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/strategy"
	"cfabs/internal/stress"
)

// Source gives a search its inputs.
type Source interface {
	// Plan returns strategies that have not been used yet.
	Plan(strategy.Options) strategy.Plan
	// Doubts lists why one of its inputs may be illegal; nil if it is not.
	Doubts(input shrink.Input) []string
	// Likely tells the inputs that are most likely legal, going by the samples.
	Likely(samples [][]byte) func(shrink.Input) bool
}

// The phases that generated inputs are counted under, besides those of a spec's strategies.
const (
	edgePhase = "edge cases"
	// GeneratedPhase is for inputs of no known size.
	GeneratedPhase = "generated cases"
)

// maker makes an input with no program's help.
type maker func(seed uint64, size spec.Size) shrink.Input

func (m maker) steps(phase string, sizes ...spec.Size) []stress.Step {
	steps := make([]stress.Step, len(sizes))
	for i, size := range sizes {
		steps[i] = stress.Step{
			Phase:  phase,
			Traits: stress.Traits{Size: size, Large: phase == strategy.LargePhase},
			Always: phase == edgePhase || phase == strategy.LargePhase,
			Make: func(_ context.Context, _ stress.Runner, seed uint64, size spec.Size) (shrink.Input, error) {
				return m(seed, size), nil
			},
		}
	}
	return steps
}

func constant(input shrink.Input) maker {
	return func(uint64, spec.Size) shrink.Input { return input }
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

// allLegal is for a source that makes no doubtful inputs.
type allLegal struct{}

func (allLegal) Likely([][]byte) func(shrink.Input) bool {
	return func(shrink.Input) bool { return true }
}
