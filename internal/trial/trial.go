// Package trial carries out `test` and `check`: it finds the problem, builds the programs,
// runs the stored tests and then the generated ones, and gathers the evidence in a Report.
package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"cfabs/internal/catalog"
	"cfabs/internal/lang"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
	"cfabs/solution"
)

// Options are the user's choices. A zero field is one left open.
type Options struct {
	Problem *problem.Ref
	// Source is empty for the built-in solution.
	Source      string
	TimeLimit   time.Duration
	MemoryLimit problem.Size
	Compare     *problem.Comparison
	// Checker, Interactor, Reference, Generator and Spec are paths.
	Checker, Interactor        string
	Reference, Generator, Spec string
	// Generate makes it a `check`, which alone uses Reference, Generator and what follows.
	Generate bool
	Seed     uint64
	Cases    int
	Time     time.Duration
	Jobs     int
}

func (o Options) judgingFlags() (flags []string) {
	add := func(given bool, name string, value any) {
		if given {
			flags = append(flags, name, fmt.Sprint(value))
		}
	}
	add(o.TimeLimit > 0, "--time-limit", o.TimeLimit)
	add(o.MemoryLimit > 0, "--memory-limit", int64(o.MemoryLimit/problem.MB))
	add(o.Compare != nil, "--compare", o.Compare)
	add(o.Checker != "", "--checker", o.Checker)
	add(o.Interactor != "", "--interactor", o.Interactor)
	return flags
}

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

func (t *trial) findProblem(ctx context.Context) (err error) {
	ref := problem.Ref{ID: solution.Problem().ID}
	switch {
	case t.Problem != nil:
		ref = *t.Problem
	case t.Source != "":
		if ref, t.report.Reason, err = workspace.Identify(t.Source, t.Catalog.Cache); err != nil {
			return err
		}
	}
	if t.Source == "" && !catalog.IsBuiltIn(ref.ID) && ref.Index != "" {
		return fmt.Errorf("give the solution too, as in `cfabs test %s sol.cpp`; only %s has one built in", ref.ID, solution.Problem().ID)
	}
	if t.report.Problem, err = t.Catalog.Problem(ctx, ref); err != nil {
		if t.report.Reason != "" && ctx.Err() == nil {
			err = fmt.Errorf("%w\n(%s was chosen %s; if it is another, name it before the file.)", err, ref.ID, t.report.Reason)
		}
		return err
	}
	t.report.Source, t.report.Flags = t.Source, t.judgingFlags()
	t.report.SpecPath = workspace.SpecPath(t.Source, ref.ID)
	t.setRules()
	return nil
}

// FindProblem returns the named problem, else the source's, else the built-in one.
func FindProblem(ctx context.Context, problems *catalog.Catalog, named *problem.Ref, source string) (problem.Problem, error) {
	if named != nil {
		return problems.Problem(ctx, *named)
	}
	ref, err := problem.Ref{ID: solution.Problem().ID}, error(nil)
	if source != "" {
		ref, _, err = workspace.Identify(source, problems.Cache)
	}
	if err != nil {
		return problem.Problem{}, err
	}
	return problems.Problem(ctx, ref)
}

// Codeforces' commonest limits, for a page that gives none.
const (
	usualTimeLimit   = 2 * time.Second
	usualMemoryLimit = 256 * problem.MB
)

func (t *trial) setRules() {
	p := &t.report.Problem
	if p.TimeLimit == 0 && t.TimeLimit == 0 || p.MemoryLimit == 0 && t.MemoryLimit == 0 {
		t.warn("The problem lacks a limit, so cfabs assumes 2 s and 256 MB; set them with --time-limit and --memory-limit.")
	}
	p.TimeLimit = cmp.Or(t.TimeLimit, p.TimeLimit, usualTimeLimit)
	p.MemoryLimit = cmp.Or(t.MemoryLimit, p.MemoryLimit, usualMemoryLimit)
	// No way of comparing turns a transcript into a test.
	if t.Compare != nil && p.Comparison.Mode != problem.Interactive {
		p.Comparison = *t.Compare
	}
	t.rules = judge.Rules{
		Limits:    judge.Limits{Time: p.TimeLimit, Memory: p.MemoryLimit},
		InputFile: p.InputFile, OutputFile: p.OutputFile,
		Comparison: p.Comparison, Certain: t.Compare != nil || t.builtInProblem(),
	}
	if p.Statement != nil {
		t.rules.OutputSection = p.Statement.Output
		t.rules.AbsoluteOnly = p.Comparison.Mode == problem.Float && !allowsRelativeError(*p.Statement)
	}
}

// allowsRelativeError looks for the word, or for the usual formula's max(1, |b|).
func allowsRelativeError(s problem.Statement) bool {
	text := strings.ToLower(s.Story + s.Output + s.Note)
	return strings.Contains(text, "relativ") || strings.Contains(text, "относительн") ||
		strings.Contains(strings.NewReplacer(" ", "", "{", "", "}", "", `\left`, "").Replace(text), "max(1")
}

func (t *trial) builtInProblem() bool {
	return catalog.IsBuiltIn(t.report.Problem.ID)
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
