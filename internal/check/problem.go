package check

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"cfabs/internal/check/inputs"
	"cfabs/internal/check/known"
	"cfabs/internal/check/legal"
	"cfabs/internal/check/oracle"
	"cfabs/internal/infer/comparison"
	"cfabs/internal/infer/protocol"
	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

// Problem is all that does not depend on the source: the specs, the helpers, the inputs and the known answers.
// Each is worked out on first need, and once for any number of sources.
type Problem struct {
	// Problem has the limits and the comparison that are used.
	problem.Problem
	// Rules are how it is judged, with no helper.
	Rules judge.Rules
	// Model is what is known of its input, and Output of its output.
	Model  func() (inputs.Model, error)
	Output func() (inputs.Output, error)

	options Options
	tools   Tools
	// clue says why it was chosen; empty if the user named it.
	clue workspace.Clue
	// assumed says that a limit was missing.
	assumed  bool
	known    known.Knowledge
	helpers  func() (helpers, error)
	programs func() (programs, error)
	sieve    func() (*legal.Sieve, error)
	// illegal are the inputs that the user called so in reviews.
	illegal     func() [][]byte
	references  references
	slowChecker oracle.SlowChecker
}

// Open looks up the problem that the options name, or else that their source is for. ctx bounds its later work too.
func Open(ctx context.Context, options Options, tools Tools) (*Problem, error) {
	ref, clue, err := choose(tools.Catalog, options)
	if err != nil {
		return nil, err
	}
	stated, err := tools.Catalog.Problem(ctx, ref)
	if err != nil && clue != "" && ctx.Err() == nil {
		err = fmt.Errorf("%w\n(%s was chosen %s; if it is another, name it before the file.)", err, ref.ID, clue)
	}
	if err != nil {
		return nil, err
	}
	p := &Problem{Problem: stated, options: options, tools: tools, clue: clue, known: known.Of(stated.ID)}
	p.references.byPath = map[string]*oracle.Reference{}
	p.applyOptions()
	p.Model = sync.OnceValues(p.loadModel)
	p.Output = sync.OnceValues(func() (inputs.Output, error) {
		model, _ := p.Model() // whoever needs the input hears of that error
		return inputs.LoadOutput(p.outputSpecPath(), p.Problem, model)
	})
	p.helpers = sync.OnceValues(p.findHelpers)
	p.illegal = sync.OnceValue(func() [][]byte { return workspace.Illegal(options.Source, p.ID) })
	p.sieve = sync.OnceValues(func() (*legal.Sieve, error) { return p.loadSieve(ctx) })
	p.programs = sync.OnceValues(func() (programs, error) { return p.buildHelpers(ctx) })
	return p, nil
}

// choose returns the named problem, else the source's, else the built-in one.
func choose(problems *catalog.Catalog, options Options) (problem.Ref, workspace.Clue, error) {
	switch {
	case options.Problem != nil:
		return *options.Problem, "", nil
	case options.Source != "":
		return workspace.Identify(options.Source, problems.Cache)
	}
	return problem.Ref{ID: known.BuiltIn()}, "", nil
}

// Codeforces' commonest limits, for a page that gives none.
const (
	usualTimeLimit   = 2 * time.Second
	usualMemoryLimit = 256 * problem.MB
)

func (p *Problem) applyOptions() {
	o := p.options
	p.assumed = cmp.Or(o.TimeLimit, p.TimeLimit) == 0 || cmp.Or(o.MemoryLimit, p.MemoryLimit) == 0
	p.TimeLimit = cmp.Or(o.TimeLimit, p.TimeLimit, usualTimeLimit)
	p.MemoryLimit = cmp.Or(o.MemoryLimit, p.MemoryLimit, usualMemoryLimit)
	// No way of comparing turns a transcript into a test.
	if o.Compare != nil && !p.interactive() {
		p.Comparison = *o.Compare
	}
	p.Rules = judge.Rules{
		Limits:    judge.Limits{Time: p.TimeLimit, Memory: p.MemoryLimit},
		InputFile: p.InputFile, OutputFile: p.OutputFile, Comparison: p.Comparison,
		Certain: o.Compare != nil || p.known.Authority() != nil,
	}
	if !p.Rules.Certain {
		p.Rules.MayHaveOthers = p.Comparison.Mode == problem.Unknown && len(p.Samples) > 0 &&
			!comparison.PrintsOneValue(p.Samples)
		p.Rules.Spaced = comparison.IsSpaced(p.Samples)
	}
	if p.Statement != nil {
		p.Rules.OutputSection = p.Statement.Output
		p.Rules.AbsoluteOnly = p.Comparison.Mode == problem.Float && !comparison.AllowsRelativeError(*p.Statement)
		p.Rules.Twice = p.interactive() && protocol.RunsTwice(p.Problem)
	}
}

func (p *Problem) interactive() bool { return p.Comparison.Mode == problem.Interactive }

func (p *Problem) specPath() string { return workspace.SpecPath(p.options.Source, p.ID) }

func (p *Problem) outputSpecPath() string {
	return workspace.OwnFile(p.options.Source, p.ID, "output.spec")
}

// loadModel takes the spec that was named, else the one in the tests folder, else what is known.
func (p *Problem) loadModel() (inputs.Model, error) {
	own := func() inputs.Model { return p.known.Model(p.Problem) }
	model, err := inputs.LoadOr(p.specPath(), own)
	if p.options.Spec != "" {
		model, err = inputs.Load(p.options.Spec)
	}
	if p.known.Authority() != nil && model.Basis == inputs.Written {
		model = model.Unless(own())
	}
	return model.WithDoubts(own).Harmless(workspace.Harmless(p.options.Source, p.ID)), err
}

// files are those that a run finds by itself.
func (p *Problem) files() []string {
	files := []string{p.specPath(), p.outputSpecPath(), workspace.HarmlessPath(p.options.Source, p.ID)}
	for i, path := range workspace.TestFiles(p.options.Source, p.ID) {
		// A check saves tests itself, which changes the folder too and must not set it off again.
		if p.options.Search == nil || i > 0 && !strings.HasPrefix(filepath.Base(path), "found-") {
			files = append(files, path)
		}
	}
	return files
}

func (p *Problem) subject(source, language string, found helpers) result.Subject {
	o := p.options
	s := result.Subject{
		Problem: p.Problem, Reason: string(p.clue), Source: source, Language: language, Flags: o.judgingFlags(),
		Helpers: found.besides(o.Helpers), Watching: o.watching, Debug: o.Debug, Named: o.Named,
	}
	if o.Search != nil {
		s.Searching, s.Seed = true, o.Search.Seed
	}
	return s
}
