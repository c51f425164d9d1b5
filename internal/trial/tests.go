package trial

import (
	"fmt"
	"os"

	"cfabs/internal/result"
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

func samples(p problem.Problem) []storedTest {
	var tests []storedTest
	for i, sample := range p.Samples {
		test := workspace.Test{
			Name:  fmt.Sprintf("sample %d", i+1),
			Input: []byte(sample.Input), Answer: []byte(sample.Output), HasAnswer: true,
		}
		tests = append(tests, storedTest{test, &sample})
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
	switch {
	case !task.interactive():
		tests = samples(task.problem)
	case len(own) == 0 && task.Generator == "" && !hasOwnSpec(task):
		tests = transcripts(task.problem, emit)
	}
	for _, test := range own {
		tests = append(tests, storedTest{Test: test})
	}
	if len(tests) == 0 && !task.Generate {
		return nil, fmt.Errorf("%s has no samples and you have no tests for it; "+
			"put one in tests/%[1]s/1.in and its answer in 1.ans", task.problem.ID)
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

func hasOwnSpec(task task) bool {
	_, err := os.Stat(task.specPath())
	return task.Spec != "" || err == nil
}

func noInteractor(task task) result.Row {
	return result.Undecided("samples", fmt.Sprintf(
		"the solution builds, but this problem is interactive: its samples are transcripts, not tests. "+
			"To judge it, give --interactor FILE and put the interactor's input in tests/%s/1.in", task.problem.ID))
}
