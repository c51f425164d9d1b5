// Package oracle judges the solution on an input that came without an answer. An Oracle is an
// ordered list of ways to get a right answer, and of checks that need none.
package oracle

import (
	"cmp"
	"context"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/judge"
)

// Question is a probe with its text, which is costly to make again for a large input.
type Question struct {
	trial.Probe
	Text []byte
	// Wait, if not zero, is the longest that an answer to a large input is worth.
	Wait time.Duration
}

// Ask makes a question of a probe.
func Ask(probe trial.Probe) Question {
	q := Question{Probe: probe, Text: probe.Input.Text()}
	// So short an input has likely been shrunk to within a reference's reach.
	const short = 200
	if q.Shrunk && len(q.Text) < short {
		q.Large = false
	}
	return q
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

// Answer is an Answerer's reply. Text and Origin are set if it Answered.
type Answer struct {
	Standing Standing
	Text     []byte
	// Origin is the path of the reference that gave it; empty for an answer of cfabs's own.
	Origin string
}

// Answerer is a way to get a right answer. Its error says that it cannot be trusted at all.
type Answerer interface {
	Answer(ctx context.Context, runner trial.Runner, q Question) (Answer, error)
	// Vouch takes a closer look before an answer is held against the solution, and may withdraw it.
	Vouch(ctx context.Context, runner trial.Runner, q Question) (Standing, error)
}

// Stored is the Answerer for one test, which has its answer.
type Stored []byte

// Answer gives that answer.
func (s Stored) Answer(context.Context, trial.Runner, Question) (Answer, error) {
	return Answer{Standing: Answered, Text: s}, nil
}

// Vouch has nothing to add.
func (Stored) Vouch(context.Context, trial.Runner, Question) (Standing, error) { return Answered, nil }

// Check is a way to refute an output with no right answer at hand.
type Check interface {
	// Check gets the ruling on a run that ended well, and returns it as it is if it finds no fault.
	Check(ctx context.Context, runner trial.Runner, s Solution, q Question, run trial.Ruling) (trial.Ruling, error)
}

// Oracle is a trial.Oracle for one solution.
type Oracle struct {
	Solution
	// Answerers are asked in order until one answers. If none does, the Checks run in order.
	Answerers []Answerer
	Checks    []Check
	// Clock is nil where a run simply gets the time limit.
	Clock  *Clock
	Budget budget.Budget
}

// Judge runs the solution and rules on its output by the best means at hand.
func (o Oracle) Judge(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	limit := o.Clock.first(o.Rules.Time)
	if probe.TimeLimit > 0 {
		limit = min(o.Rules.Time, probe.TimeLimit)
	} else if probe.Shrunk {
		limit = o.Rules.Time
	}
	return o.judge(ctx, runner, Ask(probe), limit)
}

func (o Oracle) judge(
	ctx context.Context, runner trial.Runner, q Question, limit time.Duration,
) (trial.Ruling, error) {
	rules := o.Rules
	rules.Time = limit
	if rules.Interactor != nil {
		o.Rules = rules
		return o.interact(ctx, runner, judge.Test{Input: q.Text})
	}
	run, err := runner.Run(ctx, o.Command, rules, q.Text)
	switch {
	case err != nil:
		return trial.Ruling{}, err
	case run.Verdict != judge.Accepted:
		return o.unlessIllegal(ctx, runner, q, run)
	case q.RunOnly:
		return trial.Ruling{Result: run, Launches: 1}, nil
	}
	q.Wait = o.Budget.AnswerWait(run.CPU)
	answer, err := o.Answer(ctx, runner, q)
	if err != nil {
		return trial.Ruling{}, err
	}
	if answer.Standing == Rejected {
		return o.caseByCase(ctx, runner, q, trial.Ruling{Result: run, Launches: 1}, casesAfterPass)
	}
	ruling, err := o.Assess(ctx, runner, q, run, answer)
	ruling.Launches = 1
	if answer.Standing == Answered {
		return ruling, err
	}
	for _, check := range o.Checks {
		if err == nil && ruling.Verdict == judge.Accepted {
			ruling, err = check.Check(ctx, runner, o.Solution, q, ruling)
		}
	}
	return ruling, err
}

// unlessIllegal lets a run off that ended badly on an input which an answerer turns down.
func (o Oracle) unlessIllegal(
	ctx context.Context, runner trial.Runner, q Question, run judge.Result,
) (trial.Ruling, error) {
	if q.Doubtful || q.Shrunk {
		answer, err := o.Answer(ctx, runner, q)
		if err != nil {
			return trial.Ruling{}, err
		}
		if answer.Standing == Rejected {
			letOff := trial.Ruling{Result: judge.Result{Verdict: judge.Accepted}, Launches: 1}
			return o.caseByCase(ctx, runner, q, letOff, casesAfterFailure)
		}
	}
	return trial.Ruling{Result: run, Launches: 1}, nil
}

// So many cases of a rejected input are tried alone.
const casesAfterPass, casesAfterFailure = 8, 64

// caseByCase keeps one illegal case from hiding a failure on the legal ones beside it.
func (o Oracle) caseByCase(
	ctx context.Context, runner trial.Runner, q Question, whole trial.Ruling, most int,
) (trial.Ruling, error) {
	if q.Shrunk || q.Large || q.Input.Cases() == 1 {
		return whole, nil
	}
	for i := range min(q.Input.Cases(), most) {
		probe := q.Probe
		probe.Input, probe.Size.Cases = q.Input.Case(i), 1
		if probe.Input.Cases() != 1 || !probe.Input.Valid() {
			continue
		}
		alone, err := o.Judge(ctx, runner, probe)
		whole.Launches += alone.Launches
		if err != nil || alone.Verdict.Failed() {
			alone.Instead, alone.Launches = cmp.Or(alone.Instead, probe.Input), whole.Launches
			return alone, err
		}
	}
	return whole, nil
}

// Answer is the reply of the first answerer that the input is not beyond.
func (o Oracle) Answer(ctx context.Context, runner trial.Runner, q Question) (Answer, error) {
	for _, answerer := range o.Answerers {
		if answer, err := answerer.Answer(ctx, runner, q); err != nil || answer.Standing != TooSlow {
			return answer, err
		}
	}
	return Answer{}, nil
}

// Confirm runs a time-out again alone, and gives the answerers a closer look at a wrong answer.
func (o Oracle) Confirm(
	ctx context.Context, runner trial.Runner, probe trial.Probe, first trial.Ruling,
) (trial.Ruling, error) {
	q, ruling := Ask(probe), first
	var err error
	if first.Verdict == judge.TimeLimit {
		ruling, err = o.judge(ctx, runner, q, o.Clock.final(o.Rules.Time))
		ruling = o.Clock.rule(ruling, o.Rules.Time)
		ruling.Launches += first.Launches
	}
	if err != nil || ruling.Verdict != judge.WrongAnswer || ruling.Origin == "" {
		return ruling, err
	}
	for _, answerer := range o.Answerers {
		standing, err := answerer.Vouch(ctx, runner, q)
		if err != nil {
			return ruling, err
		}
		if standing != Answered {
			second, err := o.judge(ctx, runner, q, o.Rules.Time)
			second.Launches += ruling.Launches
			if err != nil || second.Origin == ruling.Origin {
				return second, err
			}
			return o.Confirm(ctx, runner, probe, second)
		}
	}
	return ruling, nil
}
