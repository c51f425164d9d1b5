package trial

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"cfabs/internal/diagnose"
	"cfabs/internal/inputs"
	"cfabs/internal/oracle"
	"cfabs/internal/portability"
	"cfabs/internal/result"
	"cfabs/internal/strategy"
	"cfabs/internal/stress"
	"cfabs/internal/warm"
)

// With the stored tests and the wind-down, a default check comes to about three seconds.
const defaultTime = 2800 * time.Millisecond

// vetHelpers finds the faults in the user's specs and references before any time is spent.
func vetHelpers(ctx context.Context, task task, means means, emit result.Emit) error {
	model, err := means.loadModel()
	if err != nil {
		return err
	}
	if _, missing := os.Stat(task.outputSpecPath()); missing == nil {
		if _, err := means.loadOutput(); err != nil {
			return err
		}
	}
	if task.helpers.Interactor != "" {
		return nil
	}
	if model.Basis == inputs.Written {
		vetSpec(model, samples(task.problem), emit)
	}
	for _, reference := range means.references {
		for _, sample := range samples(task.problem) {
			q := oracle.Question{Text: sample.Input}
			err := reference.TrySample(ctx, means.runner, means.oracle.Solution, sample.Name, q, sample.Answer, emit)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// vetSpec warns of the first sample that the user's spec does not read.
func vetSpec(model inputs.Model, samples []storedTest, emit result.Emit) {
	for _, sample := range samples {
		if _, err := model.Read(sample.Input); err != nil {
			emit(result.Warnf(result.DoubtfulSpec,
				"%s does not read %s (%v). That is fine if you narrowed it on purpose; otherwise correct it.",
				model.Path, sample.Name, err).At(model.Path, 0))
			return
		}
	}
}

// chooseSource returns nil where there is neither a generator nor a spec.
func chooseSource(task task, built programs, model inputs.Model) inputs.Source {
	if built.generator != nil {
		return inputs.NewGenerator(*built.generator, task.helpers.Generator, task.GeneratorArgs, model)
	}
	return model.Source()
}

func reportNoSource(task task, rows int, emit result.Emit) error {
	if rows == 0 {
		return fmt.Errorf("there are no tests to run, and %s", inputs.NoSpecAdvice(task.problem.ID))
	}
	emit(result.Undecided(inputs.GeneratedPhase,
		"none were run, as this problem's input could not be worked out", result.WriteSpec))
	return nil
}

func sampleInputs(task task) (texts [][]byte) {
	for _, sample := range samples(task.problem) {
		if !task.interactive() {
			texts = append(texts, sample.Input)
		}
	}
	return texts
}

func strategyOptions(task task, code portability.Source) strategy.Options {
	options := strategy.Options{
		Hints:   strategy.Read(task.problem.Statement, code.Tokens, code.Family),
		Samples: sampleInputs(task), Skip: task.Search.Skip,
	}
	if task.Search.Cases > 0 {
		// A count of cases buys the same inputs every time, and this strategy goes by the clock.
		options.Skip = append(slices.Clip(options.Skip), strategy.Slow)
	}
	return options
}

func searchConfig(task task, means means) stress.Config {
	budget := stress.Budget{Cases: task.Search.Cases, Time: task.Search.Time}
	if budget == (stress.Budget{}) {
		budget = stress.Budget{Time: defaultTime, Thorough: true, Slow: min(task.rules.Time*2/5, time.Second)}
	}
	o := means.oracle
	o.Clock, o.Hurried = &oracle.Clock{Exact: task.TimeLimit > 0}, budget.Thorough
	return stress.Config{
		Oracle: &warm.Oracle{Oracle: o}, NewRunner: means.newRunner, Measure: inputs.Measure,
		Seed: task.Search.Seed, Budget: budget, Jobs: task.Search.Jobs,
	}
}

// startSanitizers has them go through the samples, and the random and the large inputs of a search.
func startSanitizers(
	ctx context.Context, config stress.Config, source inputs.Source, options strategy.Options, first []stress.Step,
	means means,
) *diagnose.SanitizerRun {
	for i, text := range options.Samples {
		first = append(first, inputs.Given(fmt.Sprintf("sample %d", i+1), means.parse(text)))
	}
	if means.sanitizer != nil {
		options.Skip = append(slices.Clip(options.Skip),
			strategy.Tiny, strategy.Changes, strategy.Hashes, strategy.Slow)
		config.Plan = source.Plan(options).Stages
	}
	return means.sanitizer.Start(ctx, first, config)
}

// search emits a row for each phase but those of its findings, whose own rows stand for them.
func search(ctx context.Context, config stress.Config, plan strategy.Plan, emit result.Emit) (stress.Summary, error) {
	var shown time.Time
	config.Plan, config.Progress = plan.Stages, func(phase string, cases int) {
		if time.Since(shown) > 50*time.Millisecond {
			shown = time.Now()
			emit(result.Progress(fmt.Sprintf("%s: %d cases so far (seed %d)", phase, cases, config.Seed)))
		}
	}
	summary, err := stress.Run(ctx, config)
	for _, tally := range summary.Tallies {
		if !slices.ContainsFunc(findings(summary),
			func(found stress.Finding) bool { return found.Phase == tally.Phase }) {
			emit(tally.Row())
		}
	}
	if plan.Notes != nil {
		for _, diagnostic := range plan.Notes(summary) {
			emit(diagnostic)
		}
	}
	emit(effortOf(summary))
	return summary, err
}

// findings is the failure, or else the doubts; none if all passed.
func findings(summary stress.Summary) []stress.Finding {
	if summary.Failure != nil {
		return []stress.Finding{*summary.Failure}
	}
	return summary.Doubts
}

func effortOf(summary stress.Summary) result.Effort {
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
