// Package inputs is what cfabs knows of a problem's input, and where generated inputs come from:
// a spec, the user's generator, or one in Go.
package inputs

import (
	"context"

	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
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

// GeneratedPhase is the phase of inputs of no known size.
const GeneratedPhase = "generated cases"

// Given is the step for an input that is already made.
func Given(phase string, input shrink.Input) search.Step {
	return search.Step{
		Phase: phase, Traits: trial.Traits{Size: spec.Size{Cases: 1}, Unsized: true},
		Make: func(context.Context, trial.Runner, uint64, spec.Size) (shrink.Input, error) { return input, nil },
	}
}

// AllLegal is for a source that makes no doubtful inputs.
type AllLegal struct{}

// Likely takes every input for likely.
func (AllLegal) Likely([][]byte) func(shrink.Input) bool {
	return func(shrink.Input) bool { return true }
}
