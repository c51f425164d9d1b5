package warm

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"cfabs/internal/check/trial"
	"cfabs/internal/program/proc"
	"cfabs/internal/result"
	"cfabs/judge"
)

// A failure gets so many ordinary launches to show itself again.
const relaunches = 5

// Oracle judges a quick probe with warm runs, and again with ordinary launches unless it passes. A failure
// that they do not repeat leaves the verdict open. A wrong answer to a shrunk input is left tentative, as only
// the smallest one is shown.
type Oracle struct {
	trial.Oracle
	// differed is set once an ordinary launch has given another answer where several are right. Only the
	// first such input is shown, so the later ones need no launch.
	differed atomic.Bool
}

// Judge needs a runner from Pool.Wrap to run warm. The oracle under it is told that a probe is
// Quick only while its runs may be warm.
func (o *Oracle) Judge(ctx context.Context, launcher trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	r, canRunWarm := launcher.(*runner)
	if !canRunWarm || !probe.Quick {
		return o.launch(ctx, launcher, probe)
	}
	view, isFirst := &quick{witness: witness{runner: r}, judged: true}, !o.differed.Load()
	seen, err := o.Oracle.Judge(ctx, view, probe)
	if err == nil && !seen.Verdict.Failed() && slices.ContainsFunc(view.attempts, failedAlone) {
		seen = trial.Ruling{Result: judge.Result{Verdict: judge.RuntimeError}, Launches: seen.Launches}
		return o.pursue(ctx, &view.witness, probe, seen)
	}
	switch {
	case !view.usedWarm || errors.Is(err, proc.ErrNoRoom):
		o.note(seen)
		return seen, err
	case err != nil || view.owesLaunch:
	case seen.Verdict == judge.Accepted:
		return seen, nil
	case probe.Shrunk && seen.Verdict == judge.WrongAnswer, differs(seen) && (probe.Shrunk || !isFirst):
		seen.Tentative = true
		return seen, nil
	}
	return o.pursue(ctx, &view.witness, probe, seen)
}

// failedAlone reports a warm run that ended badly where the launch after it ended well.
func failedAlone(a *attempt) bool { return a.outcome == failed && a.contradicted }

// pursue rules by ordinary launches on an input on which something was seen.
func (o *Oracle) pursue(
	ctx context.Context, w *witness, probe trial.Probe, seen trial.Ruling,
) (trial.Ruling, error) {
	ruling, err := o.launch(ctx, w, probe)
	// Time varies with the machine, and a shrunk input has its original to stand for it.
	if !seen.Verdict.Failed() || seen.Verdict == judge.TimeLimit || seen.Verdict == judge.IdleLimit || probe.Shrunk {
		return ruling, err
	}
	// The reference may have been given up for this size meanwhile, which is no doing of the solution's.
	if err == nil && seen.Origin != "" && ruling.Origin == "" && bytes.Equal(seen.Output, ruling.Output) {
		return ruling, nil
	}
	launches := seen.Launches + ruling.Launches
	for i := 1; i < relaunches && err == nil && !ruling.Verdict.Failed(); i++ {
		ruling, err = o.launch(ctx, w, probe)
		launches += ruling.Launches
	}
	ruling.Launches = launches
	isArtefact := func(a *attempt) bool { return a.contradicted && w.repeats(ctx, a) }
	if err != nil || ruling.Verdict.Failed() || slices.ContainsFunc(w.attempts, isArtefact) {
		return ruling, err
	}
	seen.Message, seen.Causes = "", []result.Cause{result.Unrepeated{Verdict: seen.Verdict, Launches: relaunches}}
	seen.Verdict, seen.Remedy, seen.Verified, seen.Launches = judge.Undecided, result.MendChance, false, launches
	return seen, ctx.Err()
}

func (o *Oracle) launch(ctx context.Context, launcher trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	probe.Quick = false
	ruling, err := o.Oracle.Judge(ctx, launcher, probe)
	o.note(ruling)
	return ruling, err
}

func (o *Oracle) note(ruling trial.Ruling) {
	if differs(ruling) {
		o.differed.Store(true)
	}
}

func differs(ruling trial.Ruling) bool {
	return ruling.Verdict == judge.Undecided && ruling.Remedy == result.WriteChecker
}
