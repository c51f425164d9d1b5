package diagnose

import (
	"context"
	"slices"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Shrinker makes a failing input small.
type Shrinker struct {
	Oracle trial.Oracle
	Runner trial.Runner
	// Startup is the CPU time that the solution needs for next to no work.
	Startup time.Duration
	Limit   budget.Shrinking
	// Likely, if not nil, tells the inputs that are most likely legal. One of those shrinks only to others.
	Likely func(shrink.Input) bool
	// Progress, if not nil, hears of each smaller failure.
	Progress func(shrink.Input)
}

// Shrunk is a finding after shrinking. Its Launches include those of the tries.
type Shrunk struct {
	trial.Finding
	// CutShort says that shrinking ran out of budget while the input was still too long to read.
	CutShort bool
}

// Shrink returns the smallest input it finds that fails as the given one does, or the best so
// far when ctx ends.
func (s Shrinker) Shrink(ctx context.Context, found trial.Finding) Shrunk {
	if !s.isWorthShrinking(found) {
		return Shrunk{Finding: found}
	}
	probe, limit := found.Probe, s.Limit
	if found.Remedy == result.WriteChecker || found.Verdict == judge.TimeLimit {
		limit = limit.Aside()
	}
	keepsLikely := s.Likely != nil && s.Likely(found.Input)
	probe.Shrunk, probe.RunOnly = true, found.Verdict != judge.WrongAnswer && found.Verdict != judge.Undecided
	// Only a try that passes gains from a warm run; one that meets a limit wastes it.
	probe.Quick = !probe.RunOnly || found.Verdict == judge.RuntimeError
	if found.Verdict == judge.TimeLimit {
		// Each try of an endless loop costs the whole limit, so it is shrunk under a short one.
		probe.TimeLimit = budget.Endless + 2*s.Startup
	}
	var failures []trial.Finding
	launches := found.Launches
	fails := func(ctx context.Context, candidate shrink.Input) bool {
		if keepsLikely && !s.Likely(candidate) {
			return false
		}
		probe.Input = candidate
		ruling, err := s.Oracle.Judge(ctx, s.Runner, probe)
		launches += ruling.Launches
		if err != nil || !sameFailure(found.Ruling, ruling) {
			return false
		}
		smaller := found
		smaller.Input, smaller.Shrunk, smaller.Ruling = candidate, true, ruling
		failures = append(thinned(failures), smaller)
		if s.Progress != nil {
			s.Progress(candidate)
		}
		return true
	}
	start := found.Input
	// Where the case at fault is known, one try spares the search for it.
	if c := found.Case; c != nil && c.Of == start.Cases() && c.Of > 1 {
		if alone := start.Case(c.Number - 1); alone.Valid() && fails(ctx, alone) {
			start = alone
		}
	}
	_, cutShort := minimize(ctx, start, limit, s.Runner.Spent, fails)
	best := Shrunk{Finding: s.confirmed(ctx, found, failures)}
	best.Launches, best.CutShort = launches, cutShort && trial.Tokens(best.Input) > readableTokens
	return best
}

func (s Shrinker) isWorthShrinking(found trial.Finding) bool {
	switch {
	case found.Verdict == judge.IdleLimit || found.Remedy == result.SpeedUp || found.Remedy == result.MendChance:
		return false
	case found.Verdict != judge.TimeLimit:
		return true
	case found.Large:
		return false // a slow solution is slow because the input is large
	}
	// Each smaller input would have to run past the whole limit again.
	return s.Limit.Polish == 0 || trial.Tokens(found.Input) > readableTokens
}

// thinned keeps the failures that are cheap to hold, and enough of them to fall back on.
func thinned(failures []trial.Finding) []trial.Finding {
	const mostKept, longestKept = 6, 1 << 16
	if len(failures) == 0 || len(failures[len(failures)-1].Input.Text()) > longestKept {
		return nil
	}
	if len(failures) == mostKept {
		return slices.Delete(failures, mostKept/2, mostKept/2+1)
	}
	return failures
}

// confirmed is the smallest failure that stands a closer look. A try may have ended early, or its
// reference may have undefined behaviour that the original input did not meet.
func (s Shrinker) confirmed(ctx context.Context, found trial.Finding, failures []trial.Finding) trial.Finding {
	for _, smaller := range slices.Backward(failures) {
		if smaller.Tentative {
			// Ctrl-C keeps the best input so far, and so must not stop this one launch.
			ruling, err := s.Oracle.Judge(context.WithoutCancel(ctx), s.Runner, smaller.Probe)
			if err != nil || !sameFailure(found.Ruling, ruling) {
				continue
			}
			smaller.Ruling = ruling
		}
		if ctx.Err() != nil && found.Verdict != judge.TimeLimit {
			return smaller
		}
		ruling, err := s.Oracle.Confirm(ctx, s.Runner, smaller.Probe, smaller.Ruling)
		if err == nil && sameFailure(found.Ruling, ruling) {
			smaller.Ruling = ruling
			return smaller
		}
		if found.Verdict == judge.TimeLimit {
			break
		}
	}
	return found
}

func sameFailure(original, candidate trial.Ruling) bool {
	a, b := original.Fault, candidate.Fault
	sameLine := a == nil || b != nil && a.File == b.File && a.Line == b.Line
	return candidate.EndsLike(original.Result) && candidate.Remedy == original.Remedy && candidate.Instead == nil &&
		sameLine
}
