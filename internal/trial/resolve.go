package trial

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"cfabs/internal/catalog"
	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// task is the user's choices with the problem that they are for.
type task struct {
	Options
	// problem has the limits and the comparison that are used.
	problem problem.Problem
	// reason says why it was chosen; empty if the user named it.
	reason string
	rules  judge.Rules
	known  knowledge
}

func resolve(ctx context.Context, options Options, problems *catalog.Catalog, emit result.Emit) (task, error) {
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
	return t, nil
}

// choose returns the named problem, else the source's, else the built-in one.
func choose(problems *catalog.Catalog, options Options) (ref problem.Ref, reason string, err error) {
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
		rules.AbsoluteOnly = p.Comparison.Mode == problem.Float && !allowsRelativeError(*p.Statement)
	}
	return rules
}

// allowsRelativeError looks for the word, or for the usual formula's max(1, |b|).
func allowsRelativeError(s problem.Statement) bool {
	text := strings.ToLower(s.Story + s.Output + s.Note)
	return strings.Contains(text, "relativ") || strings.Contains(text, "относительн") ||
		strings.Contains(strings.NewReplacer(" ", "", "{", "", "}", "", `\left`, "").Replace(text), "max(1")
}

func (t task) interactive() bool {
	return t.problem.Comparison.Mode == problem.Interactive
}

func (t task) specPath() string {
	return workspace.SpecPath(t.Source, t.problem.ID)
}

// loadModel takes the spec that was named, else the one in the tests folder, else what is known.
func (t task) loadModel() (inputs.Model, error) {
	if t.Spec != "" {
		return inputs.Load(t.Spec)
	}
	return inputs.LoadOr(t.specPath(), func() inputs.Model { return t.known.model(t.problem) })
}

// files are those that a trial finds by itself.
func (t task) files() []string {
	if t.Generate {
		// A check saves tests itself, which must not set it off again.
		return []string{t.specPath()}
	}
	return append(workspace.TestFiles(t.Source, t.problem.ID), t.specPath())
}

func (t task) subject(language string) result.Subject {
	return result.Subject{
		Problem: t.problem, Reason: t.reason, Source: t.Source, Language: language, Flags: t.judgingFlags(),
		SpecPath: t.specPath(), Watching: t.watching, Searching: t.Generate, Seed: t.Seed,
	}
}
