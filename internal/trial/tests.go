package trial

import (
	"context"
	"fmt"
	"strings"

	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/strategy"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// storedTest is a sample or a test from the user's folder.
type storedTest struct {
	workspace.Test
	sample *problem.Sample
	// remedy settles its Doubt, where that is not to mend a file.
	remedy result.Remedy
}

func (s storedTest) forJudge() judge.Test {
	return judge.Test{Input: s.Input, Answer: s.Answer, HasAnswer: s.HasAnswer}
}

// hasComputedAnswer holds where a program gave the answer, and not the user or the jury.
func (s storedTest) hasComputedAnswer() bool {
	return (s.Found || s.Origin != workspace.Origin{}) && !s.Origin.Edited
}

func samples(p problem.Problem) []storedTest {
	var tests []storedTest
	for i, sample := range p.Samples {
		test := workspace.Test{
			Name:  fmt.Sprintf("sample %d", i+1),
			Input: []byte(sample.Input), Answer: []byte(sample.Output), HasAnswer: true,
		}
		tests = append(tests, storedTest{Test: test, sample: &sample})
	}
	return tests
}

// storedTests returns the samples, and then the user's tests.
func storedTests(task task, emit result.Emit) ([]storedTest, error) {
	own, warnings, err := workspace.Tests(task.Source, task.problem)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		emit(result.Warnf(result.DoubtfulTest, "%s", warning))
	}
	var tests []storedTest
	if !task.interactive() {
		tests = samples(task.problem)
	}
	for _, test := range own {
		tests = append(tests, storedTest{Test: test})
	}
	return tests, nil
}

// pick keeps the one test that the user asked for, if any.
func pick(tests []storedTest, wanted string) ([]storedTest, error) {
	if wanted == "" {
		return tests, nil
	}
	var names []string
	for _, test := range tests {
		names = append(names, test.Name)
	}
	at, err := workspace.Pick(names, wanted)
	if err != nil {
		return nil, err
	}
	return tests[at : at+1], nil
}

// testsToRun gives an interactive problem with no tests of the user's something to run.
func testsToRun(
	ctx context.Context, task task, source func() inputs.Source, m means, emit result.Emit,
) ([]storedTest, error) {
	tests, err := storedTests(task, emit)
	if err == nil && task.interactive() && len(tests) == 0 {
		// An interactor that the user named may be written for the transcripts.
		isOwnSpec := m.model().Basis == inputs.Written || task.helpers.Generator != ""
		switch {
		case source() != nil && task.Search != nil:
		case source() != nil && (task.Interactor == "" || isOwnSpec):
			tests, err = generatedTests(ctx, source(), m.runner)
		case task.Interactor == "":
			err = fmt.Errorf("the interactor has no input to run on, and %s", inputs.NoSpecAdvice(task.problem.ID))
		default:
			tests = transcripts(task.problem, emit)
		}
	}
	if err == nil && len(tests) == 0 && task.Search == nil {
		err = fmt.Errorf("%s has no samples and you have no tests for it; add one with `cfabs add %[1]s`",
			task.problem.ID)
	}
	if err != nil {
		return nil, err
	}
	return pick(tests, task.Test)
}

// generatedTests are a few small inputs that are the same every time.
func generatedTests(ctx context.Context, source inputs.Source, runner stress.Runner) (tests []storedTest, err error) {
	const count, every = 3, 3
	stages := source.Plan(strategy.Options{Skip: strategy.Names()}).Stages
	smallest := stress.Stage{Strategies: stages[len(stages)-1].Strategies[:1]}
	seed := uint64(0)
	for step := range smallest.Steps() {
		if seed++; seed%every != 0 {
			continue
		}
		step.Size.Cases = min(step.Size.Cases, count)
		input, err := step.Make(ctx, runner, seed, step.Size)
		if err != nil {
			return nil, err
		}
		test := workspace.Test{Name: fmt.Sprintf("generated %d", len(tests)+1), Input: input.Text()}
		if doubts := source.Doubts(input); doubts != nil {
			test.Doubt = "This input may be illegal: " + strings.Join(doubts, " ")
		}
		tests = append(tests, storedTest{Test: test, remedy: result.WriteSpec})
		if len(tests) == count {
			break
		}
	}
	return tests, nil
}

// transcripts are the samples of an interactive problem. With nothing else to run, the
// interactor may still make sense of them.
func transcripts(p problem.Problem, emit result.Emit) []storedTest {
	emit(result.Notef(result.DoubtfulTest, "The interactor got each sample's transcript as its input. "+
		"For a real test, put what it expects in tests/%s/1.in.", p.ID))
	tests := samples(p)
	for i := range tests {
		tests[i].Doubt = fmt.Sprintf("The interactor's input was the sample's transcript, "+
			"which may not be what it expects; put a test in tests/%s/1.in", p.ID)
	}
	return tests
}

func noInteractor() result.Row {
	return result.Undecided("samples",
		"the solution builds, but this problem is interactive: its samples are transcripts, not tests",
		result.WriteInteractor)
}
