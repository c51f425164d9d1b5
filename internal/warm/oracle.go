package warm

import (
	"context"
	"sync/atomic"

	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
)

// Oracle judges a quick probe with warm runs, and again with ordinary launches unless it passes.
// A wrong answer to a shrunk input is left tentative, as only the smallest one is shown.
type Oracle struct {
	stress.Oracle
	// differed is set once an ordinary launch has given another answer where several are right. Only the
	// first such input is shown, so the later ones need no launch.
	differed atomic.Bool
}

// Judge needs a runner from Pool.Wrap to run warm. The oracle under it is told that a probe is
// Quick only while its runs may be warm.
func (o *Oracle) Judge(ctx context.Context, launcher stress.Runner, probe stress.Probe) (stress.Ruling, error) {
	if r, canRunWarm := launcher.(*runner); canRunWarm && probe.Quick {
		view, isFirst := &quick{runner: r}, !o.differed.Load()
		ruling, err := o.Oracle.Judge(ctx, view, probe)
		switch {
		case !view.usedWarm:
			o.note(ruling)
			return ruling, err
		case err != nil:
		case ruling.Verdict == judge.Accepted:
			return ruling, nil
		case probe.Shrunk && ruling.Verdict == judge.WrongAnswer, differs(ruling) && (probe.Shrunk || !isFirst):
			ruling.Tentative = true
			return ruling, nil
		}
	}
	probe.Quick = false
	ruling, err := o.Oracle.Judge(ctx, launcher, probe)
	o.note(ruling)
	return ruling, err
}

func (o *Oracle) note(ruling stress.Ruling) {
	if differs(ruling) {
		o.differed.Store(true)
	}
}

func differs(ruling stress.Ruling) bool {
	return ruling.Verdict == judge.Undecided && ruling.Remedy == result.WriteChecker
}
