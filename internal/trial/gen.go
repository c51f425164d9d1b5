package trial

import (
	"context"
	"errors"
	"fmt"

	"cfabs/internal/lang"
	"cfabs/internal/spec"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
	"cfabs/solution"
)

// GenerateWith returns what the user's generator prints for a seed.
func GenerateWith(ctx context.Context, builder *lang.Builder, path string, seed uint64) ([]byte, error) {
	program, err := buildHelper(ctx, builder, "generator", path)
	if err != nil {
		return nil, err
	}
	var runner judge.Runner
	defer runner.Close()
	return newUserGenerator(program, path, Shape{}).run(ctx, &runner, stress.InputSeed(seed, 0))
}

// Generate returns one input of the shape's problem: a readable one, or the largest.
func (s Shape) Generate(id problem.ID, seed uint64, largest bool) ([]byte, error) {
	const length, value, cases = 6, 20, 3
	switch {
	case s.BuiltIn && largest:
		return solution.Large(seed, 0).Text(), nil
	case s.BuiltIn:
		return solution.Random(seed, cases, length).Text(), nil
	case s.Spec == nil:
		return nil, errors.New(noSpecAdvice(id))
	}
	size := shape(length, value, cases)
	if largest {
		size = spec.Shape{Cases: 1}
	}
	input, err := s.Spec.Generate(seed, size)
	if err != nil {
		return nil, fmt.Errorf("the spec gave no input: %w", err)
	}
	return input.Text(), nil
}

func noSpecAdvice(id problem.ID) string {
	return fmt.Sprintf("this problem's input could not be worked out. Edit the starting spec from `cfabs spec %s` and save it as tests/%[1]s/input.spec, or give --gen FILE", id)
}
