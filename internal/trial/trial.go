// Package trial carries out `test` and `check` as stages that return values and emit events:
//
//	resolve → build → stored tests → search → shrink → explain → save
package trial

import (
	"context"
	"errors"
	"slices"

	"cfabs/internal/catalog"
	"cfabs/internal/lang"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
)

// Builder turns a source into a program. It is a *lang.Builder outside tests.
type Builder interface {
	Build(ctx context.Context, path string, options lang.Options) (lang.Program, error)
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
}

// Run carries out one trial. The report is what was found before an error too; it is
// nil if nothing was.
func Run(ctx context.Context, options Options, tools Tools) (*result.Report, error) {
	report, _, err := run(ctx, options, tools)
	return report, err
}

// Watch carries out a trial now and after every save, until ctx ends. before precedes each
// trial, and after follows each that a later save did not cut short.
func Watch(ctx context.Context, options Options, tools Tools, before func(), after func(*result.Report, error)) error {
	options.watching = true
	var used []string
	files := func() []string { return slices.Concat(options.files(), used) }
	return workspace.Watch(ctx, files, func(ctx context.Context) {
		before()
		report, files, err := run(ctx, options, tools)
		if ctx.Err() == nil {
			used = files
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
	task, err := resolve(ctx, options, tools.Catalog, log.Emit)
	if err != nil {
		return nil, nil, err
	}
	built, err := build(ctx, task, tools, log.Emit)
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
	warnNearLimits(log.Report().Rows, task.rules.Limits, log.Emit)
	return log.Report(), files, err
}

// judgeAll is the stages that run the programs.
func judgeAll(
	ctx context.Context, task task, built programs, tools Tools, runner stress.Runner, log *result.Log,
) error {
	if task.interactive() && built.interactor == nil {
		log.Emit(noInteractor(task))
		return nil
	}
	tests, err := storedTests(task, log.Emit)
	if err != nil {
		return err
	}
	means := equip(ctx, task, built, tools.Builder, runner, log.Emit)
	if task.Generate {
		if err := vetHelpers(ctx, task, means, log.Emit); err != nil {
			return err
		}
	}
	if err := runStored(ctx, task, tests, means, log.Emit); err != nil {
		return err
	}
	stored := log.Report()
	if !task.Generate || stored.Verdict().Failed() {
		return nil
	}
	source := chooseSource(task, built, means.model())
	if source == nil {
		return reportNoSource(task, means.model(), len(stored.Rows), log.Emit)
	}

	config := searchConfig(task, source, means.oracle, tools.NewRunner)
	silent := means.sanitizer.Start(ctx, sampleSteps(task, means), withPlan(config, source.Plan()))
	defer silent.Close()
	summary, err := search(ctx, config, source, log.Emit)
	if err != nil {
		return err
	}
	if summary.Failure != nil {
		silent.Stop()
	}
	if found := firstFinding(summary); found != nil {
		shrunk := shrinkFinding(ctx, *found, means, paceOf(built, stored.Rows), log.Emit)
		explained := explain(ctx, shrunk, source, means, log.Emit)
		means.publish(save(task, explained, log.Emit), log.Emit)
	}
	if summary.Failure != nil {
		return ctx.Err()
	}
	warnOfHazard(ctx, task, means.sanitizer, silent, log.Emit)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return noteReach(task, summary, means, log.Emit)
}
