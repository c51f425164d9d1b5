package variant

import (
	"context"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/judge"
)

// reporting takes only a report of the build's checks for a failure. A run counts if they saw it through.
type reporting struct {
	*Variant
	plain   oracle.Solution
	program lang.Program
}

func (r reporting) rules() judge.Rules { return oracle.Sanitized(r.plain.Rules, budget.Sanitized) }

func (r reporting) Judge(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	text, crash := probe.Input.Text(), judge.Result{Verdict: judge.RuntimeError}
	run, err := runner.Judge(ctx, r.program.Command, r.rules(), judge.Test{Input: text})
	if found, ok := r.program.Finding(run.Stderr); ok && !found.Exhausted {
		return trial.Ruling{Result: crash, Fault: &found}, err
	}
	ruling := passed()
	if run.Verdict == judge.Accepted {
		ruling.Verified, ruling.Launches = true, 1
		if (!probe.Large || probe.Shrunk) && r.readsUnset(ctx, runner, text, run) {
			return trial.Ruling{Result: crash, Fault: &r.unset}, err
		}
	}
	return ruling, err
}

// readsUnset holds if the output changes with the bytes that new memory is filled with. The build that tells is made
// only when the plain one prints something else.
func (r reporting) readsUnset(ctx context.Context, runner trial.Runner, input []byte, filled judge.Result) bool {
	if rules := r.plain.Rules; r.audit == nil || rules.Interactor != nil || rules.Checker != nil ||
		rules.AllowsOthers() {
		return false
	}
	own, err := runner.Run(ctx, r.plain.Command, r.plain.Rules, input)
	if err != nil || own.Verdict != judge.Accepted || judge.SameTokens(own.Output, filled.Output) {
		return false
	}
	zeroed, err := r.audit()
	if err != nil {
		return false
	}
	other, err := runner.Run(ctx, zeroed.Command, r.rules(), input)
	if err != nil || other.Verdict != judge.Accepted {
		return false
	}
	checked := oracle.Solution{Command: r.program.Command, Rules: r.rules()}
	ruling, err := checked.AgainstOwn(ctx, runner, input, trial.Ruling{Result: other}, filled.Output)
	return err == nil && ruling.Verdict == judge.Undecided
}

func (reporting) Confirm(_ context.Context, _ trial.Runner, _ trial.Probe, r trial.Ruling) (trial.Ruling, error) {
	return r, nil
}
