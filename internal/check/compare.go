package check

import (
	"cmp"
	"context"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
)

// contrast sets the solution beside its past, once it has been judged by itself.
type contrast struct {
	*solution
	// against is the path that the user named. With none, the past is the submitted text: the search is then brief,
	// and a difference is only a note.
	against string
	tests   []storedTest
	versus  *oracle.Versus
	config  search.Config
}

// compare looks for an input on which the past differs. After a failure, it only tries that one's input.
func (s *solution) compare(ctx context.Context, tests []storedTest) error {
	row := s.Report().Decisive()
	if row != nil && row.Remedy == result.NameProblem {
		return nil
	}
	c := contrast{solution: s, against: s.options.Search.Against, tests: s.trusted(tests), config: s.searchConfig()}
	c.versus = &oracle.Versus{Plain: s.oracle, Other: s.past.Command, Slack: s.TimeLimit}
	if c.against == "" {
		c.versus.Slack, c.config.Budget = budget.PastSlack, budget.Budget{}
	}
	pool := warm.NewPool(s.tools.Builder, s.program, *s.past)
	c.config.NewRunner = func() trial.Runner { return pool.Wrap(s.tools.NewRunner()) }
	c.config.Oracle, c.config.Verifies = &warm.Oracle{Oracle: c.versus}, true
	s.Emit(result.Progress("comparing with " + cmp.Or(c.against, "the submitted text")))
	var err error
	if row != nil && row.Verdict.Failed() {
		err = c.onFailure(ctx, *row)
	} else {
		err = c.search(ctx)
	}
	if err != nil && c.against == "" {
		s.tellNotCompared(ctx, err)
		return ctx.Err()
	}
	return err
}

// trusted leaves out the tests that the run has cast doubt on, as their answers must not judge either version.
func (s *solution) trusted(tests []storedTest) []storedTest {
	report := s.Report()
	return lists.Filter(tests, func(test storedTest) bool {
		isOpen := func(row result.Row) bool { return row.Name == test.Name && row.Verdict == judge.Undecided }
		isAbout := func(d result.Diagnostic) bool { return d.File == test.Name }
		return !slices.ContainsFunc(report.Rows, isOpen) && !slices.ContainsFunc(report.Diagnostics, isAbout)
	})
}

// onFailure tells whether the change brought a failure about.
func (c contrast) onFailure(ctx context.Context, row result.Row) error {
	if row.Input == nil || row.Verdict != judge.WrongAnswer && row.Verdict != judge.RuntimeError {
		return nil
	}
	probe := trial.Probe{Input: c.parse(row.Input), Traits: trial.Traits{Unsized: true}}
	ruling, err := c.versus.Judge(ctx, c.runner, probe)
	difference := rowOf("", nil, ruling).Difference()
	if err != nil || difference == nil {
		return err
	}
	difference.Now.Verdict = row.Verdict
	if row.Generated != nil {
		difference.Path = row.Generated.Path
	}
	c.describe(ctx, difference, probe)
	c.Emit(result.Tell(result.Compared{With: c.against, Difference: difference}))
	return ctx.Err()
}

func (c contrast) search(ctx context.Context) error {
	c.config.Plan, c.config.Watch = c.plan()
	summary, err := search.Run(ctx, c.config)
	if err != nil {
		return err
	}
	compared := result.Compared{
		With: c.against, Alike: summary.Different(), Largest: summary.Total().LargestVerified,
		TooSlow: c.versus.TooSlow(),
	}
	// A result that no launch repeats is a finding too, but no difference.
	at := slices.IndexFunc(summary.Findings(), func(f trial.Finding) bool { return f.Remedy != result.MendChance })
	if at < 0 {
		c.Emit(result.Tell(compared))
		return nil
	}
	return c.conclude(ctx, compared, summary.Findings()[at])
}

// plan has the stored tests, and then the inputs of a search but for those that only look for slowness.
func (c contrast) plan() (search.Plan, func(trial.Finding)) {
	var stored []search.Step
	for _, test := range c.tests {
		step := inputs.Given(test.Name, c.parse(test.Input))
		step.Large = len(test.Input) > largeText
		stored = append(stored, step)
	}
	stages := search.Plan{search.StageOf(budget.Large, search.List(stored...))}
	if c.inputs() == nil {
		return stages, nil
	}
	options := c.strategyOptions()
	options.Skip = append(slices.Clip(options.Skip), strategy.Hashes, strategy.Slow)
	plan := c.inputs().Plan(options)
	if c.against != "" {
		return append(stages, plan.Stages...), plan.Watch
	}
	for _, stage := range plan.Stages {
		switch stage.Kind {
		case budget.Likely, budget.Ladder, budget.Loop:
			stages = append(stages, search.StageOf(budget.PastSmall, stage.Strategies...))
		case budget.Large:
			stages = append(stages, search.StageOf(budget.PastLarge, stage.Strategies...))
		}
	}
	return stages, plan.Watch
}

// conclude shrinks a difference, and has the helpers say which version is right.
func (c contrast) conclude(ctx context.Context, compared result.Compared, found trial.Finding) error {
	small, plain := diagnose.Shrunk{Finding: found}, examiner{solution: c.solution}
	var doubts []string
	if c.inputs() != nil {
		plain = c.examiner(c.searchConfig())
		small = c.shrink(ctx, plain.shrinker, found)
		doubts = c.inputs().Doubts(small.Input)
	}
	referee := examiner{solution: c.solution, shrinker: diagnose.Shrinker{Oracle: c.oracleFor(small.Input.Text())}}
	own, err := referee.confirmed(ctx, small.Probe)
	if err != nil {
		return err
	}
	difference := rowOf("", nil, small.Ruling).Difference()
	difference.Now.Verdict, difference.Doubtful = verdictOf(own), doubts != nil
	c.describe(ctx, difference, small.Probe)
	compared.Difference = difference
	// A line of the report has no room for more.
	const longestShown = 24
	isOpen := c.against != "" && difference.Now.Verdict == judge.Undecided
	switch {
	case own.Verdict.Failed() && c.inputs() != nil: // the search proper has missed this
		failure := trial.Finding{Phase: found.Phase, Probe: small.Probe, Ruling: own}
		if own.Instead != nil {
			failure.Input, failure.Instead = own.Instead, nil
		}
		plain.examine(ctx, failure)
	case isOpen || len(difference.Input) > longestShown:
		if difference.Path, err = workspace.SaveUnsure(c.options.Source, c.ID, difference.Input); err != nil {
			c.Emit(result.Tell(result.NotSaved{Err: err}))
		}
	}
	if isOpen {
		row := result.Undecided("against "+c.against, compared)
		row.Input, row.Output, row.Generated = difference.Input, difference.Now.Output, &result.Generated{
			Original: extentOf(found.Input), Final: extentOf(small.Input), CutShort: small.CutShort,
			Path: difference.Path, Unchecked: doubts,
		}
		c.publish(row, nil)
	}
	c.Emit(result.Tell(compared))
	return ctx.Err()
}

func (c contrast) shrink(ctx context.Context, shrinker diagnose.Shrinker, found trial.Finding) diagnose.Shrunk {
	shrinker.Oracle, shrinker.Runner = c.config.Oracle, c.config.NewRunner()
	defer shrinker.Runner.Close()
	if c.against == "" {
		shrinker.Limit = shrinker.Limit.Aside()
	}
	return shrinker.Shrink(ctx, found)
}

// oracleFor has the answer to an input that is a stored test.
func (c contrast) oracleFor(input []byte) oracle.Oracle {
	judged := c.oracle
	for _, test := range c.tests {
		if test.HasAnswer && !c.interactive() && judge.SameTokens(test.Input, input) {
			judged.Answerers = []oracle.Answerer{oracle.Stored(test.Answer)}
		}
	}
	return judged
}

// describe adds the input's names, and what the earlier output is worth.
func (c contrast) describe(ctx context.Context, d *result.Difference, probe trial.Probe) {
	judged := c.oracleFor(d.Input)
	if cases := c.values(result.Row{Input: d.Input}); len(cases) == 1 {
		d.Values = cases[0]
	}
	if d.Before.Verdict.Failed() || judged.Rules.Interactor != nil {
		return
	}
	q := oracle.Ask(probe)
	answer, err := judged.Answer(ctx, c.runner, q)
	if err != nil {
		return
	}
	run := judge.Result{Verdict: judge.Accepted, Output: d.Before.Output}
	if ruling, err := judged.Assess(ctx, c.runner, q, run, answer); err == nil {
		d.Before.Verdict = verdictOf(ruling)
	}
}

// verdictOf takes a pass that would not have shown a wrong answer for undecided.
func verdictOf(ruling trial.Ruling) judge.Verdict {
	if ruling.Verdict == judge.Accepted && !ruling.Verified {
		return judge.Undecided
	}
	return ruling.Verdict
}
