// Package trial carries out `test` and `check` as stages that return values and emit events:
//
//	resolve → build → stored tests → search → shrink → explain → save
package trial

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"cfabs/internal/catalog"
	"cfabs/internal/inputs"
	"cfabs/internal/lang"
	"cfabs/internal/portability"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
)

// Builder turns a source into a program. It is a *lang.Builder outside tests.
type Builder interface {
	Build(ctx context.Context, path string, options lang.Options) (lang.Program, error)
	Preprocess(ctx context.Context, path string) lang.Code
	Recall(p lang.Program, facts []string, compute func() ([]byte, error)) ([]byte, error)
	Knows(path string) bool
}

// Tools are what a trial works with.
type Tools struct {
	Catalog   *catalog.Catalog
	Builder   Builder
	NewRunner func() stress.Runner
	// View gets each event as it happens.
	View result.Emit
	// BuiltIn starts the built-in solution.
	BuiltIn judge.Command
	// Config is the path of the config file.
	Config string
}

// Run carries out one trial. The report is what was found before an error too; it is
// nil if nothing was.
func Run(ctx context.Context, options Options, tools Tools) (*result.Report, error) {
	report, _, err := run(ctx, options, tools)
	return report, err
}

// Watch carries out a trial now and after every save, until ctx ends. before precedes each trial and gives its
// tools, so that it has the config as it is then. after follows each that a later save did not cut short.
func Watch(
	ctx context.Context, options Options, before func() (Tools, error), after func(*result.Report, error),
) error {
	options.watching = true
	var used []string
	files := func() []string { return slices.Concat(options.files(), used) }
	return workspace.Watch(ctx, files, func(ctx context.Context) {
		var report *result.Report
		var files []string
		tools, err := before()
		if err == nil {
			report, files, err = run(ctx, options, tools)
		}
		if ctx.Err() == nil {
			used = slices.Concat(files, []string{tools.Config})
			after(report, err)
		}
	})
}

// run also returns the files whose change would make the report out of date.
func run(ctx context.Context, options Options, tools Tools) (*result.Report, []string, error) {
	log := result.NewLog(tools.View)
	runner := tools.NewRunner()
	defer runner.Close()
	// The launcher starts while the problem and the build are looked up.
	if err := runner.Prepare(); err != nil {
		return nil, nil, err
	}
	task, err := resolve(ctx, options, tools, log.Emit)
	if err != nil {
		return nil, nil, err
	}
	text := readText(task.Source)
	built, err := build(ctx, task, tools, log.Emit)
	task.history = history{tools.Catalog.Cache, task.problem.ID, text.with(built.solution.Headers)}
	if compile, ok := errors.AsType[*lang.CompileError](err); ok {
		log.Emit(result.Row{Name: "build", Result: judge.Result{Verdict: judge.CompileError, Message: compile.Output}})
		err = nil
	} else if err == nil {
		err = built.tidy(judgeAll(ctx, task, built, tools, runner, log))
	}
	files := slices.Concat(built.headers(), task.files())
	if len(log.Report().Rows) == 0 {
		return nil, files, err
	}
	if !task.Debug {
		warnNearLimits(log.Report().Rows, task.rules.Limits, log.Emit)
	}
	if path := task.history.text.changed(); path != "" {
		log.Emit(result.Warnf(result.SourceChanged,
			"%s has changed since this run began, so the result is that of its earlier text.", path).At(path, 0))
	}
	if task.Search == nil && !log.Report().Verdict().Failed() {
		task.history.recall(log.Report(), log.Emit)
	}
	warnOfCompiler(built.solution.Warnings, log.Report().Verdict().Failed(), log.Emit)
	return log.Report(), files, err
}

// judgeAll is the stages that run the programs.
func judgeAll(
	ctx context.Context, task task, built programs, tools Tools, runner stress.Runner, log *result.Log,
) error {
	means := equip(ctx, task, built, tools, runner, log.Emit)
	defer means.runner.Close()
	code := portability.Read(task.built(), built.code, built.solution)
	for _, diagnostic := range code.Check(task.problem.Statement, func() int64 { return means.model().Longest() }) {
		log.Emit(diagnostic)
	}
	if task.interactive() && built.interactor == nil {
		log.Emit(noInteractor())
		return nil
	}
	searched := false
	if task.Search != nil {
		before := log.Report()
		defer func() { task.history.keep(before, log.Report(), searched, log.Emit) }()
	}
	source := sync.OnceValue(func() inputs.Source { return chooseSource(task, built, means.model()) })
	tests, err := testsToRun(ctx, task, source, means, log.Emit)
	if err == nil && task.Search != nil {
		err = vetHelpers(ctx, task, means, log.Emit)
	}
	if err == nil {
		err = runStored(ctx, task, tests, means, log.Emit)
	}
	if err != nil || slices.ContainsFunc(log.Report().Rows, endsTheRun) {
		return err
	}
	for _, r := range code.Rehearsals() {
		rehearse(ctx, r, storedInputs(tests, r), means, log.Emit)
	}
	switch {
	case task.Search == nil:
		return ctx.Err()
	case source() == nil:
		searched = true
		return reportNoSource(task, len(log.Report().Rows), log.Emit)
	}
	e := examiner{
		task: task, means: means, source: source(), likely: source().Likely(sampleInputs(task)), emit: log.Emit,
	}
	err = check(ctx, e, built, code, log.Report().Rows)
	searched = err == nil
	return err
}

func endsTheRun(row result.Row) bool { return row.Verdict.Failed() || row.Remedy == result.NameProblem }

// check is the stages that `check` adds to `test`.
func check(ctx context.Context, e examiner, built programs, code portability.Source, stored []result.Row) error {
	config, options := searchConfig(e.task, e.means), strategyOptions(e.task, code)
	e.shrinker = newShrinker(config.Oracle, built, stored, e.runner)
	e.shrinker.Patient, e.shrinker.Hurried = e.model().Basis == inputs.Coded, config.Budget.Thorough
	suspects := e.history.suspects(e.model(), e.source)
	silent := startSanitizers(ctx, config, e.source, options, suspects, e.means)
	defer silent.Close()
	summary, err := search(ctx, config, e.source.Plan(options), e.emit)
	if err == nil && findings(summary) == nil && suspects != nil {
		var again stress.Summary
		config.Plan = stress.Plan{{Strategies: []stress.Strategy{stress.List(suspects...)}, Time: time.Minute}}
		again, err = stress.Run(ctx, config)
		summary.Failure, summary.Doubts = again.Failure, again.Doubts
	}
	if err != nil {
		return err
	}
	failed := summary.Failure != nil
	if failed {
		silent.Stop()
	} else if failed, err = e.examineHazard(ctx, silent); err != nil || failed {
		return cmp.Or(err, ctx.Err())
	}
	for _, found := range findings(summary) {
		e.examine(ctx, found)
	}
	for _, reference := range e.references {
		for _, diagnostic := range reference.Tolerated() {
			e.emit(diagnostic)
		}
	}
	if failed || ctx.Err() != nil {
		return ctx.Err()
	}
	for _, r := range code.Rehearsals() {
		if r.NeedsLarge {
			rehearse(ctx, r, largeInputs(ctx, e.source, e.runner), e.means, e.emit)
		}
	}
	return noteReach(e.task, summary, e.means, e.emit)
}
