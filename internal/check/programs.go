package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

// A helper program is not the one on trial, so it gets room to spare.
const helperMemory = 1024 * problem.MB

// programs are the helpers once they are built. Each is nil where there is none.
type programs struct {
	helpers
	checker, interactor, generator *lang.Program
	// validator is built only where inputs are generated, so that a faulty one holds up no `test`.
	validator *lang.Program
	// references are built only for a search. `test` asks for one when a stored test needs it.
	references []*oracle.Reference
	// rules have the checker and the interactor.
	rules judge.Rules
}

// buildHelpers builds them side by side.
func (p *Problem) buildHelpers(ctx context.Context) (built programs, err error) {
	if built.helpers, err = p.helpers(); err != nil {
		return built, err
	}
	var builds errgroup.Group
	start := func(role result.Role, path string) *lang.Program {
		if path == "" {
			return nil
		}
		program := new(lang.Program)
		builds.Go(func() (err error) {
			*program, err = buildHelper(ctx, p.tools.Builder, role, path)
			return err
		})
		return program
	}
	built.checker = start(result.Checker, built.Checker)
	built.generator = start(result.Generator, built.Generator)
	built.interactor = start(result.Interactor, built.Interactor)
	if p.options.Search != nil || built.Interactor != "" {
		builds.Go(func() error {
			sieve, err := p.sieve()
			if sieve != nil {
				built.validator = &sieve.Program
			}
			return err
		})
	}
	var references []*lang.Program
	if p.options.Search != nil {
		for _, path := range built.References {
			references = append(references, start(result.Reference, path))
		}
	}
	err = builds.Wait()
	built.rules = p.Rules
	built.rules.Checker, built.rules.Interactor = commandOf(built.checker), commandOf(built.interactor)
	for i, program := range references {
		built.references = append(built.references, p.reference(ctx, *program, built.References[i], built.rules))
	}
	return built, err
}

// references keep what each has answered, by its path, so that a second source does not ask again.
type references struct {
	sync.Mutex
	byPath map[string]*oracle.Reference
}

func (p *Problem) reference(
	ctx context.Context, program lang.Program, path string, rules judge.Rules,
) *oracle.Reference {
	p.references.Lock()
	defer p.references.Unlock()
	if p.references.byPath[path] == nil {
		rules.Memory = max(rules.Memory, helperMemory)
		auditor := diagnose.NewSanitizer(program, rules, p.rebuilder(ctx, path, true))
		p.references.byPath[path] = &oracle.Reference{Program: program, Path: path, Rules: rules, Auditor: auditor}
	}
	return p.references.byPath[path]
}

// rebuilder gives other builds of a source. Each is made once, on first need.
func (p *Problem) rebuilder(ctx context.Context, path string, helper bool) diagnose.Rebuild {
	var mu sync.Mutex
	builds := map[lang.Options]func() (lang.Program, error){}
	return func(options lang.Options) func() (lang.Program, error) {
		mu.Lock()
		defer mu.Unlock()
		if options.Helper = helper; builds[options] == nil {
			builds[options] = sync.OnceValues(func() (lang.Program, error) {
				return p.tools.Builder.Build(ctx, path, options)
			})
		}
		return builds[options]
	}
}

func buildHelper(ctx context.Context, builder Builder, role result.Role, path string) (lang.Program, error) {
	program, err := builder.Build(ctx, path, lang.Options{MemoryLimit: helperMemory, Helper: true})
	if compile, ok := errors.AsType[*lang.CompileError](err); ok {
		// Not wrapped: this is no verdict on the solution.
		return program, fmt.Errorf("the %s %s does not compile; fix it and run again:\n%s",
			role, path, firstErrors(compile.Output))
	}
	if err != nil {
		return program, fmt.Errorf("the %s: %w", role, err)
	}
	return program, nil
}

// firstErrors keeps a short text whole, and of a long one what fits a screen with the advice that may end it.
func firstErrors(output string) string {
	const most = 10
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if len(lines) <= most {
		return strings.Join(lines, "\n")
	}
	errs := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.Contains(line, "error") })
	if len(errs) == 0 {
		errs = lines
	}
	if len(errs) > most {
		errs = slices.Concat(errs[:most-2], []string{"…"}, errs[len(errs)-1:])
	}
	return strings.Join(errs, "\n")
}

func (p programs) all() []*lang.Program {
	all := []*lang.Program{p.checker, p.interactor, p.generator, p.validator}
	for _, reference := range p.references {
		all = append(all, &reference.Program)
	}
	return slices.DeleteFunc(all, func(helper *lang.Program) bool { return helper == nil })
}

// warmed returns a source of runners that can run these programs and a solution warm.
func (p programs) warmed(builder Builder, solution lang.Program) func(trial.Runner) trial.Runner {
	all := []lang.Program{solution}
	for _, helper := range p.all() {
		takesArguments := helper == p.checker || helper == p.interactor || helper == p.generator
		if helper.Runtime != lang.Forking || !takesArguments {
			all = append(all, *helper)
		}
	}
	return warm.NewPool(builder, all...).Wrap
}

// headers are the local files that a solution or any of these include, or would if they were there.
func (p programs) headers(solution lang.Program) (headers []string) {
	for _, program := range append(p.all(), &solution) {
		headers = slices.Concat(headers, program.Headers, program.Absent)
	}
	return headers
}

// tidy makes an error that quotes a helper's traceback name the user's file.
func (p programs) tidy(err error) error {
	if err == nil {
		return nil
	}
	text := []byte(err.Error())
	for _, helper := range p.all() {
		text = helper.Tidy(text)
	}
	if string(text) == err.Error() {
		return err
	}
	if test, ok := errors.AsType[*result.TestError](err); ok {
		return &result.TestError{Test: test.Test, Err: p.tidy(test.Err), Doubt: test.Doubt}
	}
	return errors.New(string(text))
}

func commandOf(helper *lang.Program) *judge.Command {
	if helper == nil {
		return nil
	}
	return &helper.Command
}
