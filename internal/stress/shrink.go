package stress

import (
	"bytes"
	"context"
	"time"

	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

const (
	shrinkTries = 4000
	shrinkTime  = 20 * time.Second
	// Each try of an endless loop costs the whole limit, so it is hunted under a short one.
	hurriedLimit = 150 * time.Millisecond
	hurriedTime  = 3 * time.Second
	// Once an input is this readable, slow programs get only so many tries that do not shorten it.
	readableTokens = 40
	polishingTries = 80
)

// Pace is what a try costs.
type Pace struct {
	// Startup is the CPU time that the solution needs for next to no work.
	Startup time.Duration
	// Slow says that a try starts an interpreter or a virtual machine.
	Slow bool
}

// Shrink returns the smallest input it finds that fails as the given one does, or the
// best so far when ctx ends.
func Shrink(ctx context.Context, oracle Oracle, runner *judge.Runner, found Finding, pace Pace) Finding {
	probe, budget := found.Probe, shrinkTime
	probe.RunOnly = found.Verdict != judge.WrongAnswer && found.Verdict != judge.Undecided
	switch found.Verdict {
	case judge.TimeLimit:
		if found.Large {
			// A slow solution is slow because the input is large.
			return found
		}
		probe.Hurry, budget = hurriedLimit+2*pace.Startup, hurriedTime
	case judge.IdleLimit:
		return found
	}
	limited, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	best, launches, tries, smaller := found, found.Launches, 0, false
	tokens, shortenedAt := Tokens(found.Input), 0
	shrink.Minimize(limited, found.Input, shrinkTries, func(candidate shrink.Input) bool {
		probe.Input, tries = candidate, tries+1
		ruling, err := oracle.Judge(limited, runner, probe)
		launches += ruling.Launches
		fails := err == nil && sameFailure(found.Ruling, ruling)
		if fails {
			best.Input, best.Ruling, smaller = candidate, ruling, true
			if now := Tokens(candidate); now < tokens {
				tokens, shortenedAt = now, tries
			}
		}
		if pace.Slow && tokens <= readableTokens && tries-shortenedAt >= polishingTries {
			cancel()
		}
		return fails
	})
	best.CutShort = limited.Err() != nil || tries == shrinkTries
	if smaller && probe.Hurry > 0 {
		ruling, err := oracle.Judge(ctx, runner, best.Probe)
		launches += ruling.Launches
		if best.Ruling = ruling; err != nil || ruling.Verdict != found.Verdict {
			best = found
		}
	}
	best.Launches = launches
	return best
}

// Tokens counts an input's numbers and words.
func Tokens(input shrink.Input) (count int) {
	for range bytes.FieldsSeq(input.Text()) {
		count++
	}
	return count
}

func sameFailure(original, candidate Ruling) bool {
	// A crash's message is its signal or exit code; other messages hold figures that vary.
	return candidate.Verdict == original.Verdict &&
		(original.Verdict != judge.RuntimeError || candidate.Message == original.Message)
}
