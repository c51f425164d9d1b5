package oracle

import (
	"fmt"
	"sync/atomic"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
)

// Clock decides when a generated input took too long. A run among others is stopped early and
// only makes a suspect. The run that counts is alone, and goes on past the limit, since this
// machine may be slower than Codeforces'. A nil Clock gives every run the limit.
type Clock struct {
	// Exact says that the user set the limit for this machine.
	Exact bool
	// longest is the time of the slowest suspect that passed, so that a slow solution does not run everything twice.
	longest atomic.Int64
}

func (c *Clock) first(limit time.Duration) time.Duration {
	if c == nil {
		return limit
	}
	return min(limit, max(min(limit/2, budget.Suspect), 3*time.Duration(c.longest.Load())))
}

func (c *Clock) final(limit time.Duration) time.Duration {
	if c == nil || c.Exact {
		return limit
	}
	return limit * 3 / 2
}

// rule holds a run that had the final time to the limit itself.
func (c *Clock) rule(ruling trial.Ruling, limit time.Duration) trial.Ruling {
	if c == nil {
		return ruling
	}
	switch {
	case ruling.Verdict == judge.TimeLimit:
		ruling.Message = fmt.Sprintf("still running after %d ms of CPU time; the limit is %d ms",
			ruling.CPU.Milliseconds(), limit.Milliseconds())
		return ruling
	case ruling.CPU > limit && !ruling.Verdict.Failed():
		ruling.Verdict, ruling.Remedy = judge.Undecided, result.SpeedUp
		ruling.Message, ruling.Mismatch, ruling.Case = "", nil, nil
		ruling.Causes = []result.Cause{result.OverTime{Took: ruling.CPU, Limit: limit}}
	}
	c.longest.Store(max(c.longest.Load(), int64(ruling.CPU)))
	return ruling
}
