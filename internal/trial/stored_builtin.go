package trial

import (
	"context"
	"fmt"

	"cfabs/judge"
	"cfabs/solution"
)

// judgeOnBuiltIn judges a user's test of 2195D, where cfabs knows the answer better than any file does.
func (t *trial) judgeOnBuiltIn(ctx context.Context, test storedTest, row *Row) (err error) {
	// Checking a large answer takes about as long as the run, so the two overlap.
	fault := make(chan error, 1)
	go func() { fault <- solution.Check(test.Input, test.Answer) }()
	row.Answer = test.Answer
	row.Result, err = t.runner.Judge(ctx, t.solution.Command, t.rules, test.forJudge())
	answerFault := <-fault
	if err != nil || answerFault == nil {
		return err
	}
	input, illegal := solution.Read(test.Input)
	if illegal != nil {
		if row.Verdict != judge.Accepted || !test.HasAnswer {
			row.Verdict, row.Mismatch = judge.Undecided, nil
			row.Message = fmt.Sprintf("this is no valid input of %s (%v); fix or delete the test", t.report.Problem.ID, illegal)
		}
		return nil
	}
	if row.Verdict != judge.Accepted && row.Mismatch == nil {
		return nil
	}
	right := judge.Test{Input: test.Input, Answer: input.Answer(), HasAnswer: true}
	against, err := t.runner.Assess(ctx, row.Result, t.rules, right)
	if against.Verdict == judge.Accepted && row.Mismatch != nil {
		row.Verdict = judge.Undecided
		row.Message += fmt.Sprintf(". The output is right and the test's answer is not (%v): fix or delete the answer", answerFault)
		return err
	}
	row.Result, row.Answer = against, right.Answer
	return err
}
