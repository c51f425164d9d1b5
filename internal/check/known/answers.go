package known

import (
	"context"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/solution"
)

func (planted) Authority() Authority { return judgeOwn }

func (planted) Answerers(all []*oracle.Reference, _ oracle.Solution) []oracle.Answerer {
	return []oracle.Answerer{hiddenArray{all}}
}

// hiddenArray is the Answerer of 2195D, where the answer is the array that the input was made from.
type hiddenArray struct {
	// references are asked too, and are held to the checker.
	references []*oracle.Reference
}

// Answer always answers a valid input.
func (p hiddenArray) Answer(ctx context.Context, runner trial.Runner, q oracle.Question) (oracle.Answer, error) {
	for _, reference := range p.references {
		if q.Large {
			break
		}
		answer, err := reference.Answer(ctx, runner, q)
		if err != nil {
			return answer, err
		}
		if answer.Standing != oracle.Answered {
			continue
		}
		if fault := solution.Check(q.Text, answer.Text); fault != nil {
			return answer, reference.Failure(judge.Result{Verdict: judge.WrongAnswer, Message: fault.Error()}, q.Text)
		}
	}
	input, isPlanted := q.Input.(solution.Input)
	if !isPlanted {
		var err error
		if input, err = solution.Read(q.Text); err != nil {
			return oracle.Answer{Standing: oracle.Rejected}, err
		}
	}
	return oracle.Answer{Standing: oracle.Answered, Text: input.Answer()}, nil
}

// Vouch has nothing to add, since every answer has been checked.
func (hiddenArray) Vouch(context.Context, trial.Runner, oracle.Question) (oracle.Standing, error) {
	return oracle.Answered, nil
}

// judgeOwn judges a test of the user's, whose answer cfabs knows better than any file does.
func judgeOwn(ctx context.Context, runner trial.Runner, s oracle.Solution, test judge.Test) (trial.Ruling, error) {
	// Checking a large answer takes about as long as the run, so the two overlap.
	checked := make(chan error, 1)
	go func() { checked <- solution.Check(test.Input, test.Answer) }()
	run, err := runner.Judge(ctx, s.Command, s.Rules, test)
	answerFault := <-checked
	ruling := trial.Ruling{Result: run, Answer: test.Answer, Verified: true, Launches: 1}
	if err != nil || answerFault == nil {
		return ruling, err
	}
	input, illegal := solution.Read(test.Input)
	if illegal != nil {
		if run.Verdict != judge.Accepted || !test.HasAnswer {
			ruling.Verdict, ruling.Mismatch, ruling.Remedy = judge.Undecided, nil, result.MendTest
			ruling.Message, ruling.Causes = "", []result.Cause{result.IllegalInput{Fault: illegal}}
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
		ruling.Causes = []result.Cause{result.WrongStoredAnswer{Fault: answerFault}}
		return ruling, err
	}
	ruling.Result, ruling.Answer = against, right.Answer
	return ruling, err
}
