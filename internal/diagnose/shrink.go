package diagnose

import (
	"context"
	"slices"
	"time"

	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
)

const (
	shrinkTime = 10 * time.Second
	// A check that was given no budget should end soon.
	hurriedTime, hurriedPolish = 5 * time.Second, 1500 * time.Millisecond
	// An input that stays large is of little use however long one waits.
	shrinkStall = 1500 * time.Millisecond
	// A difference that may be harmless is only an example.
	differenceTime = 1500 * time.Millisecond
	// Each try of an endless loop costs the whole limit, so it is shrunk under a short one.
	shortLimit     = 150 * time.Millisecond
	shortLimitTime = 2 * time.Second
)

// Shrinker makes a failing input small.
type Shrinker struct {
	Oracle stress.Oracle
	Runner stress.Runner
	// Startup is the CPU time that the solution needs for next to no work.
	Startup time.Duration
	// Slow says that a try starts an interpreter or a virtual machine.
	Slow bool
	// Patient says that every edit of an input is valid and quickly made, so that long shrinking pays.
	Patient bool
	// Hurried settles for an input that is readable. Patient overrides it.
	Hurried bool
	// Allows, if not nil, rules candidates out, and Progress, if not nil, hears of each smaller failure.
	Allows   func(shrink.Input) bool
	Progress func(shrink.Input)
}

// Shrunk is a finding after shrinking. Its Launches include those of the tries.
type Shrunk struct {
	stress.Finding
	// CutShort says that shrinking ran out of budget, so a smaller input may well fail too.
	CutShort bool
}

// Shrink returns the smallest input it finds that fails as the given one does, or the best so
// far when ctx ends.
func (s Shrinker) Shrink(ctx context.Context, found stress.Finding) Shrunk {
	if !s.isWorthShrinking(found) {
		return Shrunk{Finding: found}
	}
	probe, budget := found.Probe, stress.ShrinkBudget{Time: shrinkTime, SlowTries: s.Slow, Stall: shrinkStall}
	switch {
	case s.Patient:
		budget.Time, budget.Stall = 2*shrinkTime, 0
	case s.Hurried && !s.Slow: // slow tries would be too few in that time, and are counted instead
		budget.Time, budget.Polish = hurriedTime, hurriedPolish
	}
	if found.Remedy == result.WriteChecker {
		budget.Time = differenceTime
	}
	probe.Shrunk, probe.RunOnly = true, found.Verdict != judge.WrongAnswer && found.Verdict != judge.Undecided
	// Only a try that passes gains from a warm run; one that meets a limit wastes it.
	probe.Quick = !probe.RunOnly || found.Verdict == judge.RuntimeError
	if found.Verdict == judge.TimeLimit {
		probe.TimeLimit, budget.Time = shortLimit+2*s.Startup, shortLimitTime
	}
	var failures []stress.Finding
	launches := found.Launches
	fails := func(ctx context.Context, candidate shrink.Input) bool {
		if s.Allows != nil && !s.Allows(candidate) {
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
	_, cutShort := stress.Shrink(ctx, start, budget, fails)
	best := Shrunk{s.confirmed(ctx, found, failures), cutShort}
	best.Launches = launches
	return best
}

func (s Shrinker) isWorthShrinking(found stress.Finding) bool {
	switch {
	case found.Verdict == judge.IdleLimit || found.Remedy == result.SpeedUp || found.Remedy == result.MendChance:
		return false
	case found.Verdict != judge.TimeLimit:
		return true
	case found.Large:
		return false // a slow solution is slow because the input is large
	}
	// Each smaller input would have to run past the whole limit again.
	return s.Patient || !s.Hurried || stress.Tokens(found.Input) > stress.ReadableTokens
}

// thinned keeps the failures that are cheap to hold, and enough of them to fall back on.
func thinned(failures []stress.Finding) []stress.Finding {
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
func (s Shrinker) confirmed(ctx context.Context, found stress.Finding, failures []stress.Finding) stress.Finding {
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

func sameFailure(original, candidate stress.Ruling) bool {
	// A crash's message is its signal or exit code; other messages hold figures that vary.
	return candidate.Verdict == original.Verdict && candidate.Remedy == original.Remedy && candidate.Instead == nil &&
		(original.Verdict != judge.RuntimeError || candidate.Message == original.Message)
}
