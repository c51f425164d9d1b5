package warm

import (
	"context"

	"cfabs/internal/stress"
	"cfabs/judge"
)

// Oracle judges a quick probe with warm runs, and again with ordinary launches unless it passes.
type Oracle struct {
	stress.Oracle
}

// Judge needs a runner from Pool.Wrap to run warm. The oracle under it is told that a probe is
// Quick only while its runs may be warm.
func (o Oracle) Judge(ctx context.Context, launcher stress.Runner, probe stress.Probe) (stress.Ruling, error) {
	if r, canRunWarm := launcher.(*runner); canRunWarm && probe.Quick {
		view := &quick{runner: r}
		ruling, err := o.Oracle.Judge(ctx, view, probe)
		if !view.usedWarm || err == nil && ruling.Verdict == judge.Accepted {
			return ruling, err
		}
	}
	probe.Quick = false
	return o.Oracle.Judge(ctx, launcher, probe)
}
