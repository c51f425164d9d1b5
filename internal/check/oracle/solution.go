package oracle

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

// Solution is the program on trial, with the rules that it is held to.
type Solution struct {
	Command judge.Command
	Rules   judge.Rules
	// AlwaysPrints says that no right output is empty.
	AlwaysPrints bool
	// Format, if not nil, gives the output spec on first need; nil if there is none.
	Format func() *Format
	// SlowChecker, if not nil, lets the checker give up on the sizes that it is too slow for.
	SlowChecker *SlowChecker
	// ValidIsRight says that the checker needs no answer to verify an output.
	ValidIsRight bool
}

// Assess rules on the output of a run that ended well, with or without an answer.
func (s Solution) Assess(
	ctx context.Context, runner trial.Runner, q Question, run judge.Result, answer Answer,
) (trial.Ruling, error) {
	test := judge.Test{Input: q.Text, Answer: answer.Text, HasAnswer: answer.Standing == Answered}
	assessed, inTime, err := s.SlowChecker.assess(ctx, runner, q, run, s.Rules, test)
	if !inTime {
		return unchecked(run), nil
	}
	if err != nil {
		return trial.Ruling{}, withInput(err, q)
	}
	ruling := trial.Ruling{Result: assessed, Answer: answer.Text, Origin: answer.Origin}
	switch agrees := test.HasAnswer && ruling.Verdict == judge.Accepted; {
	case s.Rules.Checker != nil && ruling.Verdict == judge.WrongAnswer && s.Format != nil:
		ruling.Case = s.Format().namedCase(ruling, q, test, s.Rules.Comparison)
	case s.Rules.Checker != nil || ruling.Verdict.Failed() || agrees:
	case s.printsTooLittle(run.Output, test):
		ruling.Verdict, ruling.Message = judge.WrongAnswer, "the output is empty"+run.Hint()
	case s.Format != nil:
		ruling = s.Format().apply(ruling, q, test, s.Rules)
	}
	ruling.Verified = (test.HasAnswer || s.ValidIsRight) && ruling.Verdict != judge.Undecided
	if ruling.Verdict == judge.Undecided {
		ruling.Remedy = s.remedy(test)
	}
	return ruling, nil
}

// withInput adds a generated input to a checker's error, since it is nowhere else to be seen.
func withInput(err error, q Question) error {
	if q.Input == nil {
		return err
	}
	err = fmt.Errorf("%w\nThe input:\n%s", err, result.Excerpt(q.Text))
	if q.Doubtful {
		return fmt.Errorf("%w\nIf that input is illegal, the checker may be right: run `cfabs new validator`", err)
	}
	return err
}

// unchecked is the ruling on an output that the checker is too slow for. Its difference from an answer proves nothing.
func unchecked(run judge.Result) trial.Ruling {
	if run.Verdict == judge.Accepted {
		return trial.Ruling{Result: run}
	}
	run.Verdict, run.Message, run.Mismatch = judge.Undecided, "", nil
	return trial.Ruling{Result: run, Remedy: result.MendTest, Causes: []result.Cause{result.SlowChecker{}}}
}

func (s Solution) printsTooLittle(output []byte, test judge.Test) bool {
	blank := func(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }
	return s.AlwaysPrints && blank(output) && (!test.HasAnswer || !blank(test.Answer))
}

func (s Solution) remedy(test judge.Test) result.Remedy {
	switch {
	case !test.HasAnswer:
		return result.WriteBrute
	case s.Rules.Comparison.Mode == problem.MultipleAnswers:
		return result.WriteChecker
	}
	return result.ChooseComparison
}

// Judge runs a test that has an answer.
func (s Solution) Judge(ctx context.Context, runner trial.Runner, test judge.Test) (trial.Ruling, error) {
	if s.Rules.Interactor != nil {
		return s.interact(ctx, runner, test)
	}
	// With no checker to run, this only lets a huge answer raise the limit on the output.
	plain := s.Rules
	plain.Checker = nil
	run, err := runner.Judge(ctx, s.Command, plain, test)
	endedWell := run.Verdict == judge.Accepted || run.Mismatch != nil
	if err != nil || !endedWell || s.Rules.Checker == nil && run.Verdict != judge.Undecided {
		return trial.Ruling{Result: run, Answer: test.Answer, Verified: true, Launches: 1}, err
	}
	stored := Question{Text: test.Input}
	stored.Unsized = true
	return s.Assess(ctx, runner, stored, run, Answer{Standing: Answered, Text: test.Answer})
}

func (s Solution) interact(ctx context.Context, runner trial.Runner, test judge.Test) (trial.Ruling, error) {
	run, err := runner.Judge(ctx, s.Command, s.Rules, test)
	ruling := trial.Ruling{Result: run, Answer: test.Answer, Verified: run.Verdict != judge.Undecided, Launches: 1}
	if run.Verdict == judge.Undecided {
		ruling.Remedy = result.WriteChecker
	}
	return ruling, err
}

// Sanitized are the rules for a sanitized build, which is several times slower and larger, and whose output proves
// nothing.
func Sanitized(rules judge.Rules, limit time.Duration) judge.Rules {
	rules.Time, rules.Memory, rules.Checker = limit, 4096*problem.MB, nil
	return rules
}
