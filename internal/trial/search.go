package trial

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/stress"
)

// With the stored tests and the wind-down, a default check comes to about three seconds.
const defaultTime = 2600 * time.Millisecond

// vetHelpers finds the faults in the user's spec and reference before any time is spent.
func vetHelpers(ctx context.Context, task task, means means, emit result.Emit) error {
	model, err := means.loadModel()
	if err != nil {
		return err
	}
	if model.Basis == inputs.Written && task.Interactor == "" {
		vetSpec(model, samples(task.problem), emit)
	}
	if means.reference == nil {
		return nil
	}
	for _, sample := range samples(task.problem) {
		if err := means.reference.TrySample(ctx, means.runner, sample.Name, sample.forJudge(), emit); err != nil {
			return err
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
		return inputs.NewGenerator(*built.generator, task.Generator, model)
	}
	return model.Source()
}

func reportNoSource(task task, model inputs.Model, rows int, emit result.Emit) error {
	advice := inputs.NoSpecAdvice(task.problem.ID)
	if rows == 0 {
		return fmt.Errorf("there are no tests to run, and %s", advice)
	}
	emit(result.Undecided(inputs.GeneratedPhase,
		fmt.Sprintf("none were run: %s. It starts like this:\n%s", advice, result.Excerpt([]byte(model.Text)))))
	return nil
}

func searchConfig(task task, source inputs.Source, oracle stress.Oracle, newRunner func() stress.Runner) stress.Config {
	budget := stress.Budget{Cases: task.Cases, Time: task.Time}
	if task.Cases == 0 && task.Time == 0 {
		budget = stress.Budget{Time: defaultTime, Thorough: true}
	}
	return stress.Config{
		Plan: source.Plan(), Oracle: oracle, NewRunner: newRunner, Seed: task.Seed, Budget: budget, Jobs: task.Jobs,
	}
}

func withPlan(config stress.Config, plan stress.Plan) stress.Config {
	config.Plan = plan
	return config
}

// sampleSteps offers the samples to a search, unless they are transcripts.
func sampleSteps(task task, means means) (steps []stress.Step) {
	if task.interactive() {
		return nil
	}
	for _, sample := range samples(task.problem) {
		steps = append(steps, inputs.Given(sample.Name, means.model().Parse(sample.Input)))
	}
	return steps
}

// search emits a row for each phase but that of its finding, whose own row stands for it.
func search(ctx context.Context, config stress.Config, source inputs.Source, emit result.Emit) (stress.Summary, error) {
	config.Progress = func(phase string, cases int) {
		emit(result.Progress(fmt.Sprintf("%s: %d cases so far (seed %d)", phase, cases, config.Seed)))
	}
	summary, err := stress.Run(ctx, config)
	found := firstFinding(summary)
	for _, tally := range summary.Tallies {
		if found == nil || found.Phase != tally.Phase {
			emit(tally.Row())
		}
	}
	for _, diagnostic := range source.Diagnostics() {
		emit(diagnostic)
	}
	emit(effortOf(summary))
	return summary, err
}

// firstFinding is the failure, or else the first doubt; nil if all passed.
func firstFinding(summary stress.Summary) *stress.Finding {
	return cmp.Or(summary.Failure, summary.Doubt)
}

func effortOf(summary stress.Summary) result.Effort {
	total := summary.Total()
	effort := result.Effort{Cases: total.Cases, Launches: total.Launches}
	if failure := summary.Failure; failure != nil {
		effort.Cases += failure.Input.Cases()
		effort.Launches += failure.Launches
		effort.AnswersVerified = total.Verified > 0 || failure.Verified
	} else {
		effort.AnswersVerified = total.Verified > 0 && summary.Doubt == nil
	}
	return effort
}
