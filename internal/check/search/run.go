package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Each large input costs cfabs a few times its size in memory.
const largeAtOnce = 2

// Run goes through the plan.
func Run(ctx context.Context, config Config) (Summary, error) {
	summary := Summary{verified: map[uint64]bool{}}
	workers := pool{Config: config, large: make(chan struct{}, largeAtOnce), counts: new(atomic.Bool)}
	workers.counts.Store(config.Verifies)
	tickets := newQueue(newSchedule(config, &summary), func(a attempt) {
		summary.count(a)
		if summary.Different() == result.MostCounted {
			workers.counts.Store(false)
		}
		if config.Progress != nil {
			config.Progress(a.Phase, summary.Total().Cases)
		}
	})
	for range max(config.Jobs, 1) {
		runner := config.NewRunner()
		defer runner.Close()
		workers.runners = append(workers.runners, runner)
	}
	for {
		workers.drain(ctx, tickets)
		stop := tickets.stop()
		if stop == nil {
			return summary, ctx.Err()
		}
		if stop.err == nil {
			stop.Ruling, stop.err = config.Oracle.Confirm(ctx, workers.runners[0], stop.Probe, stop.Ruling)
		}
		if stop.err != nil {
			return summary, stop.err
		}
		if stop.stops() {
			summary.Failure = &stop.Finding
			return summary, nil
		}
		tickets.resume(workers.settle(*stop, true))
	}
}

// pool is a worker for each runner.
type pool struct {
	Config
	// counts says that different cases are still counted.
	counts  *atomic.Bool
	runners []trial.Runner
	large   chan struct{}
}

// drain works until the first attempt that fails, or the budget's end.
func (p pool) drain(ctx context.Context, tickets *queue) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var workers sync.WaitGroup
	for _, runner := range p.runners {
		workers.Go(func() {
			for s := tickets.take(); s != nil; s = tickets.take() {
				if tickets.finish(s, p.try(ctx, runner, s.ticket)) {
					cancel()
				}
			}
		})
	}
	workers.Wait()
}

func (p pool) try(ctx context.Context, runner trial.Runner, t ticket) attempt {
	if t.Large {
		p.large <- struct{}{}
		defer func() { <-p.large }()
	}
	if ctx.Err() != nil {
		return attempt{err: ctx.Err()}
	}
	const usualLarge = 2 << 20
	overhead, before := budget.Overhead(0), runner.Spent()
	if t.Large {
		overhead = budget.Overhead(usualLarge)
	}
	input, err := t.Make(ctx, runner, t.seed, t.Size)
	if err != nil {
		return attempt{err: err}
	}
	if input == nil {
		return leftOut(t, overhead+runner.Spent()-before)
	}
	// The finding's probe is not Quick, so whatever is done with this input later is measured.
	found := trial.Finding{Phase: t.Phase, Probe: trial.Probe{Input: input, Traits: t.Traits}}
	found.Ruling, err = p.Oracle.Judge(ctx, runner, trial.Probe{Input: input, Traits: t.Traits, Quick: t.quick})
	if t.Counts != nil {
		if counts, err := t.Counts(ctx, runner, found, p.isNotable(found)); err != nil {
			return attempt{err: err}
		} else if !counts {
			p.watch(found)
			return leftOut(t, overhead+runner.Spent()-before)
		}
	}
	found.Bound = trial.Measure(input)
	var cases []uint64
	if found.Verified && p.counts.Load() {
		cases = fingerprints(input, t.seed, t.Large)
	}
	if t.Scaled != nil {
		found.Scaled = func(ctx context.Context, length int64) shrink.Input { return t.Scaled(ctx, t.seed, length) }
	}
	if t.Timed != nil && err == nil {
		t.Timed(found.CPU)
	}
	if found.Instead != nil {
		found.Input, found.Instead = found.Instead, nil
	}
	return p.settle(attempt{Finding: found, err: err, work: overhead + runner.Spent() - before, cases: cases}, t.Learn)
}

func leftOut(t ticket, work time.Duration) attempt {
	skipped := trial.Finding{Phase: t.Phase, Probe: trial.Probe{Input: trial.Opaque(nil, 0)}}
	skipped.Verdict = judge.Accepted
	return attempt{Finding: skipped, work: work}
}

func (p pool) isNotable(found trial.Finding) bool { return p.Notable > 0 && found.CPU >= p.Notable }

func (p pool) watch(found trial.Finding) {
	if p.Watch != nil && !found.Verdict.Failed() {
		p.Watch(found)
	}
}

// settle shows an attempt that did not fail to the watcher. Unless it is needed whole, a pass then keeps only its
// figures, since it may wait long behind a slow input.
func (p pool) settle(a attempt, whole bool) attempt {
	if a.stops() {
		return a
	}
	p.watch(a.Finding)
	a.notable = p.isNotable(a.Finding)
	if a.Verdict == judge.Accepted && !whole && !a.notable {
		a.Input, a.Output, a.Answer, a.Stderr = trial.Opaque(nil, a.Input.Cases()), nil, nil, nil
	}
	return a
}
