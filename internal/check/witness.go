package check

import (
	"context"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// wantsWitness says that the statement promises an answer, and that a checker can show where there is one.
func (s *solution) wantsWitness() bool {
	rules := s.oracle.Rules
	return rules.Checker != nil && rules.Interactor == nil && s.unchecked(s.model()) != nil &&
		s.model().AnswerPromises() != nil
}

// witness is an output that the checker accepts: the reference's, or else one that the output spec allows. It is nil
// if none is found.
func (s *solution) witness(ctx context.Context, input shrink.Input) []byte {
	if structured, ok := input.(*spec.Input); ok && s.oracle.Answerers == nil {
		return s.rivals().Witness(ctx, s.runner, structured)
	}
	answer, err := s.oracle.Answer(ctx, s.runner, oracle.Ask(trial.Probe{Input: input, Shrunk: true}))
	if err != nil || answer.Standing != oracle.Answered {
		return nil
	}
	if isValid, _ := warm.Accepts(ctx, s.runner, s.oracle.Rules, input.Text(), answer.Text); !isValid {
		return nil
	}
	return answer.Text
}

// witnessed takes the promise of an answer out of a failure's doubts, if its input is seen to keep it.
func (s *solution) witnessed(ctx context.Context, row result.Row, input shrink.Input) result.Row {
	if !row.Verdict.Failed() || !s.wantsWitness() {
		return row
	}
	answer := s.witness(ctx, input)
	if answer == nil {
		return row
	}
	kept := s.model().AnswerPromises()
	row.Generated.Unchecked = lists.Filter(row.Generated.Unchecked, func(doubt string) bool {
		return !slices.Contains(kept, doubt)
	})
	if row.Answer == nil {
		row.Answer, row.Causes = answer, append(slices.Clip(row.Causes), result.Witnessed{})
	}
	return row
}
