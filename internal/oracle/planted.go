package oracle

import (
	"context"
	"fmt"

	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/solution"
)

// Planted is the Answerer of 2195D, where the answer is the array that the input was made from.
type Planted struct {
	// References are asked too, and are held to the checker.
	References []*Reference
}

// Answer always answers a valid input.
func (p Planted) Answer(ctx context.Context, runner stress.Runner, q Question) (Answer, error) {
	for _, reference := range p.References {
		if q.Large {
			break
		}
		answer, err := reference.Answer(ctx, runner, q)
		if err != nil {
			return answer, err
		}
		if answer.Standing != Answered {
			continue
		}
		if fault := solution.Check(q.Text, answer.Text); fault != nil {
			return answer, reference.failure(judge.Result{Verdict: judge.WrongAnswer, Message: fault.Error()}, q.Text)
		}
	}
	input, planted := q.Input.(solution.Input)
	if !planted {
		var err error
		if input, err = solution.Read(q.Text); err != nil {
			return Answer{Standing: Rejected}, err
		}
	}
	return Answer{Standing: Answered, Text: input.Answer()}, nil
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
			ruling.Verdict, ruling.Mismatch, ruling.Remedy = judge.Undecided, nil, result.MendTest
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
		ruling.Verdict, ruling.Remedy = judge.Undecided, result.MendTest
		ruling.Message += fmt.Sprintf(". The output is right and the test's answer is not (%v): "+
			"fix or delete the answer", answerFault)
		return ruling, err
	}
	ruling.Result, ruling.Answer = against, right.Answer
	return ruling, err
}
