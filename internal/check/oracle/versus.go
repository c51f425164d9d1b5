package oracle

import (
	"bytes"
	"context"
	"sync/atomic"
	"time"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
)

// Likeness is how the results of two programs on one input compare.
type Likeness int

const (
	// Alike results are the same by the problem's own comparison, or worth the same to its checker.
	Alike Likeness = iota
	// Unlike outputs differ, but both may be right.
	Unlike
	// AtOdds says that at least one of the two is wrong.
	AtOdds
	// Unjudged outputs differ, and the checker is too slow for them.
	Unjudged
)

// Liken compares two runs, neither of which is trusted. The mismatch has the first one's output as the answer.
func (s Solution) Liken(
	ctx context.Context, runner trial.Runner, q Question, first, second judge.Result,
) (Likeness, *judge.Mismatch) {
	switch {
	case first.Verdict.Failed() != second.Verdict.Failed():
		return AtOdds, nil
	case first.Verdict.Failed(), s.Rules.Interactor != nil, bytes.Equal(first.Output, second.Output):
		return Alike, nil
	}
	// Two right outputs may lie at opposite edges of the tolerance.
	s.Rules.Comparison.Tolerance *= 2
	// Neither a checker nor an output spec can hold an output to an answer that it finds fault with.
	alone, err := s.Assess(ctx, runner, q, first, Answer{})
	if err != nil || alone.Verdict.Failed() {
		return AtOdds, nil
	}
	ruling, err := s.Assess(ctx, runner, q, second, Answer{Standing: Answered, Text: first.Output})
	switch {
	case err != nil || ruling.Verdict.Failed(): // a checker fails where the output is better than the answer
		return AtOdds, ruling.Mismatch
	case ruling.Verdict == judge.Undecided:
		return Unlike, ruling.Mismatch
	case !ruling.Verified:
		return Unjudged, nil
	}
	return Alike, nil
}

// Versus is a trial.Oracle that runs the solution beside another version of it. It rules results that are AtOdds a
// wrong answer, so that a search ends there, and Unlike ones undecided. An input that was compared is Verified.
type Versus struct {
	Plain Oracle
	Other judge.Command
	// Slack is the time that the other version gets beyond a multiple of the solution's.
	Slack time.Duration

	timeOuts atomic.Int32
}

// TooSlow reports that the other version has run out of time. That is no difference: a slow version may be right.
func (v *Versus) TooSlow() bool { return v.timeOuts.Load() > 0 }

// Judge gives a difference as the ruling's only cause.
func (v *Versus) Judge(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	const multiple, mostTimeOuts = 3, 2
	ruling := trial.Ruling{Result: judge.Result{Verdict: judge.Accepted}}
	if probe.Large && !probe.Shrunk && v.timeOuts.Load() >= mostTimeOuts {
		return ruling, nil
	}
	q, rules := Ask(probe), v.Plain.Rules
	now, err := runOnce(ctx, runner, v.Plain.Command, rules, q.Text)
	if err != nil || now.Verdict == judge.TimeLimit {
		return ruling, err
	}
	rules.Time = min(rules.Time, v.Slack+multiple*now.CPU)
	before, err := runOnce(ctx, runner, v.Other, rules, q.Text)
	if err != nil {
		return ruling, err
	}
	if before.Verdict == judge.TimeLimit {
		v.timeOuts.Add(1)
		return ruling, nil
	}
	likeness, mismatch := v.Plain.Liken(ctx, runner, q, before, now)
	if likeness != Alike && q.Doubtful {
		if answer, err := v.Plain.Answer(ctx, runner, q); err != nil || answer.Standing == Rejected {
			return ruling, err
		}
	}
	ruling.Output, ruling.Verified = now.Output, likeness != Unjudged
	switch likeness {
	case Alike, Unjudged:
		return ruling, ctx.Err()
	case Unlike:
		ruling.Verdict, ruling.Remedy = judge.Undecided, result.WriteChecker
	case AtOdds:
		ruling.Verdict = judge.WrongAnswer
	}
	ruling.Causes = []result.Cause{result.Compared{Difference: &result.Difference{
		Input: q.Text, Before: outcomeOf(before), Now: outcomeOf(now), Mismatch: mismatch, Several: likeness == Unlike,
	}}}
	return ruling, ctx.Err()
}

// Confirm has nothing to add.
func (*Versus) Confirm(_ context.Context, _ trial.Runner, _ trial.Probe, r trial.Ruling) (trial.Ruling, error) {
	return r, nil
}

// runOnce does not look at the output, but an interactor must have its say.
func runOnce(
	ctx context.Context, runner trial.Runner, program judge.Command, rules judge.Rules, input []byte,
) (judge.Result, error) {
	if rules.Interactor != nil {
		return runner.Judge(ctx, program, rules, judge.Test{Input: input})
	}
	return runner.Run(ctx, program, rules, input)
}

func outcomeOf(run judge.Result) result.Outcome {
	if !run.Verdict.Failed() {
		run.Verdict = judge.Undecided
	}
	return result.Outcome{Output: run.Output, Verdict: run.Verdict}
}
