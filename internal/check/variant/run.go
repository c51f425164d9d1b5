package variant

import (
	"context"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
)

// Run is a variant's short search, which goes on beside the search proper. Its results are there after Wait.
type Run struct {
	*Variant
	Oracle  trial.Oracle
	Summary search.Summary
	// Err is what kept it from being built or run.
	Err error

	stop context.CancelFunc
	done chan struct{}
}

// Start tries all the first steps, and then the samples and a short form of the search that config describes.
func (v *Variant) Start(
	ctx context.Context, plain oracle.Oracle, first, samples []search.Step, config search.Config,
) *Run {
	ctx, stop := context.WithCancel(ctx)
	run := &Run{Variant: v, stop: stop, done: make(chan struct{})}
	go func() {
		defer close(run.done)
		plan := v.shortForm(first, samples, config.Plan)
		if run.Oracle, run.Err = v.Oracle(plain); run.Err == nil {
			if v.isFedOnly() {
				run.Oracle = &warm.Oracle{Oracle: run.Oracle}
			}
			run.Summary, run.Err = search.Run(ctx, search.Config{
				Plan: plan, Oracle: run.Oracle, NewRunner: config.NewRunner, Seed: config.Seed, Jobs: config.Jobs,
				Budget: budget.Budget{Lead: config.Budget.Lead},
			})
		}
	}()
	return run
}

// isFedOnly says that the program is the solution's own, and so may run warm.
func (v *Variant) isFedOnly() bool { return v.Answers() && v.Feed != nil }

// Stop gives the search up. A build goes on, since it may yet explain a failure.
func (r *Run) Stop() { r.stop() }

// Wait returns once the build and the search have ended.
func (r *Run) Wait() { <-r.done }

// shortForm is the plan's smaller steps with few cases, and then its large ones, which alone can show an array that
// is too small or a sum that overflows. Of each, those with the extreme values come first.
func (v *Variant) shortForm(first, samples []search.Step, plan search.Plan) search.Plan {
	const mostCases, loopSteps = 100, 16
	var wide, small, large []search.Step
	for _, stage := range plan {
		taken := 0
		for step := range stage.Steps() {
			if taken++; stage.Kind == budget.Uneven || stage.Kind == budget.Loop && taken > loopSteps {
				break
			}
			step.Size.Cases, step.Learn = min(step.Size.Cases, mostCases), false
			switch {
			case step.Timed != nil || step.RunOnly: // these only look for slowness
			case step.Large && v.Large:
				large = append(large, step)
			case !step.Large && v.Small && step.Size.Value == 0 && !step.Extreme:
				wide = append(wide, step)
			case !step.Large && v.Small:
				small = append(small, step)
			}
		}
	}
	isTame := func(step search.Step) bool { return !step.Extreme }
	isExtreme := func(step search.Step) bool { return step.Extreme }
	// A slow program gets only two large inputs, and a sum overflows on the first kind, an index on the second.
	extremes, tame := lists.Filter(large, isExtreme), lists.Filter(large, isTame)
	top := min(len(extremes), 1)
	large = slices.Concat(extremes[:top], tame[:min(len(tame), 1)], extremes[top:], tame[min(len(tame), 1):])
	smallStage := budget.VariantSmall
	if v.isFedOnly() {
		smallStage = budget.Turned
	}
	return search.Plan{
		search.StageOf(budget.Large, search.List(first...)),
		search.StageOf(budget.VariantFirst, search.List(samples...), search.List(lists.Filter(small, isExtreme)...)),
		search.StageOf(smallStage, search.List(wide...), search.List(lists.Filter(small, isTame)...)),
		search.StageOf(budget.VariantLarge, search.List(large...)),
	}
}
