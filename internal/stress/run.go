package stress

import (
	"context"
	"sync"
	"time"

	"cfabs/judge"
)

// Each large input costs cfabs a few times its size in memory.
const largeAtOnce = 2

// attempt is a finished ticket.
type attempt struct {
	Finding
	after cursor
	err   error
}

func (a attempt) stops() bool {
	return a.err != nil || a.Verdict.Failed()
}

type run struct {
	schedule
	runners []judge.Runner
	large   chan struct{}
	summary Summary
	cases   int
}

// Run goes through the plan.
func Run(ctx context.Context, config Config) (Summary, error) {
	r := &run{
		schedule: schedule{Config: config, deadline: time.Now().Add(config.Budget.Time)},
		runners:  make([]judge.Runner, max(config.Jobs, 1)),
		large:    make(chan struct{}, largeAtOnce),
	}
	defer func() {
		for i := range r.runners {
			r.runners[i].Close()
		}
	}()
	for {
		stop := r.untilStop(ctx)
		if stop == nil {
			return r.summary, ctx.Err()
		}
		if stop.err == nil {
			stop.Ruling, stop.err = r.Oracle.Confirm(ctx, &r.runners[0], stop.Probe, stop.Ruling)
		}
		if stop.err != nil {
			return r.summary, stop.err
		}
		if stop.stops() {
			r.summary.Failure = &stop.Finding
			return r.summary, nil
		}
		r.count(stop.Finding)
		r.at = stop.after
	}
}

// round is the workers' shared state until the next stop.
type round struct {
	mu              sync.Mutex
	issued, counted int
	waiting         map[int]attempt
	// doomed is set by any stop, since no later input can come first; stop is the earliest.
	doomed bool
	stop   *attempt
}

// untilStop runs the workers and returns the first attempt that failed, or nil at the budget's end.
func (r *run) untilStop(ctx context.Context) *attempt {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	state := &round{waiting: map[int]attempt{}}
	var workers sync.WaitGroup
	for i := range r.runners {
		workers.Go(func() {
			for t, ok := r.take(state); ok; t, ok = r.take(state) {
				if r.finish(state, t.turn, r.try(ctx, &r.runners[i], t)) {
					cancel()
				}
			}
		})
	}
	workers.Wait()
	return state.stop
}

func (r *run) take(state *round) (ticket, bool) {
	state.mu.Lock()
	defer state.mu.Unlock()
	if state.doomed {
		return ticket{}, false
	}
	t, ok := r.next()
	if ok {
		t.turn = state.issued
		state.issued++
	}
	return t, ok
}

func (r *run) try(ctx context.Context, runner *judge.Runner, t ticket) attempt {
	if t.Large {
		r.large <- struct{}{}
		defer func() { <-r.large }()
	}
	a := attempt{Finding: Finding{Phase: t.Phase, Probe: Probe{Shape: t.Shape, Large: t.Large, Quick: t.quick}}, after: t.after}
	if a.err = ctx.Err(); a.err != nil {
		return a
	}
	if a.Input, a.err = t.Make(ctx, runner, t.seed, t.Shape); a.err == nil {
		a.Ruling, a.err = r.Oracle.Judge(ctx, runner, a.Probe)
	}
	// Whatever is done with this input later is measured.
	if a.Quick = false; a.err == nil && a.Verdict == judge.Accepted {
		// It may wait long behind a slow input, so it keeps only its figures.
		a.Input, a.Output, a.Answer, a.Stderr = Opaque(nil, a.Input.Cases()), nil, nil, nil
	}
	return a
}

// finish counts the attempts that are now next in order, and reports whether the round is over.
func (r *run) finish(state *round, turn int, a attempt) bool {
	state.mu.Lock()
	defer state.mu.Unlock()
	state.waiting[turn] = a
	state.doomed = state.doomed || a.stops()
	for state.stop == nil {
		next, ready := state.waiting[state.counted]
		switch {
		case !ready:
			return false
		case next.stops():
			state.stop = &next
		default:
			r.count(next.Finding)
			delete(state.waiting, state.counted)
			state.counted++
		}
	}
	return true
}

func (r *run) count(f Finding) {
	if f.Verdict == judge.Undecided && r.summary.Doubt == nil {
		r.summary.Doubt = &f
	}
	r.summary.count(f)
	r.cases += f.Input.Cases()
	if r.Progress != nil {
		r.Progress(f.Phase, r.cases)
	}
}
