package check

import (
	"context"
	"fmt"
	"strings"

	"cfabs/internal/check/inputs"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// storedTest is a sample or a test from the user's folder.
type storedTest struct {
	workspace.Test
	sample *problem.Sample
	// doubt is why failing it would prove nothing, where that is known beforehand.
	doubt result.Cause
}

func (s storedTest) forJudge() judge.Test {
	return judge.Test{Input: s.Input, Answer: s.Answer, HasAnswer: s.HasAnswer}
}

// hasComputedAnswer holds where a program gave the answer, and not the user or the jury.
func (s storedTest) hasComputedAnswer() bool {
	return (s.Found || s.Origin != workspace.Origin{}) && !s.Origin.Edited
}

func (p *Problem) samples() []storedTest {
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
func (p *Problem) storedTests(emit result.Emit) ([]storedTest, error) {
	own, warnings, err := workspace.Tests(p.options.Source, p.Problem)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		emit(result.Tell(result.StrayFile{Text: warning}))
	}
	var tests []storedTest
	if !p.interactive() {
		tests = p.samples()
	}
	for _, test := range own {
		tests = append(tests, storedTest{Test: test})
		if test.Home != "" {
			tests[len(tests)-1].doubt = result.ForeignTest{Problem: p.ID, Home: test.Home}
		}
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
func (s *solution) testsToRun(ctx context.Context) ([]storedTest, error) {
	tests, err := s.storedTests(s.Emit)
	if _, unknown := pick(tests, s.options.Test); err == nil && unknown != nil && s.interactive() {
		// `run` cannot play a hidden input, so --test reaches those that are not stored too.
		if input, err := workspace.ReadText(s.options.Test); err == nil {
			return []storedTest{looseTest(s.options.Test, input, s.model().Unchecked())}, nil
		}
		if strings.HasPrefix(s.options.Test, "generated") {
			tests = nil
		}
	}
	if err == nil && s.interactive() && len(tests) == 0 {
		// An interactor that the user named may be written for the transcripts.
		isNamed, isOwnSpec := s.options.Interactor != "", s.model().Basis == inputs.Written || s.built.Generator != ""
		switch source := s.inputs(); {
		case source != nil && s.options.Search != nil:
		case source != nil && (!isNamed || isOwnSpec):
			tests, err = generatedTests(ctx, source, s.runner)
		case !isNamed:
			err = fmt.Errorf("the interactor has no input to run on, and %s", inputs.NoSpecAdvice(s.ID))
		default:
			tests = s.transcripts()
		}
	}
	if err == nil && len(tests) == 0 && s.options.Search == nil {
		err = fmt.Errorf("%s has no samples and you have no tests for it; add one with `cfabs add %[1]s`", s.ID)
	}
	if err != nil {
		return nil, err
	}
	return pick(tests, s.options.Test)
}

// looseTest is an input that nobody vouches for. doubts are the rules that it may break.
func looseTest(name string, input []byte, doubts []string) storedTest {
	test := storedTest{Test: workspace.Test{Name: name, Input: input}}
	if doubts != nil {
		test.doubt = result.DoubtfulInput{Rules: strings.Join(doubts, " ")}
	}
	return test
}

// generatedTests are a few small inputs that are the same every time.
func generatedTests(ctx context.Context, source inputs.Source, runner trial.Runner) (tests []storedTest, err error) {
	const count, every, mostSeeds = 3, 3, 300
	stages := source.Plan(strategy.Options{Skip: strategy.Names()}).Stages
	smallest := search.Stage{Strategies: stages[len(stages)-1].Strategies[:1]}
	seed := uint64(0)
	for step := range smallest.Steps() {
		if seed++; seed > mostSeeds {
			break
		} else if seed%every != 0 {
			continue
		}
		step.Size.Cases = min(step.Size.Cases, count)
		input, err := step.Make(ctx, runner, seed, step.Size)
		if err != nil {
			return nil, err
		}
		if input == nil { // a validator turned it down
			continue
		}
		tests = append(tests, looseTest(fmt.Sprintf("generated %d", len(tests)+1), input.Text(), source.Doubts(input)))
		if len(tests) == count {
			break
		}
	}
	return tests, nil
}

// transcripts are the samples of an interactive problem. With nothing else to run, the
// interactor may still make sense of them.
func (s *solution) transcripts() []storedTest {
	s.Emit(result.Tell(result.Transcripts{}))
	tests := s.samples()
	for i := range tests {
		tests[i].doubt = result.TranscriptInput{}
	}
	return tests
}
