package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/rival"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/variant"
	"cfabs/internal/infer/comparison"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/portability"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/problem"
)

// Source is a file to judge.
type Source struct {
	// Path is empty for the built-in solution.
	Path string
	// Bundle, if not empty, is built in its place, with none of the user's libraries in reach.
	// Inlined are the headers that went into it.
	Bundle  string
	Inlined []string
}

// solution is one source against its problem, with the means to judge it. No stage changes it.
type solution struct {
	*Problem
	*result.Log
	Source
	built   programs
	program lang.Program
	code    portability.Source
	history history
	// rejected is nil unless the judge has turned this text down, or else the one that it saw last.
	rejected *result.Sent
	// rebuild gives its other builds, and abandon ends those that are under way.
	rebuild diagnose.Rebuild
	abandon context.CancelFunc
	// past is the version that a check compares it with; nil if there is none.
	past *lang.Program

	runner    trial.Runner
	newRunner func() trial.Runner
	oracle    oracle.Oracle
	leak      oracle.Leak
	rivals    func() *rival.Search
	variants  []*variant.Variant
	sanitizer *diagnose.Sanitizer
	// model warns where the problem's gives an error. inputs gives nil with neither a generator nor a spec.
	model  func() inputs.Model
	inputs func() inputs.Source
	// refusal is nil unless a validator turns the text down.
	refusal func(text []byte) *result.IllegalInput
}

// Judge takes one source through the stages. The report is what was found before an error too; it is nil if nothing
// was. headers are the local files that the programs include.
func (p *Problem) Judge(
	ctx context.Context, runner trial.Runner, source Source,
) (report *result.Report, headers []string, err error) {
	found, err := p.helpers()
	if err != nil {
		return nil, nil, err
	}
	s := &solution{Problem: p, Log: result.NewLog(p.tools.View), Source: source}
	if p.assumed {
		s.Emit(result.Tell(result.NoLimits{}))
	}
	s.tell(found.unfilled)
	builds, abandon := context.WithCancel(ctx)
	s.rebuild, s.abandon = s.rebuilds(builds), abandon
	var ahead sync.WaitGroup
	defer ahead.Wait()
	defer s.abandon()
	if p.options.Search != nil && s.Path != "" {
		// A search waits longest for this build. Whoever needs it hears of its error.
		ahead.Go(func() { _, _ = s.rebuild(lang.Options{Sanitize: true})() })
	}
	err = s.build(ctx)
	if s.tellCompileError(err) {
		err = nil
	} else if err == nil {
		err = s.built.tidy(s.judge(ctx, runner))
	}
	if len(s.Report().Rows) > 0 {
		s.close()
		report = s.Report()
		if report.Verdict().Failed() || err == nil && p.options.Test == "" && !p.options.Debug {
			s.history.keepEnding(report.Ending())
		}
	}
	return report, s.built.headers(s.program), err
}

// tellCompileError makes a row of one, and reports whether err was one.
func (s *solution) tellCompileError(err error) bool {
	compile, ok := errors.AsType[*lang.CompileError](err)
	if ok {
		s.emitRow(BuildRow(s.Path, compile))
	}
	return ok
}

func (s *solution) tell(all []result.Diagnostic) {
	for _, diagnostic := range all {
		s.Emit(diagnostic)
	}
}

// compiled is the path of the file that is built.
func (s Source) compiled() string { return cmp.Or(s.Bundle, s.Path) }

// build builds the solution beside the helpers. A *lang.CompileError is the solution's.
func (s *solution) build(ctx context.Context) (err error) {
	s.Emit(result.Progress("building"))
	text, builder := readText(s.Path), s.tools.Builder
	var code lang.Code
	var helperErr, pastErr error
	var beside sync.WaitGroup
	beside.Go(func() { s.built, helperErr = s.programs() })
	beside.Go(func() { s.past, pastErr = s.buildPast(ctx, text) })
	beside.Go(func() { code = builder.Preprocess(ctx, s.compiled()) })
	s.program = lang.Program{Command: s.tools.BuiltIn, Language: "Go"}
	if s.Path != "" {
		s.program, err = builder.Build(ctx, s.compiled(),
			lang.Options{MemoryLimit: s.MemoryLimit, Debug: s.options.Debug, ForSite: true, Alone: s.Bundle != ""})
	}
	if _, refused := errors.AsType[*lang.CompileError](err); refused && s.compiled() != s.Path {
		// An error that the source has too is better told at its own line than at the bundle's.
		_, own := builder.Build(ctx, s.Path, lang.Options{ForSite: true})
		err = cmp.Or(own, err)
	}
	beside.Wait()
	s.code = portability.Read(s.compiled(), code, s.program)
	s.history = history{s.tools.Catalog.Cache, s.ID, text.with(slices.Concat(s.program.Headers, s.Inlined))}
	s.rejected = s.history.rejection()
	if _, compile := errors.AsType[*lang.CompileError](err); err == nil || compile {
		subject := s.subject(s.Path, s.program.Language, s.built.helpers)
		subject.Headers = s.built.headers(s.program)
		s.Emit(subject)
	}
	return cmp.Or(err, helperErr, pastErr)
}

// judge is the stages that run the programs.
func (s *solution) judge(ctx context.Context, runner trial.Runner) (err error) {
	s.equip(ctx, runner)
	defer s.runner.Close()
	s.tell(s.code.Check(s.Problem.Problem))
	if s.isRefused() {
		return ctx.Err()
	}
	if s.interactive() && s.built.interactor == nil {
		s.Emit(result.Undecided("samples", result.NoInteractor{}))
		return nil
	}
	searched := false
	defer func() {
		s.history.keep(s.Report(), searched, s.Emit)
		if searched && s.Report().Ready() {
			s.tell(s.history.recall(s.Report()))
		}
	}()
	tests, err := s.testsToRun(ctx)
	if err == nil && s.options.Search != nil {
		err = s.vetHelpers(ctx)
	}
	if err == nil {
		err = s.runStored(ctx, tests)
	}
	if err == nil && s.options.Search != nil && !slices.ContainsFunc(s.Report().Rows, endsTheRun) {
		err = s.search(ctx)
		searched = err == nil
	}
	if err == nil && s.past != nil {
		err = s.compare(ctx, tests)
	}
	return cmp.Or(err, ctx.Err())
}

func endsTheRun(row result.Row) bool { return row.Verdict.Failed() || row.Remedy == result.NameProblem }

// A debug build is several times slower and larger.
const debugSlowdown, debugMemory = 10, 4096 * problem.MB

func (s *solution) equip(ctx context.Context, runner trial.Runner) {
	wrap := s.built.warmed(s.tools.Builder, s.program)
	s.runner, s.newRunner = wrap(runner), func() trial.Runner { return wrap(s.tools.NewRunner()) }
	s.model = sync.OnceValue(func() inputs.Model {
		model, err := s.Model()
		if err != nil {
			s.Emit(result.Tell(result.FaultySpec{Err: err}))
		}
		return model
	})
	s.inputs = sync.OnceValue(func() inputs.Source { return s.source(ctx) })
	s.refusal = s.refusals(ctx)
	rules := s.built.rules
	if s.options.Debug {
		rules.Time, rules.Memory = debugSlowdown*rules.Time, debugMemory
	}
	judged := oracle.Solution{
		Command: s.program.Command, Rules: rules, AlwaysPrints: comparison.AlwaysPrints(s.Problem.Problem),
		SlowChecker: &s.slowChecker, Format: sync.OnceValue(s.format),
	}
	s.leak = oracle.Leak{
		Read: func(text []byte) (shrink.Input, error) { return s.model().Read(text) },
		Cases: sync.OnceValue(func() oracle.Independence {
			own := s.tools.NewRunner()
			defer own.Close()
			return oracle.CasesStandAlone(ctx, own, judged, s.Samples, s.parse)
		}),
	}
	s.oracle = oracle.Oracle{Solution: judged, Checks: []oracle.Check{s.leak}}
	if rules.Interactor == nil {
		s.oracle.Answerers = s.known.Answerers(s.built.references, judged)
	}
	s.rivals = sync.OnceValue(func() *rival.Search { return s.newRivals(ctx) })
	s.sanitizer = diagnose.NewSanitizer(s.program, rules, s.rebuild)
	if s.compiled() != s.Path { // its findings are to name the lines of the user's files
		s.sanitizer = diagnose.NewSanitizer(s.program, rules, s.rebuilder(ctx, s.Path, false))
	}
	s.variants = variant.For(s.variantSubject(ctx))
}

func (s *solution) parse(text []byte) shrink.Input { return s.model().Parse(text) }

// format is nil where there is no output spec.
func (s *solution) format() *oracle.Format {
	s.model()
	output, err := s.Output()
	if err != nil {
		s.Emit(result.Tell(result.FaultySpec{Err: err}))
	} else if output.Misread != nil {
		s.Emit(result.Tell(result.FaultySpec{Err: output.Misread}).At(output.Path, 0))
	}
	if output.Spec == nil {
		return nil
	}
	return &oracle.Format{Input: output.Input, Output: output.Spec, Refutes: output.Status == inputspec.Exact}
}
