package diagnose

import (
	"context"
	"math"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/judge"
)

// Growth is the power of the length that a slow input's time grows with; zero if that cannot be told.
// It doubles the length of a like input until two runs are long enough to be measured.
func (s Shrinker) Growth(ctx context.Context, found trial.Finding) float64 {
	const leastLength, measurable = 8, 20 * time.Millisecond
	if found.Scaled == nil {
		return 0
	}
	var before time.Duration
	for length := max(found.Bound.Value/128, leastLength); length <= found.Bound.Value/2; length *= 2 {
		probe := trial.Probe{Input: found.Scaled(ctx, length), TimeLimit: budget.Growth + s.Startup}
		if probe.Input == nil {
			return 0
		}
		probe.RunOnly = true
		ruling, err := s.Oracle.Judge(ctx, s.Runner, probe)
		if err != nil || ruling.Verdict != judge.Accepted {
			return 0
		}
		took := ruling.CPU - s.Startup
		if before >= measurable+s.Startup && took > before {
			return math.Log2(float64(took) / float64(before))
		}
		before = took
	}
	return 0
}
