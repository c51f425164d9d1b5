package check

import (
	"context"
	"slices"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/rival"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/warm"
	"cfabs/internal/infer/outputspec"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
)

// newRivals gives a search that is not open, unless a checker is all that judges the answers.
func (s *solution) newRivals(ctx context.Context) *rival.Search {
	rules := s.oracle.Rules
	if rules.Checker == nil || rules.Interactor != nil || s.oracle.Answerers != nil || s.oracle.Format() == nil {
		return &rival.Search{}
	}
	source, _ := workspace.ReadText(s.built.Checker) // it has been built
	rivals := &rival.Search{
		Format: s.oracle.Format(), Checker: rival.NewChecker(rules, source), Aim: outputspec.AimOf(s.Problem.Problem),
	}
	if lax := rivals.TrySamples(ctx, s.runner, s.Samples); lax != nil {
		s.Emit(result.Tell(lax).At(s.built.Checker, 0))
	}
	return rivals
}

// contested is the oracle that also tries other answers against the checker.
func (s *solution) contested(o oracle.Oracle) oracle.Oracle {
	if len(o.Answerers) == 0 {
		o.Checks = append(slices.Clip(o.Checks), s.rivals())
	}
	return o
}

// searchRivals goes through the small inputs once more. It is a search of its own, since it takes far more work for
// each case. It reports whether it found a failure.
func (s *solution) searchRivals(ctx context.Context, config search.Config, options strategy.Options) (bool, error) {
	if !s.rivals().IsOpen() {
		return false, nil
	}
	s.Emit(result.Progress("trying other answers against the checker"))
	var small []search.Strategy
	for _, stage := range s.inputs().Plan(options).Stages {
		for _, steps := range stage.Strategies {
			if stage.Kind == budget.Loop {
				small = append(small, shortOnly{steps})
			}
		}
	}
	o := s.oracle
	o.Clock = s.newClock()
	config.Oracle = &warm.Oracle{Oracle: s.contested(o)}
	config.Plan = search.Plan{search.StageOf(budget.Rivals, small...)}
	summary, err := search.Run(ctx, config)
	if summary.Failure != nil {
		s.Emit(effortOf(summary))
		s.examiner(config).examine(ctx, *summary.Failure)
	} else if _, enough := s.rivals().Settled(); enough {
		s.Emit(result.Effort{AnswersVerified: true})
	}
	return summary.Failure != nil, err
}

// shortOnly leaves out a strategy's steps whose cases have too many answers. It ends if it has no others.
type shortOnly struct{ search.Strategy }

func (s shortOnly) Next() (search.Step, bool) {
	const longest, patience = 12, 100
	for range patience {
		if step, ok := s.Strategy.Next(); !ok || !step.Large && step.Size.Length <= longest {
			return step, ok
		}
	}
	return search.Step{}, false
}
