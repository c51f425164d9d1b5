package search

import (
	"context"
	"iter"
	"slices"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// Strategy decides which inputs to try. Its methods are called one at a time.
type Strategy interface {
	// Next returns false when the strategy has no more to try.
	Next() (Step, bool)
	// Observe gets the results of the steps that asked to Learn, in their order. They come a
	// batch at a time, one whole batch late, so that no worker has to wait for them.
	Observe(trial.Finding)
}

// Follower is a strategy whose steps build closely on results, at the price of some waiting. It starts once all
// earlier inputs are done, and gets each round's results before the next round.
type Follower interface {
	Strategy
	// IsNeeded spares the wait at its start. Once false, it must stay so.
	IsNeeded() bool
}

// Following makes a Follower of a strategy.
func Following(strategy Strategy, isNeeded func() bool) Follower {
	return following{strategy, isNeeded}
}

type following struct {
	Strategy
	isNeeded func() bool
}

func (f following) IsNeeded() bool { return f.isNeeded() }

// Batch is the number of a strategy's steps whose results it gets together, and round that of a Follower's.
const Batch, round = 16, 4

// Step makes one input of the sequence.
type Step struct {
	// Phase is the heading that the input is counted under.
	Phase string
	trial.Traits
	// Free steps, like the large ones, do not count against the user's number of cases.
	Free bool
	// Extreme marks values that are all at their bounds.
	Extreme bool
	// Learn asks for the result, with the input and the output. It suits small inputs only.
	Learn bool
	// Timed, if not nil, is told the CPU time of an ordinary launch at once, from any goroutine.
	// What a strategy does with that depends on the clock, and so must not bear on any answer.
	Timed func(cpu time.Duration)
	Make  Maker
	// Counts, if not nil, gets the input with its ruling, and says whether that stands. If not, the step is left out.
	// notable says that it took the Config's Notable time.
	Counts func(ctx context.Context, runner trial.Runner, found trial.Finding, notable bool) (bool, error)
	// Scaled, if not nil, makes the same kind of input at a lesser length; nil if there is none.
	Scaled func(ctx context.Context, seed uint64, length int64) shrink.Input
}

// Maker gets the runner for a generator that is a program, and the size as the budget has cut it.
// It may return no input, and the step is then left out.
type Maker func(ctx context.Context, runner trial.Runner, seed uint64, size spec.Size) (shrink.Input, error)

// Plan is the whole sequence, a stage at a time.
type Plan []Stage

// Stage is strategies that take turns until each has ended, or the budget ends the stage.
type Stage struct {
	Strategies []Strategy
	Kind       budget.Stage
}

// StageOf makes a stage.
func StageOf(kind budget.Stage, strategies ...Strategy) Stage { return Stage{strategies, kind} }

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

func (*list) Observe(trial.Finding) {}

// Steps draws from the stage's strategies by turns, and tells them of no results.
func (s Stage) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for left := slices.Clone(s.Strategies); len(left) > 0; left = left[1:] {
			step, ok := left[0].Next()
			if !ok {
				continue
			}
			if !yield(step) {
				return
			}
			left = append(left, left[0])
		}
	}
}
