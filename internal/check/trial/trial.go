// Package trial has the terms in which the parts of a check talk about one input: the probe that is put to the
// solution, and the ruling on it.
package trial

import (
	"context"
	"time"

	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Runner launches programs, one at a time. It is a *judge.Runner outside tests.
type Runner interface {
	Run(ctx context.Context, program judge.Command, rules judge.Rules, input []byte) (judge.Result, error)
	Assess(ctx context.Context, run judge.Result, rules judge.Rules, test judge.Test) (judge.Result, error)
	Judge(ctx context.Context, program judge.Command, rules judge.Rules, test judge.Test) (judge.Result, error)
	Prepare() error
	// Spent is the CPU time of all that it has run, and of what it was charged with.
	Spent() time.Duration
	Charge(cpu time.Duration)
	Close()
}

// Traits are what is known of an input from the way it was made. Shrinking keeps them.
type Traits struct {
	// Size is the one aimed at. Its Cases count against the budget.
	Size spec.Size
	// Unsized marks an input that cfabs did not make, so that Size says nothing of it.
	Unsized bool
	// Large inputs run few at a time, to bound cfabs's memory and keep timing true.
	Large bool
	// Doubtful inputs may be illegal.
	Doubtful bool
	// RunOnly asks for no judgement of the output.
	RunOnly bool
}

// Probe is an input to be judged.
type Probe struct {
	Input shrink.Input
	Traits
	// Quick says that the time and the memory of this launch are of no interest.
	Quick bool
	// Shrunk marks a smaller form of an input that failed.
	Shrunk bool
	// TimeLimit, if not zero, lowers the problem's.
	TimeLimit time.Duration
}

// Ruling is what an Oracle made of a probe.
type Ruling struct {
	judge.Result
	// Answer is what the output was held against; nil if nothing.
	Answer []byte
	// Origin is the path of the reference that gave the answer; empty if none did.
	Origin string
	// Causes add to the judge's message.
	Causes []result.Cause
	// Fault is what a sanitized run found.
	Fault *result.Fault
	// Remedy is set with the verdict Undecided.
	Remedy result.Remedy
	// Case is the one at fault, if an output spec tells it.
	Case *result.Case
	// Instead, if not nil, is an input made from the probe's, and the one that the ruling is about.
	Instead shrink.Input
	// Verified says that a wrong answer would have been caught.
	Verified bool
	// Tentative says that no ordinary launch backs it. Only a Quick probe that is Shrunk can get such a failure.
	Tentative bool
	// Launches counts those of the solution.
	Launches int
}

// Oracle judges the solution. It is called from several goroutines, each with its own runner.
type Oracle interface {
	Judge(ctx context.Context, runner Runner, probe Probe) (Ruling, error)
	// Confirm has the last word on a failure, which it gets alone and with all earlier inputs done.
	Confirm(ctx context.Context, runner Runner, probe Probe, ruling Ruling) (Ruling, error)
}

// Finding is an input with its ruling.
type Finding struct {
	Phase string
	Probe
	Ruling
	Bound result.Bound
	// Scaled is its step's, with the seed; nil if the step has none.
	Scaled func(ctx context.Context, length int64) shrink.Input
}
