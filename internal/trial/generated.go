package trial

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"cfabs/internal/spec/infer"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
)

// With the stored tests and the wind-down, a default check comes to about three seconds.
const defaultTime = 2600 * time.Millisecond

// From this count on, a time-out is more likely due to the number of cases than to their size.
const manyCases = 1000

// prepareCheck finds the faults in the user's helpers before any time is spent.
func (t *trial) prepareCheck(ctx context.Context) error {
	if err := t.loadShape(); err != nil {
		return err
	}
	for _, sample := range t.samples() {
		if t.shape.Path == "" || t.rules.Interactor != nil {
			break
		}
		if _, err := t.shape.read(sample.Input); err != nil {
			t.warn(fmt.Sprintf("%s does not read %s (%v). That is fine if you narrowed it on purpose; otherwise correct it.", t.shape.Path, sample.Name, err))
			break
		}
	}
	if t.reference == nil {
		return nil
	}
	return t.tryReference(ctx)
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
		return t.blameInput(err)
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

func (t *trial) blameInput(err error) error {
	if _, ok := errors.AsType[*referenceFailure](err); ok && t.unchecked() != nil {
		return fmt.Errorf("%w\nThe spec is partial, so the input may be illegal: see `cfabs spec %s`", err, t.report.Problem.ID)
	}
	return err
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
	switch {
	case summary.Doubt != nil:
	case t.reference != nil && !t.report.Check.AnswersVerified && len(summary.Tallies) > 0:
		return fmt.Errorf("the reference %s finished none of the generated inputs in time; look for an endless loop in it, or generate smaller inputs", t.Reference)
	case t.reference != nil && t.reference.crash != "":
		t.warn(fmt.Sprintf("The reference crashed on a larger input (%s), so such sizes were run without it. Enlarge its arrays to have them verified.", t.reference.crash))
	case t.report.Check.AnswersVerified:
	case t.rules.Checker != nil:
		t.note("The checker accepted each output, but had no right answer to hold it against, so the answers were not verified. Add --ref brute.py for that.")
	default:
		t.note("The answers themselves were not verified, only time, memory and crashes. Add --ref brute.py for that.")
	}
	return nil
}

// addFinding shrinks, explains and saves an input that did not pass.
func (t *trial) addFinding(ctx context.Context, found stress.Finding, hunt *hunt) {
	t.Observer.Progress(found.Verdict.Words() + ": shrinking the input (Ctrl-C shows the smallest so far)")
	generated := &Generated{Original: extentOf(found.Input), Unchecked: t.unchecked()}
	var startup time.Duration
	if len(t.report.Rows) > 0 {
		startup = t.report.Rows[0].CPU
	}
	if found.Verdict.Failed() {
		hunt.stopSearch()
	}
	oracle := t.oracle()
	found = stress.Shrink(ctx, oracle, &t.runner, found, startup)
	generated.Final = extentOf(found.Input)
	t.report.Check.Launches += found.Launches

	row := Row{Name: found.Phase, Result: found.Result, Input: found.Input.Text(), Answer: found.Answer, Generated: generated}
	trusted := found.Answer
	if !found.Verified {
		trusted = t.lateAnswer(ctx, found, row.Input)
	}
	if row.Answer == nil {
		row.Answer = trusted
	}
	if row.Verdict == judge.TimeLimit && generated.Final.Cases >= manyCases {
		row.Message += ". With this many cases, look for a fixed cost in each, such as clearing a large array"
	}
	if row.Mismatch != nil {
		row.Case = t.locate(ctx, row, nil)
	}
	if row.Verdict == judge.RuntimeError || row.Verdict == judge.WrongAnswer {
		row.Fault = t.explain(ctx, hunt.build(), row.Input)
	}
	if row.Verdict.Failed() && generated.Unchecked != nil {
		row.Verdict, row.Message = judge.Undecided, fmt.Sprintf("%s on an input that may be illegal: %s", row.Verdict.Words(), row.Message)
	}
	var err error
	if generated.Kept = row.Verdict.Failed(); generated.Kept {
		generated.Path, err = workspace.Save(t.Source, t.report.Problem.ID, row.Input, trusted)
	} else {
		generated.Path, err = workspace.SaveAside(t.Source, t.report.Problem.ID, row.Input)
	}
	if err != nil {
		t.warn(err.Error())
	}
	t.add(row)
}

// lateAnswer gets the answer to an input that failed before one was needed, so that the saved test has it.
func (t *trial) lateAnswer(ctx context.Context, found stress.Finding, text []byte) []byte {
	probe := found.Probe
	if probe.Large = false; len(text) < 1000 {
		// Shrinking has likely brought it within the reference's reach.
		probe.Shape = unknownShape()
	}
	answer, _ := t.oracle().answer(ctx, &t.runner, probe, text)
	return answer
}

func extentOf(input shrink.Input) Extent {
	extent := Extent{Cases: input.Cases()}
	for range bytes.FieldsSeq(input.Text()) {
		extent.Tokens++
	}
	return extent
}
