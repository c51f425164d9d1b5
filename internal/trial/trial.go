// Package trial carries out `test` and `check`: it finds the problem, builds the programs,
// runs the stored tests and then the generated ones, and gathers the evidence in a Report.
package trial

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"cfabs/internal/catalog"
	"cfabs/internal/lang"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// Tools are what a trial works with.
type Tools struct {
	Catalog  *catalog.Catalog
	Builder  *lang.Builder
	Observer Observer
	// BuiltIn starts the built-in solution.
	BuiltIn judge.Command
}

type trial struct {
	Options
	Tools
	report Report
	rules  judge.Rules
	runner judge.Runner

	solution  lang.Program
	generator *lang.Program
	reference *reference
	helpers   []lang.Program
	// shape is loaded on first need, which a passing `test` never has.
	shape *Shape
	// files are those whose change would make this trial out of date.
	files []string
	// casesStandAlone is set once a sample has shown that a case's output is the same alone.
	casesStandAlone bool
}

// Run carries out one trial. The report is what was found before an error too; it is
// nil if nothing was.
func Run(ctx context.Context, options Options, tools Tools) (*Report, error) {
	t := &trial{Options: options, Tools: tools}
	return t.run(ctx)
}

// Watch carries out a trial now and after every save, until ctx ends. before precedes each
// trial, and after follows each that a later save did not cut short.
func Watch(ctx context.Context, options Options, tools Tools, before func(), after func(*Report, error)) error {
	named := slices.DeleteFunc(
		[]string{options.Source, options.Checker, options.Interactor, options.Reference, options.Generator, options.Spec},
		func(path string) bool { return path == "" })
	var found []string
	return workspace.Watch(ctx, func() []string { return slices.Concat(named, found) }, func(ctx context.Context) {
		before()
		t := &trial{Options: options, Tools: tools, report: Report{Watching: true}}
		report, err := t.run(ctx)
		if ctx.Err() == nil {
			// A check saves tests itself, which must not set it off again.
			if found = t.files; !options.Generate {
				found = append(found, workspace.TestFiles(options.Source, t.report.Problem.ID)...)
			}
			after(report, err)
		}
	})
}

func (t *trial) run(ctx context.Context) (*Report, error) {
	defer t.runner.Close()
	// The launcher starts while the problem and the build are looked up.
	if err := t.runner.Prepare(); err != nil {
		return nil, err
	}
	if err := t.findProblem(ctx); err != nil {
		return nil, err
	}
	if t.Generate {
		t.report.Check = &Check{Seed: t.Seed}
	}
	err := t.tidy(t.judgeAll(ctx))
	if len(t.report.Rows) == 0 {
		return nil, err
	}
	t.warnNearLimits()
	t.report.Verdict = judge.Accepted
	if row := t.report.Decisive(); row != nil {
		t.report.Verdict = row.Verdict
	}
	return &t.report, err
}

func (t *trial) judgeAll(ctx context.Context) error {
	err := t.buildAll(ctx)
	if compile, ok := errors.AsType[*lang.CompileError](err); ok {
		t.add(Row{Name: "build", Result: judge.Result{Verdict: judge.CompileError, Message: compile.Output}})
		return nil
	}
	if err != nil {
		return err
	}
	if t.report.Problem.Comparison.Mode == problem.Interactive && t.rules.Interactor == nil {
		t.add(undecided("samples", fmt.Sprintf("the solution builds, but this problem is interactive: its samples are transcripts, not tests. "+
			"To judge it, give --interactor FILE and put the interactor's input in tests/%s/1.in", t.report.Problem.ID)))
		return nil
	}
	if err := t.runStored(ctx); err != nil || !t.Generate {
		return err
	}
	if row := t.report.Decisive(); row != nil && row.Verdict.Failed() {
		return nil
	}
	return t.runGenerated(ctx)
}

func undecided(name, message string) Row {
	return Row{Name: name, Result: judge.Result{Verdict: judge.Undecided, Message: message}}
}

func (t *trial) add(row Row) {
	if row.Verdict == judge.Accepted {
		row.Input, row.Answer, row.Output, row.Stderr, row.Transcript = nil, nil, nil, nil, nil
	} else if t.Source != "" {
		row.Stderr = t.solution.Tidy(row.Stderr)
	}
	if row.Verdict == judge.WrongAnswer && t.rules.Comparison.Mode == problem.Unknown && row.Mismatch != nil {
		t.note("cfabs has no statement for this problem: if several answers are right, it needs --checker FILE.")
	}
	t.report.Rows = append(t.report.Rows, row)
	t.Observer.Row(row)
}

func (t *trial) warn(text string) {
	if !slices.Contains(t.report.Warnings, text) {
		t.report.Warnings = append(t.report.Warnings, text)
	}
}

func (t *trial) note(text string) {
	if !slices.Contains(t.report.Notes, text) {
		t.report.Notes = append(t.report.Notes, text)
	}
}

func (t *trial) warnNearLimits() {
	const near = 0.8
	var slowest, largest Row
	for _, row := range t.report.Rows {
		if row.CPU > slowest.CPU && row.CPU <= t.rules.Time {
			slowest = row
		}
		if row.Memory > largest.Memory && row.Memory <= t.rules.Memory && row.Verdict != judge.MemoryLimit {
			largest = row
		}
	}
	if share := float64(slowest.CPU) / float64(t.rules.Time); share > near {
		t.warn(fmt.Sprintf("%s took %d ms, %.0f%% of the time limit. Codeforces' machines may be slower: speed it up if you can.",
			slowest.Name, slowest.CPU.Milliseconds(), 100*share))
	}
	if share := float64(largest.Memory) / float64(t.rules.Memory); share > near {
		t.warn(fmt.Sprintf("%s used %s, %.0f%% of the memory limit. Codeforces may count more: cut it down if you can.",
			largest.Name, largest.Memory, 100*share))
	}
}
