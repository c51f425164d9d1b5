// Package stress runs generated inputs on all cores until one fails or the budget ends.
//
// The inputs form one fixed sequence: input i depends only on the seed and on i. Workers
// take them in order and finish in any order, but results count strictly in order. So
// the first failure is the same for any number of workers, and a budget only decides how
// far along the sequence a run gets.
package stress

import (
	"context"
	"time"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

// Step makes one input of the sequence.
type Step struct {
	// Phase is the heading that the input is counted under.
	Phase string
	// Shape is the size aimed at. Its Cases count against the budget.
	Shape spec.Shape
	// Always steps run whatever the budget.
	Always bool
	// Large steps run few at a time, to bound cfabs's memory and keep timing true.
	Large bool
	// Make gets the runner for a generator that is a program, and the shape as the budget has cut it.
	Make func(ctx context.Context, runner *judge.Runner, seed uint64, shape spec.Shape) (shrink.Input, error)
}

// Plan is the sequence: Once, then Loop over and over.
type Plan struct {
	Once, Loop []Step
}

// Probe is an input to be judged.
type Probe struct {
	Input shrink.Input
	// Shape is that of the step that made it, or made what it was shrunk from.
	Shape spec.Shape
	Large bool
	// Quick allows a launch that leaves a small memory figure at zero.
	Quick bool
	// RunOnly asks for no judgement of the output.
	RunOnly bool
	// Hurry, if not zero, replaces the time limit.
	Hurry time.Duration
}

// Ruling is what an Oracle made of a probe.
type Ruling struct {
	judge.Result
	// Answer is what the output was held against; nil if nothing.
	Answer []byte
	// Verified says that a wrong answer would have been caught.
	Verified bool
	// Launches counts those of the solution.
	Launches int
}

// Oracle judges the solution. It is called from several goroutines, each with its own runner.
type Oracle interface {
	Judge(ctx context.Context, runner *judge.Runner, probe Probe) (Ruling, error)
	// Confirm has the last word on a failure, which it gets alone and with all earlier inputs done.
	Confirm(ctx context.Context, runner *judge.Runner, probe Probe, ruling Ruling) (Ruling, error)
}

// Budget bounds a run. With neither Cases nor Time, only the plan's Once steps run.
type Budget struct {
	// Cases bounds the cases of the steps that are not Always.
	Cases int
	// Time ends those steps.
	Time time.Duration
	// Thorough lets the Once steps pass Time, and leaves the loop a part of it even then.
	Thorough bool
}

// Config is one run.
type Config struct {
	Plan   Plan
	Oracle Oracle
	Seed   uint64
	Budget Budget
	Jobs   int
	// Progress, if set, hears of each result that counts, from one goroutine at a time.
	Progress func(phase string, cases int)
}

// Tally sums up a phase's inputs that did not fail.
type Tally struct {
	Phase string
	// Verified is how many of the Cases were.
	Cases, Verified int
	Launches        int
	// CPU, Wall and Memory are the worst of any one launch.
	CPU, Wall time.Duration
	Memory    problem.Size
}

// Finding is an input that did not pass.
type Finding struct {
	Phase string
	Probe
	Ruling
	// CutShort says that shrinking ran out of budget, so a smaller input may well fail too.
	CutShort bool
}

// Summary is what a run found, also when it ends in an error.
type Summary struct {
	Tallies []Tally
	// Failure ended the run. Doubt is the first undecided input, which did not.
	Failure, Doubt *Finding
}

func (s *Summary) count(f Finding) {
	i := 0
	for i < len(s.Tallies) && s.Tallies[i].Phase != f.Phase {
		i++
	}
	if i == len(s.Tallies) {
		s.Tallies = append(s.Tallies, Tally{Phase: f.Phase})
	}
	t := &s.Tallies[i]
	t.Cases, t.Launches = t.Cases+f.Input.Cases(), t.Launches+f.Launches
	t.CPU, t.Wall, t.Memory = max(t.CPU, f.CPU), max(t.Wall, f.Wall), max(t.Memory, f.Memory)
	if f.Verified {
		t.Verified += f.Input.Cases()
	}
}
