// Package stress runs generated inputs on all cores until one fails or the budget ends.
//
// Strategies make one sequence of inputs. Workers take them in order and finish in any order,
// but results count strictly in order, and a strategy hears of results only at fixed points of
// the sequence. So the seed decides the sequence and its first failure for any number of
// workers. A budget of time only decides how far along its own inputs each strategy gets.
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

// Budget bounds a run. With neither Cases nor Time, the plan's last, endless stage does not run.
type Budget struct {
	// Cases bounds the cases of the steps that are not Always.
	Cases int
	// Time ends those steps: at half of it in the stages before the last.
	Time time.Duration
	// Thorough gives each stage before the last its own time instead, and the last at least half of Time.
	Thorough bool
	// Slow, if not zero, is the CPU time from which a run shows that the solution may be too slow.
	Slow time.Duration
}

// Config is one run.
type Config struct {
	Plan      Plan
	Oracle    Oracle
	NewRunner func() Runner
	Seed      uint64
	Budget    Budget
	Jobs      int
	// Measure, if set, tells how large an input is.
	Measure func(shrink.Input) result.Bound
	// Progress, if set, hears of each result that counts, from one goroutine at a time.
	Progress func(phase string, cases int)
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

// Summary is what a run found, also when it ends in an error.
type Summary struct {
	Tallies []result.Tally
	// Failure ended the run.
	Failure *Finding
	// Doubts are the first undecided input for each remedy. They did not end it.
	Doubts []Finding
}

// Tally is that of one phase.
func (s *Summary) Tally(phase string) result.Tally {
	if i := slices.IndexFunc(s.Tallies, func(t result.Tally) bool { return t.Phase == phase }); i >= 0 {
		return s.Tallies[i]
	}
	return result.Tally{Phase: phase}
}

// Total adds up the phases.
func (s *Summary) Total() (total result.Tally) {
	for _, tally := range s.Tallies {
		total.Add(tally)
	}
	return total
}

func (s *Summary) count(f Finding) {
	if f.Input.Cases() == 0 {
		return
	}
	alike := func(doubt Finding) bool { return doubt.Remedy == f.Remedy }
	if f.Verdict == judge.Undecided && !slices.ContainsFunc(s.Doubts, alike) {
		s.Doubts = append(s.Doubts, f)
	}
	i := slices.IndexFunc(s.Tallies, func(t result.Tally) bool { return t.Phase == f.Phase })
	if i < 0 {
		i = len(s.Tallies)
		s.Tallies = append(s.Tallies, result.Tally{Phase: f.Phase})
	}
	one := result.Tally{
		Cases: f.Input.Cases(), Launches: f.Launches, CPU: f.CPU, Wall: f.Wall, Memory: f.Memory, Largest: f.Bound,
	}
	if f.Verified {
		one.Verified, one.LargestVerified = one.Cases, f.Bound
	}
	s.Tallies[i].Add(one)
}
