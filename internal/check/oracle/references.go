package oracle

import (
	"context"
	"fmt"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// References is the Answerer that asks each of the user's references that can manage an input.
// The first one's answer is used, once the others have agreed with it.
type References struct {
	All []*Reference
	// Solution has the rules by which two answers agree.
	Solution Solution
}

// dispute is two answers of which one must be wrong.
type dispute struct {
	first, second Answer
	why           string
}

// Answer takes an input for illegal if any reference does.
func (rs References) Answer(ctx context.Context, runner trial.Runner, q Question) (Answer, error) {
	answer, quarrel, err := rs.ask(ctx, runner, q)
	if err != nil || quarrel == nil {
		return answer, err
	}
	if q.Doubtful || q.Shrunk {
		// On an illegal input, right programs may well differ.
		return Answer{Standing: Rejected}, nil
	}
	input := shrinkBriefly(ctx, q.Input, func(ctx context.Context, candidate shrink.Input) bool {
		_, again, err := rs.ask(ctx, runner, Ask(trial.Probe{Input: candidate, Traits: q.Traits, Shrunk: true}))
		if err != nil || again == nil {
			return false
		}
		quarrel = again
		return true
	})
	return Answer{}, fmt.Errorf("the references %s and %s disagree, so the solution was not judged; "+
		"fix or drop the wrong one\n%s\nThe input:\n%s\n%[1]s prints:\n%[5]s\n%[2]s prints:\n%[6]s",
		quarrel.first.Origin, quarrel.second.Origin, quarrel.why, result.Excerpt(input.Text()),
		result.Excerpt(quarrel.first.Text), result.Excerpt(quarrel.second.Text))
}

func (rs References) ask(ctx context.Context, runner trial.Runner, q Question) (first Answer, _ *dispute, _ error) {
	for _, reference := range rs.All {
		answer, err := reference.Answer(ctx, runner, q)
		switch {
		case err != nil || answer.Standing == Rejected:
			return answer, nil, err
		case answer.Standing == TooSlow:
		case first.Standing == TooSlow:
			first = answer
		default:
			run := judge.Result{Verdict: judge.Accepted, Output: answer.Text}
			ruling, err := rs.Solution.Assess(ctx, runner, q, run, first)
			if err != nil {
				return first, nil, fmt.Errorf("with the output of %s against that of %s, %w",
					answer.Origin, first.Origin, err)
			}
			if ruling.Verdict.Failed() {
				return first, &dispute{first, answer, ruling.Message}, nil
			}
		}
	}
	return first, nil, nil
}

// Vouch asks the reference whose answer was used.
func (rs References) Vouch(ctx context.Context, runner trial.Runner, q Question) (Standing, error) {
	for _, reference := range rs.All {
		answer, err := reference.Answer(ctx, runner, q)
		if err != nil {
			return TooSlow, err
		}
		if answer.Standing == Answered {
			return reference.Vouch(ctx, runner, q)
		}
	}
	return TooSlow, nil
}
