package check

import (
	"context"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/legal"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// likelier trades a shrunk failure that may be illegal for one that is more like the samples, if it finds one. The
// first disagreement tends to be just where a promise is broken.
func (e examiner) likelier(ctx context.Context, shrinker diagnose.Shrinker, small diagnose.Shrunk) diagnose.Shrunk {
	const longest = 2000
	model, text := e.model(), small.Input.Text()
	if e.unchecked(model) == nil || e.built.generator != nil || len(text) > longest ||
		small.Verdict != judge.WrongAnswer && small.Verdict != judge.RuntimeError {
		return small
	}
	start, err := model.Spec.Read(text)
	if err != nil {
		return small
	}
	likeness := legal.NewLikeness(ctx, model.Spec, e.sampleInputs(), e.illegal())
	isOpen := e.isNotRefused()
	looking, stop := context.WithTimeout(ctx, budget.Busy*budget.Likelier)
	defer stop()
	better, until := small.Finding, e.runner.Spent()+budget.Likelier
	best := likeness.Improve(looking, uint64(len(e.illegal())), start, func(input *spec.Input) bool {
		if !isOpen(input) {
			return false
		}
		probe := trial.Probe{Input: input, Traits: trial.Traits{Size: input.Size(), Doubtful: true}}
		probe.Quick, probe.Shrunk = true, true
		ruling, err := shrinker.Oracle.Judge(looking, e.runner, probe)
		if small.Launches += ruling.Launches; e.runner.Spent() > until {
			stop()
		}
		return err == nil && ruling.Verdict == small.Verdict && ruling.Instead == nil
	})
	if best == nil {
		return small
	}
	better.Probe = trial.Probe{Input: best, Traits: trial.Traits{Size: best.Size(), Doubtful: true}, Shrunk: true}
	if better.Ruling, err = e.confirmed(ctx, better.Probe); err != nil || better.Verdict != small.Verdict ||
		better.Instead != nil {
		return small
	}
	keeps := likeness.Keeping(best)
	shrinker.Likely = func(input shrink.Input) bool { return keeps(input) && isOpen(input) }
	better.Launches += small.Launches
	return shrinker.Shrink(ctx, better)
}

// isNotRefused tells the inputs that neither a validator nor the user has called illegal.
func (s *solution) isNotRefused() func(shrink.Input) bool {
	if source, isSifted := s.inputs().(sifted); isSifted {
		return source.mayBeLegal
	}
	return func(shrink.Input) bool { return true }
}
