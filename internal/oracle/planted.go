package oracle

import (
	"context"
	"fmt"

	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/solution"
)

// Planted is the Answerer of 2195D, where the answer is the array that the input was made from.
type Planted struct {
	// Reference, if not nil, is asked too, and is held to the checker.
	Reference *Reference
}

// Answer always answers a valid input.
func (p Planted) Answer(ctx context.Context, runner stress.Runner, q Question) ([]byte, Standing, error) {
	if p.Reference != nil && !q.Large {
		answer, standing, err := p.Reference.Answer(ctx, runner, q)
		if err != nil {
			return nil, standing, err
		}
		if standing == Answered {
			return answer, Answered, p.checkReference(q.Text, answer)
		}
	}
	if input, ok := q.Input.(solution.Input); ok {
		return input.Answer(), Answered, nil
	}
	input, err := solution.Read(q.Text)
	if err != nil {
		return nil, Rejected, err
	}
	return input.Answer(), Answered, nil
}

func (p Planted) checkReference(input, answer []byte) error {
	if fault := solution.Check(input, answer); fault != nil {
		return p.Reference.failure(judge.Result{Verdict: judge.WrongAnswer, Message: fault.Error()}, input)
	}
	return nil
}

// Vouch has nothing to add, since every answer has been checked.
func (Planted) Vouch(context.Context, stress.Runner, Question) (Standing, error) {
	return Answered, nil
}

// JudgeOwn judges a test of the user's, whose answer cfabs knows better than any file does.
func (Planted) JudgeOwn(ctx context.Context, runner stress.Runner, s Solution, test judge.Test) (stress.Ruling, error) {
	// Checking a large answer takes about as long as the run, so the two overlap.
	checked := make(chan error, 1)
	go func() { checked <- solution.Check(test.Input, test.Answer) }()
	run, err := runner.Judge(ctx, s.Command, s.Rules, test)
	answerFault := <-checked
	ruling := stress.Ruling{Result: run, Answer: test.Answer, Verified: true, Launches: 1}
	if err != nil || answerFault == nil {
		return ruling, err
	}
	input, illegal := solution.Read(test.Input)
	if illegal != nil {
		if run.Verdict != judge.Accepted || !test.HasAnswer {
			ruling.Verdict, ruling.Mismatch = judge.Undecided, nil
			ruling.Message = fmt.Sprintf("this is no valid input of %s (%v); fix or delete the test",
				solution.Problem().ID, illegal)
		}
		return ruling, nil
	}
	if run.Verdict != judge.Accepted && run.Mismatch == nil {
		return ruling, nil
	}
	right := judge.Test{Input: test.Input, Answer: input.Answer(), HasAnswer: true}
	against, err := runner.Assess(ctx, run, s.Rules, right)
	if against.Verdict == judge.Accepted && run.Mismatch != nil {
		ruling.Verdict = judge.Undecided
		ruling.Message += fmt.Sprintf(". The output is right and the test's answer is not (%v): "+
			"fix or delete the answer", answerFault)
		return ruling, err
	}
	ruling.Result, ruling.Answer = against, right.Answer
	return ruling, err
}
