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

// likelier trades a shrunk failure that may be illegal for one that is shown to have an answer, or else is more like
// the samples, if it finds one. The first disagreement tends to be just where a promise is broken.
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
	t := trade{examiner: e, shrinker: shrinker, start: start}
	if e.wantsWitness() {
		hasWitness := func(input shrink.Input) bool { return e.witness(ctx, input) != nil }
		if hasWitness(start) {
			return small
		}
		t.look, t.isWanted = likeness.Replace, hasWitness
		t.keeping = func(*spec.Input) func(shrink.Input) bool { return hasWitness }
		if better, ok := t.offer(ctx, small); ok {
			return better
		}
	}
	t.look, t.isWanted, t.keeping = likeness.Improve, func(shrink.Input) bool { return true }, likeness.Keeping
	better, _ := t.offer(ctx, small)
	return better
}

// trade is the search for another failure than its start.
type trade struct {
	examiner
	shrinker diagnose.Shrinker
	start    *spec.Input
	// look proposes inputs, of which those count that fail and are wanted. keeping tells what the best may shrink to.
	look     func(ctx context.Context, seed uint64, start *spec.Input, fails func(*spec.Input) bool) *spec.Input
	isWanted func(shrink.Input) bool
	keeping  func(best *spec.Input) func(shrink.Input) bool
}

// offer gives another failure, shrunk in its turn, or else the same one.
func (t trade) offer(ctx context.Context, small diagnose.Shrunk) (diagnose.Shrunk, bool) {
	isOpen := t.isNotRefused()
	looking, stop := context.WithTimeout(ctx, budget.Busy*budget.Likelier)
	defer stop()
	better, until := small.Finding, t.runner.Spent()+budget.Likelier
	probeOf := func(input *spec.Input) trial.Probe {
		return trial.Probe{Input: input, Traits: trial.Traits{Size: input.Size(), Doubtful: true}, Shrunk: true}
	}
	best := t.look(looking, uint64(len(t.illegal())), t.start, func(input *spec.Input) bool {
		if !isOpen(input) {
			return false
		}
		probe := probeOf(input)
		probe.Quick = true
		ruling, err := t.shrinker.Oracle.Judge(looking, t.runner, probe)
		if small.Launches += ruling.Launches; t.runner.Spent() > until {
			stop()
		}
		return err == nil && ruling.Verdict == small.Verdict && ruling.Instead == nil && t.isWanted(input)
	})
	if best == nil {
		return small, false
	}
	var err error
	better.Probe = probeOf(best)
	if better.Ruling, err = t.confirmed(ctx, better.Probe); err != nil || better.Verdict != small.Verdict ||
		better.Instead != nil {
		return small, false
	}
	keeps := t.keeping(best)
	t.shrinker.Likely = func(input shrink.Input) bool { return keeps(input) && isOpen(input) }
	better.Launches += small.Launches
	return t.shrinker.Shrink(ctx, better), true
}

// isNotRefused tells the inputs that neither a validator nor the user has called illegal.
func (s *solution) isNotRefused() func(shrink.Input) bool {
	if source, isSifted := s.inputs().(sifted); isSifted {
		return source.mayBeLegal
	}
	return func(shrink.Input) bool { return true }
}
