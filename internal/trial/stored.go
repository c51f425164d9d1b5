package trial

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
)

// runStored emits a row for each test.
func runStored(ctx context.Context, task task, tests []storedTest, means means, emit result.Emit) error {
	for _, test := range tests {
		emit(result.Progress("running " + test.Name))
		row, err := judgeStored(ctx, task, test, means, emit)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil && test.Doubt != "":
			return fmt.Errorf("on %s, %w\n%s", test.Name, err, test.Doubt)
		case err != nil:
			return fmt.Errorf("on %s, %w", test.Name, err)
		case row.Verdict.Failed() && test.Doubt != "":
			row.Message = fmt.Sprintf("%s: %s. %s", row.Verdict.Words(), row.Message, test.Doubt)
			row.Verdict = judge.Undecided
		case row.Verdict.Failed() && test.sample == nil:
			questionTest(test, means.model, emit)
		}
		means.publish(row, emit)
		if task.Generate {
			emit(result.Effort{Cases: means.model().Parse(test.Input).Cases(), Launches: 1})
		}
	}
	return nil
}

func judgeStored(ctx context.Context, task task, test storedTest, means means, emit result.Emit) (result.Row, error) {
	solution := means.oracle.Solution
	byAnswer := solution.Rules.Interactor == nil && solution.Rules.Checker == nil
	ruling := stress.Ruling{Answer: test.Answer}
	var err error
	switch {
	case task.known.judgeOwn != nil && test.sample == nil && byAnswer:
		ruling, err = task.known.judgeOwn(ctx, means.runner, solution, test.forJudge())
	case test.HasAnswer:
		ruling.Result, err = means.runner.Judge(ctx, solution.Command, solution.Rules, test.forJudge())
	default:
		ruling, err = judgeUnanswered(ctx, task, test, means, emit)
	}
	row := result.Row{Name: test.Name, Result: ruling.Result, Input: test.Input, Answer: ruling.Answer}
	if err != nil {
		return row, err
	}
	row.Case = means.locator.Locate(ctx, row, test.sample)
	if row.Verdict == judge.RuntimeError {
		row.Fault = means.fault(ctx, test.Input, emit)
	}
	return row, nil
}

func judgeUnanswered(
	ctx context.Context, task task, test storedTest, means means, emit result.Emit,
) (stress.Ruling, error) {
	probe := stress.Probe{Input: means.model().Parse(test.Input), Traits: stress.Traits{Unsized: true}}
	ruling, err := means.oracle.Judge(ctx, means.runner, probe)
	if err != nil || ruling.Verdict != judge.Accepted || ruling.Verified {
		return ruling, err
	}
	if task.Generate {
		// It stands with the generated inputs, whose answers go unverified as well.
		ruling.Message = "no answer to compare with"
		emit(result.Notef(result.Unverified,
			"%s has no answer, so its output was not verified; `cfabs test` shows it.", test.Name))
		return ruling, nil
	}
	ruling.Verdict, ruling.Message = judge.Undecided, "there is no answer to compare with. If this output is right, "
	if strings.HasPrefix(filepath.ToSlash(test.Name), "tests/") {
		ruling.Message += "save it as " + strings.TrimSuffix(test.Name, filepath.Ext(test.Name)) + ".ans"
	} else {
		ruling.Message += "enter it as the answer in the tool that made the test"
	}
	return ruling, nil
}

// questionTest warns of a failed test of the user's that may itself be at fault.
func questionTest(test storedTest, model func() inputs.Model, emit result.Emit) {
	var warning string
	if len(test.Input) == 0 {
		warning = test.Name + " is empty. If that is a slip, fill it in or delete it."
	} else if test.HasAnswer && len(test.Answer) == 0 {
		warning = "The answer of " + test.Name + " is empty. If that is a slip, fill it in or delete it."
	} else if illegal := model().Breach(test.Input); illegal != nil {
		warning = fmt.Sprintf(
			"%s seems to break the statement's rules (%v). If so, correct or delete it.", test.Name, illegal)
	} else {
		return
	}
	emit(result.Warnf(result.DoubtfulTest, "%s", warning).At(test.Name, 0))
}
