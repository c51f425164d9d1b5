package trial

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cfabs/internal/answers"
	"cfabs/internal/catalog"
	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/scaffold/protocol"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// task is the user's choices with the problem that they are for.
type task struct {
	Options
	// problem has the limits and the comparison that are used.
	problem problem.Problem
	// helpers has those of the tests folder too.
	helpers Helpers
	// reason says why it was chosen; empty if the user named it.
	reason  workspace.Clue
	history history
	rules   judge.Rules
	known   knowledge
}

func resolve(ctx context.Context, options Options, tools Tools, emit result.Emit) (task, error) {
	problems := tools.Catalog
	ref, reason, err := choose(problems, options)
	if err != nil {
		return task{}, err
	}
	if options.Source == "" && ref.ID != builtInID() && ref.Index != "" {
		return task{}, fmt.Errorf("give the solution too, as in `cfabs test %s sol.cpp`; only %s has one built in",
			ref.ID, builtInID())
	}
	p, err := problems.Problem(ctx, ref)
	if err != nil && reason != "" && ctx.Err() == nil {
		err = fmt.Errorf("%w\n(%s was chosen %s; if it is another, name it before the file.)", err, ref.ID, reason)
	}
	if err != nil {
		return task{}, err
	}
	t := task{Options: options, problem: applyOptions(p, options, emit), reason: reason, known: knowledgeOf(p.ID)}
	t.rules = rulesOf(t.problem)
	t.rules.Certain = options.Compare != nil || t.known.certain
	t.helpers, err = findHelpers(t, tools.Builder.Knows, emit)
	return t, err
}

// choose returns the named problem, else the source's, else the built-in one.
func choose(problems *catalog.Catalog, options Options) (ref problem.Ref, reason workspace.Clue, err error) {
	switch {
	case options.Problem != nil:
		return *options.Problem, "", nil
	case options.Source != "":
		return workspace.Identify(options.Source, problems.Cache)
	}
	return problem.Ref{ID: builtInID()}, "", nil
}

// Codeforces' commonest limits, for a page that gives none.
const (
	usualTimeLimit   = 2 * time.Second
	usualMemoryLimit = 256 * problem.MB
)

func applyOptions(p problem.Problem, options Options, emit result.Emit) problem.Problem {
	if p.TimeLimit == 0 && options.TimeLimit == 0 || p.MemoryLimit == 0 && options.MemoryLimit == 0 {
		emit(result.Warnf(result.LimitAssumed,
			"The problem lacks a limit, so cfabs assumes 2 s and 256 MB; "+
				"set them with --time-limit and --memory-limit."))
	}
	p.TimeLimit = cmp.Or(options.TimeLimit, p.TimeLimit, usualTimeLimit)
	p.MemoryLimit = cmp.Or(options.MemoryLimit, p.MemoryLimit, usualMemoryLimit)
	// No way of comparing turns a transcript into a test.
	if options.Compare != nil && p.Comparison.Mode != problem.Interactive {
		p.Comparison = *options.Compare
	}
	return p
}

func rulesOf(p problem.Problem) judge.Rules {
	rules := judge.Rules{
		Limits:    judge.Limits{Time: p.TimeLimit, Memory: p.MemoryLimit},
		InputFile: p.InputFile, OutputFile: p.OutputFile, Comparison: p.Comparison,
	}
	if p.Statement != nil {
		rules.OutputSection = p.Statement.Output
		rules.AbsoluteOnly = p.Comparison.Mode == problem.Float && !answers.AllowsRelativeError(*p.Statement)
		rules.Twice = p.Comparison.Mode == problem.Interactive && protocol.RunsTwice(p)
	}
	return rules
}

func (t task) interactive() bool {
	return t.problem.Comparison.Mode == problem.Interactive
}

func (t task) specPath() string {
	return workspace.SpecPath(t.Source, t.problem.ID)
}

// loadModel takes the spec that was named, else the one in the tests folder, else what is known.
func (t task) loadModel() (inputs.Model, error) {
	known := func() inputs.Model { return t.known.model(t.problem) }
	model, err := inputs.LoadOr(t.specPath(), known)
	if t.Spec != "" {
		model, err = inputs.Load(t.Spec)
	}
	if t.known.certain && model.Basis == inputs.Written {
		model = model.Unless(known())
	}
	return model, err
}

func (t task) outputSpecPath() string {
	return workspace.OwnFile(t.Source, t.problem.ID, "output.spec")
}

// files are those that a trial finds by itself.
func (t task) files() []string {
	files := []string{t.specPath(), t.outputSpecPath()}
	for i, path := range workspace.TestFiles(t.Source, t.problem.ID) {
		// A check saves tests itself, which changes the folder too and must not set it off again.
		if t.Search == nil || i > 0 && !strings.HasPrefix(filepath.Base(path), "found-") {
			files = append(files, path)
		}
	}
	return files
}

func (t task) subject(language string) result.Subject {
	s := result.Subject{
		Problem: t.problem, Reason: string(t.reason), Source: t.Source, Language: language, Flags: t.judgingFlags(),
		Watching: t.watching, Debug: t.Debug,
	}
	if t.Search != nil {
		s.Searching, s.Seed = true, t.Search.Seed
	}
	for _, helper := range t.helpers.list() {
		helper.Found = !slices.Contains(t.list(), helper)
		s.Helpers = append(s.Helpers, helper)
	}
	return s
}
