package trial

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"cfabs/internal/spec/infer"
	"cfabs/internal/stress"
	"cfabs/judge"
)

// With the stored tests and the wind-down, a default check comes to about three seconds.
const defaultTime = 2600 * time.Millisecond

// prepareCheck finds the faults in the user's helpers before any time is spent.
func (t *trial) prepareCheck(ctx context.Context) error {
	if err := t.loadShape(); err != nil {
		return err
	}
	if t.shape.Path != "" && t.rules.Interactor == nil {
		t.tryOwnSpec()
	}
	if t.reference == nil {
		return nil
	}
	return t.tryReference(ctx)
}

// tryOwnSpec warns of the first sample that the user's spec does not read.
func (t *trial) tryOwnSpec() {
	for _, sample := range t.samples() {
		if _, err := t.shape.read(sample.Input); err != nil {
			t.warn(fmt.Sprintf("%s does not read %s (%v). That is fine if you narrowed it on purpose; otherwise correct it.", t.shape.Path, sample.Name, err))
			return
		}
	}
}

func (t *trial) runGenerated(ctx context.Context) error {
	config := stress.Config{Seed: t.Seed, Jobs: t.Jobs, Budget: stress.Budget{Cases: t.Cases, Time: t.Time}}
	if t.Cases == 0 && t.Time == 0 {
		config.Budget = stress.Budget{Time: defaultTime, Thorough: true}
	}
	var generator *userGenerator
	switch {
	case t.generator != nil:
		generator = newUserGenerator(*t.generator, t.Generator, *t.shape)
		config.Plan = generator.plan()
	case t.shape.BuiltIn:
		config.Plan = builtInPlan()
	case t.shape.Spec != nil:
		config.Plan = specPlan(t.shape.Spec)
	default:
		return t.reportNoSpec()
	}
	if t.reference != nil {
		t.reference.mayReject = t.unchecked() != nil
	}
	t.tryCasesAlone(ctx)
	config.Oracle = t.oracle()
	config.Progress = func(phase string, cases int) {
		t.Observer.Progress(fmt.Sprintf("%s: %d cases so far (seed %d)", phase, cases, t.Seed))
	}

	hunt := t.startHunt(ctx, config)
	defer hunt.abandon()
	summary, err := stress.Run(ctx, config)
	t.addTallies(summary)
	if generator != nil {
		for _, warning := range generator.warnings() {
			t.warn(warning)
		}
	}
	switch {
	case err != nil:
		return err
	case summary.Failure != nil:
		t.report.Check.Cases += summary.Failure.Input.Cases()
		t.addFinding(ctx, *summary.Failure, hunt)
		return ctx.Err()
	case summary.Doubt != nil:
		summary.Doubt.Launches = 0 // its tally has them
		t.addFinding(ctx, *summary.Doubt, hunt)
	}
	t.addHazard(hunt)
	return cmp.Or(ctx.Err(), t.noteReach(summary))
}

func (t *trial) reportNoSpec() error {
	if len(t.report.Rows) == 0 {
		return fmt.Errorf("there are no tests to run, and %s", noSpecAdvice(t.report.Problem.ID))
	}
	t.add(undecided("generated cases", fmt.Sprintf("none were run: %s. It starts like this:\n%s", noSpecAdvice(t.report.Problem.ID), excerpt([]byte(t.shape.Text)))))
	return nil
}

// unchecked lists what the statement says of the input that a generated one may break.
func (t *trial) unchecked() []string {
	if t.generator != nil || t.shape.BuiltIn || t.shape.Status != infer.Partial {
		return nil
	}
	return t.shape.Ignored
}

func (t *trial) addTallies(summary stress.Summary) {
	check := t.report.Check
	for _, tally := range summary.Tallies {
		check.Cases, check.Launches = check.Cases+tally.Cases, check.Launches+tally.Launches
		check.AnswersVerified = check.AnswersVerified || tally.Verified > 0
		if shown := cmp.Or(summary.Failure, summary.Doubt); shown != nil && shown.Phase == tally.Phase {
			continue // the finding's row stands for its phase
		}
		t.add(Row{Name: tally.Phase, Tally: &tally, Result: judge.Result{Verdict: judge.Accepted, CPU: tally.CPU, Wall: tally.Wall, Memory: tally.Memory}})
	}
	if summary.Failure != nil {
		check.AnswersVerified = check.AnswersVerified || summary.Failure.Verified
	} else if summary.Doubt != nil {
		check.AnswersVerified = false
	}
}

// noteReach says what a check that found no failure has not shown.
func (t *trial) noteReach(summary stress.Summary) error {
	if t.unchecked() != nil {
		t.note(fmt.Sprintf("The spec is partial, so these inputs may differ from the real ones; `cfabs spec %s` shows it.", t.report.Problem.ID))
	}
	cases, verified := 0, 0
	for _, tally := range summary.Tallies {
		cases, verified = cases+tally.Cases, verified+tally.Verified
	}
	if t.reference != nil && t.reference.warning() != "" {
		t.warn(t.reference.warning())
	}
	switch {
	case summary.Doubt != nil || verified == cases:
	case t.reference != nil && verified == 0:
		return fmt.Errorf("the reference %s finished none of the generated inputs; look for an endless loop or a crash in it, or generate smaller inputs\n%s", t.Reference, t.reference.crash)
	case t.reference != nil:
		t.note(fmt.Sprintf("The reference managed %d of %d generated cases. The rest were run only for time, memory and crashes.", verified, cases))
	case t.rules.Checker != nil:
		t.note("The checker accepted each output, but had no right answer to hold it against, so the answers were not verified. Add --ref brute.py for that.")
	default:
		t.note("The answers themselves were not verified, only time, memory and crashes. Add --ref brute.py for that.")
	}
	return nil
}
