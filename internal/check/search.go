package check

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/variant"
	"cfabs/internal/check/warm"
	"cfabs/internal/result"
)

// vetHelpers finds the faults in the user's specs and references before any time is spent.
func (s *solution) vetHelpers(ctx context.Context) error {
	model, err := s.Model()
	if _, missing := os.Stat(s.outputSpecPath()); missing == nil && err == nil {
		_, err = s.Output()
	}
	if err != nil || s.built.Interactor != "" {
		return err
	}
	for _, sample := range s.samples() {
		if _, err := model.Read(sample.Input); err != nil && model.Basis == inputs.Written {
			s.Emit(result.Tell(result.SpecMissesSample{Sample: sample.Name, Fault: err}).At(model.Path, 0))
			break
		}
	}
	for _, reference := range s.built.references {
		for _, sample := range s.samples() {
			q := oracle.Question{Text: sample.Input}
			err := reference.TrySample(ctx, s.runner, s.oracle.Solution, sample.Name, q, sample.Answer, s.Emit)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// search is the stages that `check` adds to `test`.
func (s *solution) search(ctx context.Context) error {
	if s.inputs() == nil && len(s.Report().Rows) == 0 {
		return fmt.Errorf("there are no tests to run, and %s", inputs.NoSpecAdvice(s.ID))
	} else if s.inputs() == nil {
		s.Emit(result.Undecided(inputs.GeneratedPhase, result.NoInputs{}))
		return nil
	}
	config, options := s.searchConfig(), s.strategyOptions()
	suspects := s.suspects(ctx)
	e := s.examiner(config)
	e.start = s.variantStarter(ctx, config, options, suspects)
	var runs []*variant.Run
	for _, v := range s.variants {
		if v.Small || v.Large {
			runs = append(runs, e.start(v))
		}
	}
	defer func() {
		s.abandon()
		for _, run := range runs {
			run.Stop()
			run.Wait()
		}
	}()
	plan := s.inputs().Plan(options)
	summary, err := s.runPlan(ctx, config, plan, suspects)
	if err != nil {
		return err
	}
	sanitized, failed, err := e.examineVariants(ctx, runs, summary.Failure != nil)
	if err == nil && !failed && summary.Doubts == nil {
		failed, err = s.searchRivals(ctx, config, options)
	}
	if err != nil {
		return err
	}
	for _, found := range summary.Findings() {
		if !failed || found.Verdict.Failed() {
			e.examine(ctx, found)
		}
	}
	for _, reference := range s.built.references {
		s.tell(reference.Tolerated())
	}
	if failed || ctx.Err() != nil {
		s.Emit(result.Evidence{Total: summary.Total(), Different: summary.Different(), Sanitized: sanitized})
		return ctx.Err()
	}
	if plan.Gaps != nil {
		s.tell(plan.Gaps())
	}
	return s.noteReach(summary, sanitized)
}

// examineVariants stops the rest after a failure, and tells what the sanitizers saw through.
func (e examiner) examineVariants(
	ctx context.Context, runs []*variant.Run, failedBefore bool,
) (sanitized result.Tally, failed bool, err error) {
	failed = failedBefore
	for _, run := range runs {
		if failed {
			run.Stop()
			continue
		}
		verdict, err := e.examineVariant(ctx, run)
		if err != nil {
			return sanitized, false, err
		}
		if failed = verdict != "" && verdict.Failed(); run.Means == variant.Reports {
			sanitized = run.Summary.Total()
		}
	}
	return sanitized, failed, nil
}

func (p *Problem) sampleInputs() (texts [][]byte) {
	for _, sample := range p.samples() {
		if !p.interactive() {
			texts = append(texts, sample.Input)
		}
	}
	return texts
}

func (s *solution) strategyOptions() strategy.Options {
	o := strategy.Options{Hints: strategy.Read(s.Statement, s.code.Tokens, s.code.Family), Samples: s.sampleInputs()}
	if s.options.Search != nil {
		o.Skip = s.options.Search.Skip
	}
	return o
}

// verifies says that there is a way to catch a wrong answer.
func (s *solution) verifies() bool {
	return s.oracle.Answerers != nil || s.built.interactor != nil || s.rivals().IsNeedless()
}

func (s *solution) newClock() *oracle.Clock { return &oracle.Clock{Exact: s.options.TimeLimit > 0} }

func (s *solution) searchConfig() search.Config {
	asked, o := *s.options.Search, s.oracle
	if s.rejected != nil {
		asked.Lead = budget.LeadOf(s.rejected.Judge.Verdict)
	}
	o.Clock, o.Budget = s.newClock(), asked.Budget
	o.ValidIsRight = s.rivals().IsNeedless()
	return search.Config{
		Oracle: &warm.Oracle{Oracle: o}, NewRunner: s.newRunner, Verifies: s.verifies(),
		Seed: asked.Seed, Budget: asked.Budget, Jobs: asked.Jobs,
	}
}

// variantStarter has a variant go through the first steps, its own, and the random and large inputs of the search.
func (s *solution) variantStarter(
	ctx context.Context, config search.Config, options strategy.Options, first []search.Step,
) func(*variant.Variant, ...search.Step) *variant.Run {
	var samples []search.Step
	for i, text := range options.Samples {
		samples = append(samples, inputs.Given(fmt.Sprintf("sample %d", i+1), s.parse(text)))
	}
	options.Skip = append(slices.Clip(options.Skip), strategy.Tiny, strategy.Changes, strategy.Hashes, strategy.Slow)
	return func(v *variant.Variant, own ...search.Step) *variant.Run {
		config.Plan, config.Jobs = s.inputs().Plan(options).Stages, min(config.Jobs, 2)
		return v.Start(ctx, s.oracle, slices.Concat(first, own), samples, config)
	}
}

// runPlan emits a row for each phase but those of its findings, whose own rows stand for them. The suspects come
// last, so that they move no seed.
func (s *solution) runPlan(
	ctx context.Context, config search.Config, plan strategy.Plan, suspects []search.Step,
) (search.Summary, error) {
	const redraw = 50 * time.Millisecond
	var shown time.Time
	config.Plan = append(slices.Clip(plan.Stages), search.StageOf(budget.Large, search.List(suspects...)))
	// A faster input is not worth profiling.
	config.Watch, config.Notable = plan.Watch, s.TimeLimit/4
	config.Progress = func(phase string, cases int) {
		if time.Since(shown) > redraw {
			shown = time.Now()
			s.Emit(result.Progress(fmt.Sprintf("%s: %d cases so far (seed %d)", phase, cases, config.Seed)))
		}
	}
	summary, err := search.Run(ctx, config)
	for _, tally := range summary.Tallies {
		if !slices.ContainsFunc(summary.Findings(), func(f trial.Finding) bool { return f.Phase == tally.Phase }) {
			s.Emit(tally.Row())
		}
	}
	if plan.Notes != nil {
		s.tell(plan.Notes(summary))
	}
	s.Emit(effortOf(summary))
	return summary, err
}

func effortOf(summary search.Summary) result.Effort {
	total := summary.Total()
	effort := result.Effort{Cases: total.Cases, Launches: total.Launches}
	if failure := summary.Failure; failure != nil {
		effort.Cases += failure.Input.Cases()
		effort.Launches += failure.Launches
		effort.AnswersVerified = total.Verified > 0 || failure.Verified
	} else {
		effort.AnswersVerified = total.Verified > 0 && summary.Doubts == nil
	}
	return effort
}
