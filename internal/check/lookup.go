package check

import (
	"context"
	"fmt"
	"time"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/search"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/spec/syntax"
	"cfabs/judge"
)

// Input is that of the stored test that the user means or, if number is not zero, of that case of it.
func (p *Problem) Input(name string, number int) ([]byte, error) {
	tests, err := p.storedTests(func(result.Event) {})
	if err == nil {
		tests, err = pick(tests, name)
	}
	if err != nil {
		return nil, err
	}
	test := tests[0]
	if number == 0 {
		return append([]byte{}, test.Input...), nil
	}
	model, err := p.Model()
	if err != nil {
		return nil, err
	}
	input, cases := diagnose.Locator{Parse: model.Parse}.CaseOf(test.Input, test.sample, number)
	if input == nil {
		return nil, fmt.Errorf("cfabs sees %d cases in %s; give --case one of those, or drop it", cases, test.Name)
	}
	return input, nil
}

// List has the stored tests, and runs none.
func (p *Problem) List() (*result.Listing, error) {
	tests, err := p.storedTests(func(result.Event) {})
	listing := &result.Listing{Problem: p.Problem, Reason: string(p.clue), IsGuess: p.clue.IsGuess()}
	files := workspace.OwnTests(p.options.Source, p.ID)
	for _, test := range tests {
		listing.Tests = append(listing.Tests,
			result.ListedTest{Name: test.Name, Input: test.Input, Answer: test.Answer, Files: files[test.Name]})
	}
	return listing, err
}

// An answer for a test that is added is worth a long wait.
const answerPatience = 30 * time.Second

// Answers runs a program on each test that has no answer, and gives it the output as one.
func (p *Problem) Answers(ctx context.Context, tools Tools, path string, tests []workspace.Test) error {
	program, err := buildHelper(ctx, tools.Builder, "program", path)
	if err != nil {
		return err
	}
	runner, rules := tools.NewRunner(), p.Rules
	defer runner.Close()
	rules.Time, rules.Memory = answerPatience, max(rules.Memory, helperMemory)
	for i, test := range tests {
		if test.HasAnswer {
			continue
		}
		run, err := runner.Run(ctx, program.Command, rules, test.Input)
		if err != nil {
			return err
		}
		if run.Verdict != judge.Accepted {
			return fmt.Errorf("%s gave no answer, so nothing was added; fix it or the input\n%s: %s\n%s",
				path, run.Verdict.Words(), run.Message, result.Ends(program.Tidy(run.Stderr)))
		}
		tests[i].Answer, tests[i].HasAnswer = run.Output, true
	}
	return nil
}

// GenerateWith returns the first input that a check with this seed would get from the user's generator.
func GenerateWith(ctx context.Context, tools Tools, h Helpers, seed uint64) ([]byte, error) {
	program, err := buildHelper(ctx, tools.Builder, result.Generator, h.Generator)
	if err != nil {
		return nil, err
	}
	runner := tools.NewRunner()
	defer runner.Close()
	generator := inputs.NewGenerator(program, h.Generator, h.GeneratorArgs, inputs.Model{})
	return generator.Run(ctx, runner, search.InputSeed(seed, 0))
}

// Trees are the specs that a helper is written from. Each is nil if there is none to be trusted.
func (p *Problem) Trees() (input, output []syntax.Statement, err error) {
	model, err := p.Model()
	if err != nil {
		return nil, nil, err
	}
	derived, err := p.Output()
	if model.Spec != nil {
		input = model.Spec.Tree()
	}
	if derived.Status == inputspec.Exact && !derived.OpenEnded {
		output = derived.Spec.Tree()
	}
	return input, output, err
}
