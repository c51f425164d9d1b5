package trial

import (
	"context"

	"cfabs/internal/catalog"
	"cfabs/internal/inputs"
	"cfabs/internal/stress"
	"cfabs/problem"
)

// FindModel returns the problem that a check with these options would be for, and the model of its input.
func FindModel(ctx context.Context, problems *catalog.Catalog, options Options) (problem.Problem, inputs.Model, error) {
	ref, _, err := choose(problems, options)
	if err != nil {
		return problem.Problem{}, inputs.Model{}, err
	}
	p, err := problems.Problem(ctx, ref)
	if err != nil {
		return p, inputs.Model{}, err
	}
	model, err := task{Options: options, problem: p, known: knowledgeOf(p.ID)}.loadModel()
	return p, model, err
}

// GenerateWith returns the first input that a check with this seed would get from the user's generator.
func GenerateWith(ctx context.Context, tools Tools, path string, seed uint64) ([]byte, error) {
	program, err := buildHelper(ctx, tools.Builder, "generator", path)
	if err != nil {
		return nil, err
	}
	runner := tools.NewRunner()
	defer runner.Close()
	return inputs.NewGenerator(program, path, inputs.Model{}).Run(ctx, runner, stress.InputSeed(seed, 0))
}
