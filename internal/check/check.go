// Package check carries out `test` and `check`. A Problem is opened once, and each source is judged against it in
// stages that return values and emit events:
//
//	build → stored tests → search and variants → shrink → explain → verdict → save
package check

import (
	"context"
	"fmt"
	"slices"

	"cfabs/internal/check/known"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
)

// Builder turns a source into a program. It is a *lang.Builder outside tests.
type Builder interface {
	Build(ctx context.Context, path string, options lang.Options) (lang.Program, error)
	Preprocess(ctx context.Context, path string) lang.Code
	Recall(p lang.Program, facts []string, compute func() ([]byte, error)) ([]byte, error)
	Knows(path string) bool
}

// Tools are what a run works with.
type Tools struct {
	Catalog   *catalog.Catalog
	Builder   Builder
	NewRunner func() trial.Runner
	// View gets each event as it happens.
	View result.Emit
	// BuiltIn starts the built-in solution.
	BuiltIn judge.Command
	// Config is the path of the config file.
	Config string
}

// Run carries out one run. The report is what was found before an error too; it is
// nil if nothing was.
func Run(ctx context.Context, options Options, tools Tools) (*result.Report, error) {
	report, _, err := run(ctx, options, tools)
	return report, err
}

// Watch carries out a run now and after every save, until ctx ends. before precedes each run and gives its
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
	if ref := options.Problem; options.Source == "" && ref != nil && ref.Index != "" && ref.ID != known.BuiltIn() {
		return nil, nil, fmt.Errorf(
			"found no source for %s; name one, as in `cfabs test %[1]s sol.cpp`, or start one with `cfabs new %[1]s`",
			ref.ID)
	}
	runner := tools.NewRunner()
	defer runner.Close()
	// The launcher starts while the problem and the build are looked up.
	if err := runner.Prepare(); err != nil {
		return nil, nil, err
	}
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	p, err := Open(ctx, options, tools)
	if err != nil {
		return nil, nil, err
	}
	report, headers, err := p.Judge(ctx, runner, Source{options.Source, options.Bundle, options.Inlined})
	return report, slices.Concat(headers, p.files()), err
}
