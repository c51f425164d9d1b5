package trial

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"cfabs/internal/oracle"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// needsSpecsSoon holds for a long output that may differ. Its specs are worked out while the solution runs.
func needsSpecsSoon(task task, tests []storedTest) bool {
	const longAnswer = 100_000
	return task.problem.Comparison.Mode == problem.MultipleAnswers &&
		slices.ContainsFunc(tests, func(test storedTest) bool { return len(test.Answer) > longAnswer })
}

// runStored emits a row for each test.
func runStored(ctx context.Context, task task, tests []storedTest, means means, emit result.Emit) error {
	explained := false
	var ahead sync.WaitGroup
	defer ahead.Wait()
	if needsSpecsSoon(task, tests) {
		ahead.Go(func() { means.format() })
	}
	for _, test := range tests {
		emit(result.Progress("running " + test.Name))
		row, err := judgeStored(ctx, task, test, means, emit)
		var against doubt
		if err != nil || row.Verdict.Failed() {
			against = doubtOf(task, test, row, means, emit)
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil && against.why != "":
			return fmt.Errorf("on %s, %w\n%s", test.Name, err, against.why)
		case err != nil:
			return fmt.Errorf("on %s, %w", test.Name, err)
		case against.why != "":
			row = against.soften(row)
		}
		row.Shown = task.Show
		if row.Verdict == judge.RuntimeError {
			row.Fault = crashCause(ctx, task, row, means, emit)
		}
		means.publish(row, emit)
		// Another failure is shown first and explained after, so that its diff waits for no build.
		if row.Verdict.Failed() && row.Verdict != judge.RuntimeError && !explained && !task.Debug {
			explained = true
			if fault := means.fault(ctx, row, emit); fault != nil {
				emit(warningOf(*fault, "on "+row.Name))
			}
		}
		if row.Remedy == result.NameProblem {
			return nil
		}
		if task.Search != nil {
			emit(result.Effort{Cases: means.parse(test.Input).Cases(), Launches: 1})
		}
	}
	return nil
}

// crashCause needs no second run of a debug build, which has the sanitizers already.
func crashCause(ctx context.Context, task task, row result.Row, means means, emit result.Emit) *result.Fault {
	if !task.Debug {
		return means.fault(ctx, row, emit)
	}
	if found, ok := means.solution.Finding(row.Stderr); ok {
		return new(result.Fault(found))
	}
	return nil
}

func warningOf(fault result.Fault, where string) result.Diagnostic {
	message := fmt.Sprintf("Undefined behaviour %s: %s", where, fault.What)
	if fault.Code != "" {
		message += "\n  " + fault.Code
	}
	return result.Warnf(result.UndefinedBehaviour, "%s", message).At(fault.File, fault.Line)
}

func judgeStored(ctx context.Context, task task, test storedTest, means means, emit result.Emit) (result.Row, error) {
	solution := means.oracle.Solution
	var ruling stress.Ruling
	var err error
	switch {
	case task.known.judgeOwn != nil && test.sample == nil && solution.Rules.Interactor == nil &&
		solution.Rules.Checker == nil:
		ruling, err = task.known.judgeOwn(ctx, means.runner, solution, test.forJudge())
	case test.HasAnswer:
		ruling, err = solution.Judge(ctx, means.runner, test.forJudge())
		if err == nil && ruling.Verdict == judge.WrongAnswer && test.hasComputedAnswer() {
			ruling, err = questionSavedAnswer(ctx, task, test, ruling, means, emit)
		}
	default:
		ruling, err = judgeUnanswered(ctx, task, test, means, emit)
	}
	row := rowOf(test.Name, test.Input, ruling)
	if err == nil && row.Verdict != judge.Accepted {
		row.Case = means.locate(ctx, row, test.sample)
	}
	return row, err
}

func rowOf(name string, input []byte, ruling stress.Ruling) result.Row {
	if ruling.Instead != nil {
		input = ruling.Instead.Text()
	}
	return result.Row{
		Name: name, Result: ruling.Result, Input: input, Answer: ruling.Answer, Case: ruling.Case,
		Remedy: ruling.Remedy,
	}
}

// withReferences is the oracle with the references at these paths, which `test` has not built yet.
func withReferences(ctx context.Context, paths []string, means means) (oracle.Oracle, error) {
	o := means.oracle
	if len(means.references) > 0 || len(paths) == 0 || o.Rules.Interactor != nil {
		return o, nil
	}
	var references []*oracle.Reference
	for _, path := range paths {
		program, err := buildHelper(ctx, means.builder, result.Reference, path)
		if err != nil {
			return o, err
		}
		references = append(references, means.reference(ctx, program, path))
	}
	o.Answerers = byReferences(references, o.Solution)
	return o, nil
}

func probeOf(test storedTest, means means) stress.Probe {
	return stress.Probe{Input: means.parse(test.Input), Traits: stress.Traits{Unsized: true}}
}

// questionSavedAnswer asks the references again before an answer that cfabs saved blames the solution:
// the one that gave it may have had a bug.
func questionSavedAnswer(
	ctx context.Context, task task, test storedTest, ruling stress.Ruling, means means, emit result.Emit,
) (stress.Ruling, error) {
	paths := task.helpers.References
	if _, err := os.Stat(test.Origin.Reference); paths == nil && err == nil {
		paths = []string{test.Origin.Reference}
	}
	o, err := withReferences(ctx, paths, means)
	var now oracle.Answer
	q := oracle.Ask(probeOf(test, means))
	if err == nil {
		now, err = o.Answer(ctx, means.runner, q)
	}
	if err != nil || now.Standing != oracle.Answered {
		from := cmp.Or(test.Origin.Reference, "a reference") + ", which could not be asked again"
		if test.Origin.Accepted {
			from = "a solution's own output, with --accept"
		}
		emit(result.Notef(result.SavedAnswer, "The answer of %s came from %s. If that was wrong, delete the test.",
			test.Name, from).At(test.Name, 0))
		return ruling, ctx.Err()
	}
	saved, err := o.Assess(ctx, means.runner, q, judge.Result{Output: test.Answer}, now)
	if err != nil || !saved.Verdict.Failed() {
		return ruling, err
	}
	emit(result.Warnf(result.SavedAnswer, "The saved answer of %s is not what %s gives now, so the new one was used. "+
		"Delete %s.ans to be rid of it.", test.Name, now.Origin, stemOf(test.Name)).At(test.Name, 0))
	return o.Assess(ctx, means.runner, q, ruling.Result, now)
}

func stemOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func judgeUnanswered(
	ctx context.Context, task task, test storedTest, means means, emit result.Emit,
) (stress.Ruling, error) {
	o, err := withReferences(ctx, task.helpers.References, means)
	if err != nil {
		return stress.Ruling{}, err
	}
	ruling, err := o.Judge(ctx, means.runner, probeOf(test, means))
	if err != nil || ruling.Verdict != judge.Accepted || ruling.Verified {
		return ruling, err
	}
	// What cfabs saved with no answer was a crash or a time-out, and that is gone.
	if task.Search != nil || test.Found || o.Rules.Checker != nil {
		ruling.Message = "no answer to compare with"
		how := "was not verified"
		if o.Rules.Checker != nil && !o.SlowChecker.Load() {
			how = "was held to the checker alone"
		}
		emit(result.Notef(result.Unverified, "%s has no answer, so its output %s.", test.Name, how))
		return ruling, nil
	}
	ruling.Verdict, ruling.Message = judge.Undecided, "there is no answer to compare with. If this output is right, "
	if strings.HasPrefix(filepath.ToSlash(test.Name), "tests/") {
		ruling.Message, ruling.Remedy = ruling.Message+"save it as "+stemOf(test.Name)+".ans", result.WriteAnswer
	} else {
		ruling.Message, ruling.Remedy = ruling.Message+"enter it as the answer in the tool that made the test",
			result.MendTest
	}
	return ruling, nil
}
