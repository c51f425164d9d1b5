package trial

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"cfabs/internal/catalog"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
	"cfabs/solution"
)

// choose returns the named problem, else the source's, else the built-in one.
func choose(problems *catalog.Catalog, named *problem.Ref, source string) (ref problem.Ref, reason string, err error) {
	switch {
	case named != nil:
		return *named, "", nil
	case source != "":
		return workspace.Identify(source, problems.Cache)
	}
	return problem.Ref{ID: solution.Problem().ID}, "", nil
}

func (t *trial) findProblem(ctx context.Context) error {
	ref, reason, err := choose(t.Catalog, t.Problem, t.Source)
	if t.report.Reason = reason; err != nil {
		return err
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

// FindProblem returns the problem that a trial with these arguments would be for.
func FindProblem(ctx context.Context, problems *catalog.Catalog, named *problem.Ref, source string) (problem.Problem, error) {
	ref, _, err := choose(problems, named, source)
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
