package stress

import (
	"context"
	"iter"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// Strategy decides which inputs to try. Its methods are called one at a time.
type Strategy interface {
	// Next returns false when the strategy has no more to try.
	Next() (Step, bool)
	// Observe gets the results of the steps that asked to Learn, in their order. They come a
	// batch at a time, one whole batch late, so that no worker has to wait for them.
	Observe(Finding)
}

// Batch is the number of a strategy's steps whose results it gets together.
const Batch = 16

// Step makes one input of the sequence.
type Step struct {
	// Phase is the heading that the input is counted under.
	Phase string
	Traits
	// Always steps run whatever the budget.
	Always bool
	// Learn asks for the result, with the input and the output. It suits small inputs only.
	Learn bool
	Make  Maker
}

// Maker gets the runner for a generator that is a program, and the size as the budget has cut it.
type Maker func(ctx context.Context, runner Runner, seed uint64, size spec.Size) (shrink.Input, error)

// Plan is the sequence: each Once strategy to its end, then the Loop strategies by turns.
type Plan struct {
	Once, Loop []Strategy
}

// List is the strategy that takes each step once.
func List(steps ...Step) Strategy {
	return &list{steps: steps}
}

// Cycle is the strategy that takes the steps over and over.
func Cycle(steps ...Step) Strategy {
	return &list{steps: steps, endless: true}
}

type list struct {
	steps   []Step
	endless bool
	taken   int
}

func (l *list) Next() (Step, bool) {
	if len(l.steps) == 0 || l.taken == len(l.steps) && !l.endless {
		return Step{}, false
	}
	l.taken++
	return l.steps[(l.taken-1)%len(l.steps)], true
}

func (*list) Observe(Finding) {}

// Steps draws from each strategy in turn to its end, and tells it of no results.
func Steps(strategies []Strategy) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for _, strategy := range strategies {
			for step, ok := strategy.Next(); ok; step, ok = strategy.Next() {
				if !yield(step) {
					return
				}
			}
		}
	}
}
