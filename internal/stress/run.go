package stress

import (
	"context"
	"sync"
	"time"

	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Each large input costs cfabs a few times its size in memory.
const largeAtOnce = 2

// Run goes through the plan.
func Run(ctx context.Context, config Config) (Summary, error) {
	var summary Summary
	tickets := newQueue(newSchedule(config), func(f Finding) {
		summary.count(f)
		if config.Progress != nil {
			config.Progress(f.Phase, summary.Total().Cases)
		}
	})
	workers := pool{oracle: config.Oracle, measure: config.Measure, large: make(chan struct{}, largeAtOnce)}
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
		tickets.resume(*stop)
	}
}

// pool is a worker for each runner.
type pool struct {
	oracle  Oracle
	measure func(shrink.Input) result.Bound
	runners []Runner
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

func (p pool) try(ctx context.Context, runner Runner, t ticket) attempt {
	if t.Large {
		p.large <- struct{}{}
		defer func() { <-p.large }()
	}
	if ctx.Err() != nil {
		return attempt{err: ctx.Err()}
	}
	start := time.Now()
	var input shrink.Input
	var err error
	if t.expires.IsZero() || start.Before(t.expires) {
		input, err = t.Make(ctx, runner, t.seed, t.Size)
	}
	if err != nil {
		return attempt{err: err}
	}
	if input == nil {
		skipped := Finding{Phase: t.Phase, Probe: Probe{Input: Opaque(nil, 0)}}
		skipped.Verdict = judge.Accepted
		return attempt{Finding: skipped, took: time.Since(start)}
	}
	// The finding's probe is not Quick, so whatever is done with this input later is measured.
	found := Finding{Phase: t.Phase, Probe: Probe{Input: input, Traits: t.Traits}}
	found.Ruling, err = p.oracle.Judge(ctx, runner, Probe{Input: input, Traits: t.Traits, Quick: t.quick})
	if p.measure != nil {
		found.Bound = p.measure(input)
	}
	if t.Scaled != nil {
		found.Scaled = func(ctx context.Context, length int64) shrink.Input { return t.Scaled(ctx, t.seed, length) }
	}
	if t.Timed != nil && err == nil {
		t.Timed(found.CPU)
	}
	switch {
	case found.Instead != nil:
		found.Input, found.Instead = found.Instead, nil
	case err == nil && found.Verdict == judge.Accepted && !t.Learn:
		// It may wait long behind a slow input, so it keeps only its figures.
		found.Input, found.Output, found.Answer, found.Stderr = Opaque(nil, input.Cases()), nil, nil, nil
	}
	return attempt{found, err, time.Since(start)}
}
