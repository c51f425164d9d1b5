package trial

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// storedTest is a sample or a test from the user's folder.
type storedTest struct {
	workspace.Test
	sample *problem.Sample
}

func (s storedTest) forJudge() judge.Test {
	return judge.Test{Input: s.Input, Answer: s.Answer, HasAnswer: s.HasAnswer}
}

func (t *trial) samples() []storedTest {
	var tests []storedTest
	for i, sample := range t.report.Problem.Samples {
		tests = append(tests, storedTest{workspace.Test{
			Name: fmt.Sprintf("sample %d", i+1), Input: []byte(sample.Input), Answer: []byte(sample.Output), HasAnswer: true,
		}, &sample})
	}
	return tests
}

func (t *trial) storedTests() ([]storedTest, error) {
	p := t.report.Problem
	tests := t.samples()
	transcripts := p.Comparison.Mode == problem.Interactive
	own, warnings, err := workspace.Tests(t.Source, p)
	for _, warning := range warnings {
		t.warn(warning)
	}
	if transcripts && (len(own) > 0 || t.generator != nil || t.hasOwnSpec()) {
		tests = nil
	} else if transcripts {
		// With nothing else to run, the interactor may still make sense of a transcript.
		t.note(fmt.Sprintf("The interactor got each sample's transcript as its input. For a real test, put what it expects in tests/%s/1.in.", p.ID))
		for i := range tests {
			tests[i].Doubt = fmt.Sprintf("The interactor's input was the sample's transcript, which may not be what it expects; put a test in tests/%s/1.in", p.ID)
		}
	}
	for _, test := range own {
		tests = append(tests, storedTest{Test: test})
	}
	return tests, err
}

func (t *trial) runStored(ctx context.Context) error {
	tests, err := t.storedTests()
	if err != nil {
		return err
	}
	if len(tests) == 0 && !t.Generate {
		return fmt.Errorf("%s has no samples and you have no tests for it; put one in tests/%[1]s/1.in and its answer in 1.ans", t.report.Problem.ID)
	}
	if t.Generate {
		if err := t.prepareCheck(ctx); err != nil {
			return err
		}
	}
	for _, test := range tests {
		t.Observer.Progress("running " + test.Name)
		row, err := t.judgeStored(ctx, test)
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("on %s, %w", test.Name, err)
			if test.Doubt != "" {
				err = fmt.Errorf("%w\n%s", err, test.Doubt)
			}
		}
		if err != nil {
			return err
		}
		if row.Verdict.Failed() && test.Doubt != "" {
			row.Message = fmt.Sprintf("%s: %s. %s", row.Verdict.Words(), row.Message, test.Doubt)
			row.Verdict = judge.Undecided
		}
		if row.Verdict.Failed() && test.sample == nil {
			t.questionTest(test)
		}
		t.add(row)
		if t.Generate {
			t.report.Check.Launches++
			t.report.Check.Cases += t.parse(test.Input).Cases()
		}
	}
	return nil
}

// questionTest warns of a failed test of the user's that may itself be at fault.
func (t *trial) questionTest(test storedTest) {
	switch {
	case len(test.Input) == 0:
		t.warn(fmt.Sprintf("%s is empty. If that is a slip, fill it in or delete it.", test.Name))
	case test.HasAnswer && len(test.Answer) == 0:
		t.warn(fmt.Sprintf("The answer of %s is empty. If that is a slip, fill it in or delete it.", test.Name))
	case !t.builtInProblem() && t.loadShape() == nil:
		if illegal := t.shape.breach(test.Input); illegal != nil {
			t.warn(fmt.Sprintf("%s seems to break the statement's rules (%v). If so, correct or delete it.", test.Name, illegal))
		}
	}
}

func (t *trial) judgeStored(ctx context.Context, test storedTest) (Row, error) {
	row := Row{Name: test.Name, Input: test.Input}
	var err error
	switch {
	case t.builtInProblem() && test.sample == nil && t.rules.Interactor == nil && t.rules.Checker == nil:
		err = t.judgeOnBuiltIn(ctx, test, &row)
	case test.HasAnswer:
		row.Answer = test.Answer
		row.Result, err = t.runner.Judge(ctx, t.solution.Command, t.rules, test.forJudge())
	default:
		err = t.judgeUnanswered(ctx, test, &row)
	}
	if err != nil {
		return row, err
	}
	if row.Mismatch != nil {
		row.Case = t.locate(ctx, row, test.sample)
	}
	if row.Verdict == judge.RuntimeError {
		row.Fault = t.explain(ctx, t.sanitizedSolution(ctx), test.Input)
	}
	return row, ctx.Err()
}

func (t *trial) judgeUnanswered(ctx context.Context, test storedTest, row *Row) error {
	t.tryCasesAlone(ctx)
	ruling, err := t.oracle().Judge(ctx, &t.runner, stress.Probe{Input: t.parse(test.Input), Shape: unknownShape()})
	row.Result, row.Answer = ruling.Result, ruling.Answer
	if err != nil || row.Verdict != judge.Accepted || ruling.Verified {
		return err
	}
	if t.Generate {
		// It stands with the generated inputs, whose answers go unverified as well.
		row.Message = "no answer to compare with"
		t.note(fmt.Sprintf("%s has no answer, so its output was not verified; `cfabs test` shows it.", test.Name))
		return nil
	}
	row.Verdict, row.Message = judge.Undecided, "there is no answer to compare with. If this output is right, "
	if strings.HasPrefix(filepath.ToSlash(test.Name), "tests/") {
		row.Message += "save it as " + strings.TrimSuffix(test.Name, filepath.Ext(test.Name)) + ".ans"
	} else {
		row.Message += "enter it as the answer in the tool that made the test"
	}
	return nil
}
