package diagnose

import (
	"context"
	"time"

	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
)

const (
	shrinkTime = 20 * time.Second
	// Each try of an endless loop costs the whole limit, so it is shrunk under a short one.
	shortLimit     = 150 * time.Millisecond
	shortLimitTime = 3 * time.Second
)

// Pace is what a try costs.
type Pace struct {
	// Startup is the CPU time that the solution needs for next to no work.
	Startup time.Duration
	// Slow says that a try starts an interpreter or a virtual machine.
	Slow bool
}

// Shrunk is a finding after shrinking. Its Launches include those of the tries.
type Shrunk struct {
	stress.Finding
	// CutShort says that shrinking ran out of budget, so a smaller input may well fail too.
	CutShort bool
}

// Shrink returns the smallest input it finds that fails as the given one does, or the best so
// far when ctx ends.
func Shrink(ctx context.Context, oracle stress.Oracle, runner stress.Runner, found stress.Finding, pace Pace) Shrunk {
	// A slow solution is slow because the input is large.
	if found.Verdict == judge.IdleLimit || found.Verdict == judge.TimeLimit && found.Large {
		return Shrunk{Finding: found}
	}
	probe, budget := found.Probe, stress.ShrinkBudget{Time: shrinkTime, SlowTries: pace.Slow}
	probe.RunOnly = found.Verdict != judge.WrongAnswer && found.Verdict != judge.Undecided
	if found.Verdict == judge.TimeLimit {
		probe.TimeLimit, budget.Time = shortLimit+2*pace.Startup, shortLimitTime
	}
	best, launches, smaller := Shrunk{Finding: found}, found.Launches, false
	fails := func(ctx context.Context, candidate shrink.Input) bool {
		probe.Input = candidate
		ruling, err := oracle.Judge(ctx, runner, probe)
		launches += ruling.Launches
		if err != nil || !sameFailure(found.Ruling, ruling) {
			return false
		}
		best.Ruling, smaller = ruling, true
		return true
	}
	best.Input, best.CutShort = stress.Shrink(ctx, found.Input, budget, fails)
	if smaller && probe.TimeLimit > 0 {
		ruling, err := oracle.Judge(ctx, runner, best.Probe)
		launches += ruling.Launches
		best.Ruling = ruling
		if err != nil || ruling.Verdict != found.Verdict {
			best = Shrunk{Finding: found}
		}
	}
	best.Launches = launches
	return best
}

func sameFailure(original, candidate stress.Ruling) bool {
	// A crash's message is its signal or exit code; other messages hold figures that vary.
	return candidate.Verdict == original.Verdict &&
		(original.Verdict != judge.RuntimeError || candidate.Message == original.Message)
}
