package variant

import (
	"context"
	"math"
	"sync/atomic"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/rewrite"
	"cfabs/internal/result"
	"cfabs/judge"
)

// answering holds the solution to the variant's output, as it would to a reference's.
type answering struct {
	*Variant
	plain   oracle.Solution
	program lang.Program
	// isUnsound says that the variant has failed a closer look, and so is asked no more.
	isUnsound *atomic.Bool
}

func (a answering) Judge(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	if a.isUnsound.Load() && !probe.Shrunk {
		return passed(), nil
	}
	q := oracle.Ask(probe)
	answer, err := a.answer(ctx, runner, a.program, q.Text)
	if answer == nil {
		return passed(), err
	}
	ruling, err := a.plain.Against(ctx, runner, q, answer)
	// An output with a number for each edge is turned with them, whatever the statement calls an edge.
	if err != nil || ruling.Verdict != judge.WrongAnswer ||
		a.Feed != nil && oracle.SameInAnyOrder(ruling.Output, answer) {
		return passed(), err
	}
	ruling.Causes = append(ruling.Causes, result.DiffersChanged{Change: a.Change})
	return ruling, nil
}

// answer is nil if the run ends badly, or prints an infinity that only the repair has made.
func (a answering) answer(ctx context.Context, runner trial.Runner, p lang.Program, input []byte) ([]byte, error) {
	const slowdown = 2
	if a.Feed != nil {
		input = a.Feed(input)
	}
	run, err := runner.Run(ctx, p.Command, oracle.Sanitized(a.plain.Rules, slowdown*a.plain.Rules.Time), input)
	if err != nil || run.Verdict != judge.Accepted ||
		a.Feed == nil && hasNumber(run.Output, rewrite.RaisedInfinity/4, math.MaxInt64) {
		return nil, err
	}
	return append([]byte{}, run.Output...), nil
}

// Confirm lets a difference stand only if the variant agrees with the solution on the samples, and its audited form
// gives the same answer with no fault of its own.
func (a answering) Confirm(
	ctx context.Context, runner trial.Runner, probe trial.Probe, first trial.Ruling,
) (trial.Ruling, error) {
	isSound, err := a.keepsSamples(ctx, runner)
	if isSound {
		var again []byte
		if audited, failure := a.audit(); failure == nil {
			again, err = a.answer(ctx, runner, audited, probe.Input.Text())
		}
		isSound = again != nil && judge.SameTokens(again, first.Answer)
	}
	if !isSound {
		a.isUnsound.Store(true)
		return passed(), err
	}
	return first, err
}

func (a answering) keepsSamples(ctx context.Context, runner trial.Runner) (bool, error) {
	for _, sample := range a.samples {
		answer, err := a.answer(ctx, runner, a.program, sample)
		if answer == nil {
			return false, err
		}
		ruling, err := a.plain.Against(ctx, runner, oracle.Question{Text: sample}, answer)
		if err != nil || ruling.Verdict.Failed() {
			return false, err
		}
	}
	return len(a.samples) > 0, nil
}
