package trial

import (
	"context"
	"fmt"
	"time"

	"cfabs/internal/catalog"
	"cfabs/internal/diagnose"
	"cfabs/internal/infer"
	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// Found is a problem with what a trial would know of it, for the commands that judge nothing.
type Found struct {
	Problem problem.Problem
	task    task
}

// Find returns the problem that a trial with these options would be for.
func Find(ctx context.Context, problems *catalog.Catalog, options Options) (Found, error) {
	ref, _, err := choose(problems, options)
	if err != nil {
		return Found{}, err
	}
	p, err := problems.Problem(ctx, ref)
	t := task{Options: options, problem: applyOptions(p, options, func(result.Event) {}), known: knowledgeOf(p.ID)}
	t.rules = rulesOf(t.problem)
	return Found{p, t}, err
}

// Rules are how it is judged, with no helper.
func (f Found) Rules() judge.Rules { return f.task.rules }

// Model is that of its input.
func (f Found) Model() (inputs.Model, error) { return f.task.loadModel() }

// Output is what is known of its output.
func (f Found) Output(model inputs.Model) (inputs.Output, error) {
	return inputs.LoadOutput(f.task.outputSpecPath(), f.Problem, model)
}

// Input is that of the stored test that the user means or, if number is not zero, of that case of it.
func (f Found) Input(name string, number int) ([]byte, error) {
	tests, err := storedTests(f.task, func(result.Event) {})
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
	model, err := f.Model()
	if err != nil {
		return nil, err
	}
	input, cases := diagnose.Locator{Parse: model.Parse}.CaseOf(test.Input, test.sample, number)
	if input == nil {
		return nil, fmt.Errorf("cfabs sees %d cases in %s; give --case one of those, or drop it", cases, test.Name)
	}
	return input, nil
}

// An answer for a test that is added is worth a long wait.
const answerPatience = 30 * time.Second

// Answers runs a program on each test that has no answer, and gives it the output as one.
func (f Found) Answers(ctx context.Context, tools Tools, path string, tests []workspace.Test) error {
	program, err := buildHelper(ctx, tools.Builder, "program", path)
	if err != nil {
		return err
	}
	runner, rules := tools.NewRunner(), f.Rules()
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
	return generator.Run(ctx, runner, stress.InputSeed(seed, 0))
}

// Trees are the specs that a helper is written from. Each is nil if there is none to be trusted.
func (f Found) Trees() (input, output []syntax.Statement, err error) {
	model, err := f.Model()
	if err != nil {
		return nil, nil, err
	}
	known, err := f.Output(model)
	if model.Basis == inputs.Coded {
		model.Spec, _ = spec.Parse(model.Text)
	}
	if model.Spec != nil {
		input = model.Spec.Tree()
	}
	if known.Status == infer.Exact && !known.OpenEnded {
		output = known.Spec.Tree()
	}
	return input, output, err
}
