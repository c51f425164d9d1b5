// Package oracle judges the solution on an input that came without an answer. An Oracle is an
// ordered list of ways to get a right answer, and of checks that need none.
package oracle

import (
	"context"

	"cfabs/internal/stress"
	"cfabs/judge"
)

// Solution is the program on trial, with the rules that it is held to.
type Solution struct {
	Command judge.Command
	Rules   judge.Rules
}

// Question is a probe with its text, which is costly to make again for a large input.
type Question struct {
	stress.Probe
	Text []byte
}

// Ask makes a question of a probe.
func Ask(probe stress.Probe) Question {
	return Question{probe, probe.Input.Text()}
}

// Standing is how an Answerer dealt with an input.
type Standing int

const (
	// TooSlow says that the input is beyond it.
	TooSlow Standing = iota
	// Answered says that it has a right answer.
	Answered
	// Rejected says that it takes the input for illegal.
	Rejected
)

// Answerer is a way to get a right answer. Its error says that it cannot be trusted at all.
type Answerer interface {
	Answer(ctx context.Context, runner stress.Runner, q Question) ([]byte, Standing, error)
	// Vouch takes a closer look before an answer is held against the solution, and may withdraw it.
	Vouch(ctx context.Context, runner stress.Runner, q Question) (Standing, error)
}

// Check is a way to refute an output with no right answer at hand.
type Check interface {
	// Check gets the ruling on a run that ended well, and returns it as it is if it finds no fault.
	Check(ctx context.Context, runner stress.Runner, s Solution, q Question, run stress.Ruling) (stress.Ruling, error)
}

// Oracle is a stress.Oracle for one solution.
type Oracle struct {
	Solution
	// Answerers are asked in order until one answers. If none does, the Checks run in order.
	Answerers []Answerer
	Checks    []Check
	// Parallel says that other runs share the machine, which may slow one down.
	Parallel bool
}

// Judge runs the solution and rules on its output by the best means at hand.
func (o Oracle) Judge(ctx context.Context, runner stress.Runner, probe stress.Probe) (stress.Ruling, error) {
	q, rules := Ask(probe), o.Rules
	if q.TimeLimit > 0 {
		rules.Time = min(rules.Time, q.TimeLimit)
	}
	if rules.Interactor != nil {
		run, err := runner.Judge(ctx, o.Command, rules, judge.Test{Input: q.Text})
		return stress.Ruling{Result: run, Verified: true, Launches: 1}, err
	}
	run, err := runner.Run(ctx, o.Command, rules, q.Text)
	ruling := stress.Ruling{Result: run, Launches: 1}
	if err != nil || run.Verdict != judge.Accepted || q.RunOnly {
		return ruling, err
	}
	answer, standing, err := o.Answer(ctx, runner, q)
	if err != nil {
		return ruling, err
	}
	test := judge.Test{Input: q.Text, Answer: answer, HasAnswer: standing == Answered}
	ruling.Result, err = runner.Assess(ctx, run, rules, test)
	if test.HasAnswer {
		ruling.Answer, ruling.Verified = answer, ruling.Verdict != judge.Undecided
		return ruling, err
	}
	for _, check := range o.Checks {
		if err == nil && ruling.Verdict == judge.Accepted {
			ruling, err = check.Check(ctx, runner, o.Solution, q, ruling)
		}
	}
	return ruling, err
}

// Answer is the reply of the first answerer that the input is not beyond.
func (o Oracle) Answer(ctx context.Context, runner stress.Runner, q Question) ([]byte, Standing, error) {
	for _, answerer := range o.Answerers {
		answer, standing, err := answerer.Answer(ctx, runner, q)
		if err != nil || standing != TooSlow {
			return answer, standing, err
		}
	}
	return nil, TooSlow, nil
}

// Confirm tries again a time-out among other runs, and a wrong answer that an answerer may be
// to blame for. It lets off an input that an answerer takes for illegal.
func (o Oracle) Confirm(
	ctx context.Context, runner stress.Runner, probe stress.Probe, first stress.Ruling,
) (stress.Ruling, error) {
	again := first.Verdict == judge.TimeLimit && o.Parallel
	switch {
	case first.Verdict == judge.WrongAnswer && first.Verified:
		for _, answerer := range o.Answerers {
			standing, err := answerer.Vouch(ctx, runner, Ask(probe))
			if err != nil {
				return first, err
			}
			again = again || standing == TooSlow
		}
	case probe.Doubtful:
		_, standing, err := o.Answer(ctx, runner, Ask(probe))
		if err != nil || standing == Rejected {
			return stress.Ruling{Result: judge.Result{Verdict: judge.Accepted}, Launches: first.Launches}, err
		}
	}
	if !again {
		return first, nil
	}
	second, err := o.Judge(ctx, runner, probe)
	second.Launches += first.Launches
	return second, err
}
