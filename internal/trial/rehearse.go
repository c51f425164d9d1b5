package trial

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"cfabs/internal/inputs"
	"cfabs/internal/portability"
	"cfabs/internal/result"
	"cfabs/internal/strategy"
	"cfabs/internal/stress"
	"cfabs/judge"
)

// rehearse runs some inputs that passed as Codeforces would, and warns if the result is then another. What it
// finds is kept with the build, so an unchanged source costs no launch.
func rehearse(ctx context.Context, r portability.Rehearsal, texts [][]byte, means means, emit result.Emit) {
	if means.oracle.Rules.Interactor != nil || len(texts) == 0 {
		return
	}
	facts := []string{r.Warning.Message, fmt.Sprint(crc32.ChecksumIEEE(bytes.Join(texts, nil)))}
	differs, _ := means.builder.Recall(means.solution, facts, func() ([]byte, error) {
		for _, text := range texts {
			if differs, err := goesOtherwise(ctx, r, text, means); differs || err != nil {
				return []byte("differs"), err
			}
		}
		return nil, nil
	})
	if len(differs) > 0 && ctx.Err() == nil {
		emit(r.Warning)
	}
}

func goesOtherwise(ctx context.Context, r portability.Rehearsal, input []byte, means means) (bool, error) {
	s := means.oracle.Solution
	there, err := means.runner.Run(ctx, r.Command, s.Rules, r.Input(input))
	if err != nil || r.NeedsLarge && there.Verdict != judge.RuntimeError {
		return false, err
	}
	// A solution that prints something else on every run shows nothing.
	var outputs [2][]byte
	for i := range outputs {
		here, err := means.runner.Run(ctx, s.Command, s.Rules, input)
		if err != nil || here.Verdict != judge.Accepted {
			return false, err
		}
		if there.Verdict == judge.Accepted &&
			slices.EqualFunc(bytes.Fields(here.Output), bytes.Fields(there.Output), bytes.Equal) {
			return false, nil
		}
		outputs[i] = here.Output
	}
	return there.Verdict != judge.Accepted || bytes.Equal(outputs[0], outputs[1]), nil
}

// storedInputs are the first tests, or for a rehearsal that needs large ones, the user's own.
func storedInputs(tests []storedTest, r portability.Rehearsal) (texts [][]byte) {
	const most = 3
	for _, test := range tests {
		if len(texts) < most && (!r.NeedsLarge || test.sample == nil) {
			texts = append(texts, test.Input)
		}
	}
	return texts
}

// largeInputs are the first few of a search. The first is the deepest.
func largeInputs(ctx context.Context, source inputs.Source, runner stress.Runner) (texts [][]byte) {
	const most = 3
	for _, stage := range source.Plan(strategy.Options{Skip: strategy.Names()}).Stages {
		for step := range stage.Steps() {
			if stage.Time == 0 || len(texts) == most {
				return texts
			}
			if !step.Large {
				continue
			}
			if input, err := step.Make(ctx, runner, 1, step.Size); err == nil && input != nil {
				texts = append(texts, input.Text())
			}
		}
	}
	return texts
}
