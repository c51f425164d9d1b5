// Package stress runs generated inputs on all cores until one fails or the budget ends.
//
// Strategies make one sequence of inputs. Workers take them in order and finish in any order,
// but results count strictly in order, and a strategy hears of results only at fixed points of
// the sequence. So the seed decides the sequence and its first failure for any number of
// workers, and a budget only decides how far along it a run gets.
package stress

import (
	"context"
	"slices"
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
}

// Probe is an input to be judged.
type Probe struct {
	Input shrink.Input
	Traits
	// Quick says that the time and the memory of this launch are of no interest.
	Quick bool
	// RunOnly asks for no judgement of the output.
	RunOnly bool
	// TimeLimit, if not zero, lowers the problem's.
	TimeLimit time.Duration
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
	Judge(ctx context.Context, runner Runner, probe Probe) (Ruling, error)
	// Confirm has the last word on a failure, which it gets alone and with all earlier inputs done.
	Confirm(ctx context.Context, runner Runner, probe Probe, ruling Ruling) (Ruling, error)
}

// Budget bounds a run. With neither Cases nor Time, only the plan's Once strategies run.
type Budget struct {
	// Cases bounds the cases of the steps that are not Always.
	Cases int
	// Time ends those steps.
	Time time.Duration
	// Thorough lets the Once strategies pass Time, and leaves the loop a part of it even then.
	Thorough bool
}

// Config is one run.
type Config struct {
	Plan      Plan
	Oracle    Oracle
	NewRunner func() Runner
	Seed      uint64
	Budget    Budget
	Jobs      int
	// Progress, if set, hears of each result that counts, from one goroutine at a time.
	Progress func(phase string, cases int)
}

// Finding is an input with its ruling.
type Finding struct {
	Phase string
	Probe
	Ruling
}

// Summary is what a run found, also when it ends in an error.
type Summary struct {
	Tallies []result.Tally
	// Failure ended the run. Doubt is the first undecided input, which did not.
	Failure, Doubt *Finding
}

// Total adds up the phases.
func (s *Summary) Total() (total result.Tally) {
	for _, tally := range s.Tallies {
		total.Cases += tally.Cases
		total.Verified += tally.Verified
		total.Launches += tally.Launches
	}
	return total
}

func (s *Summary) count(f Finding) {
	if f.Verdict == judge.Undecided && s.Doubt == nil {
		s.Doubt = &f
	}
	i := slices.IndexFunc(s.Tallies, func(t result.Tally) bool { return t.Phase == f.Phase })
	if i < 0 {
		i = len(s.Tallies)
		s.Tallies = append(s.Tallies, result.Tally{Phase: f.Phase})
	}
	t := &s.Tallies[i]
	t.Cases, t.Launches = t.Cases+f.Input.Cases(), t.Launches+f.Launches
	t.CPU, t.Wall, t.Memory = max(t.CPU, f.CPU), max(t.Wall, f.Wall), max(t.Memory, f.Memory)
	if f.Verified {
		t.Verified += f.Input.Cases()
	}
}
