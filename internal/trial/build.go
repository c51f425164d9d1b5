package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/lang"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/internal/warm"
	"cfabs/judge"
	"cfabs/problem"
)

// A helper program is not the one on trial, so it gets room to spare.
const helperMemory = 1024 * problem.MB

// programs are the solution and the helpers, which are nil where there is none.
type programs struct {
	solution                       lang.Program
	code                           lang.Code
	checker, interactor, generator *lang.Program
	// references are built only for a search.
	references []*lang.Program
}

// build builds them side by side. A *lang.CompileError is the solution's.
func build(ctx context.Context, task task, tools Tools, emit result.Emit) (programs, error) {
	var built programs
	var helpers errgroup.Group
	start := func(role result.Role, path string) *lang.Program {
		if path == "" {
			return nil
		}
		program := new(lang.Program)
		helpers.Go(func() (err error) {
			*program, err = buildHelper(ctx, tools.Builder, role, path)
			return err
		})
		return program
	}
	emit(result.Progress("building"))
	built.checker = start(result.Checker, task.helpers.Checker)
	built.generator = start(result.Generator, task.helpers.Generator)
	built.interactor = start(result.Interactor, task.helpers.Interactor)
	if task.Search != nil {
		for _, path := range task.helpers.References {
			built.references = append(built.references, start(result.Reference, path))
		}
	}
	var code lang.Code
	helpers.Go(func() error {
		code = tools.Builder.Preprocess(ctx, task.built())
		return nil
	})
	solution, err := buildSolution(ctx, task, tools, emit)
	helperErr := helpers.Wait()
	built.solution, built.code = solution, code
	if _, compile := errors.AsType[*lang.CompileError](err); err == nil || compile {
		emit(task.subject(solution.Language))
	}
	return built, cmp.Or(err, helperErr)
}

// built is the path of the file that is compiled as the solution.
func (t task) built() string { return cmp.Or(t.Bundle, t.Source) }

func buildSolution(ctx context.Context, task task, tools Tools, emit result.Emit) (lang.Program, error) {
	if task.Source == "" {
		return lang.Program{Command: tools.BuiltIn, Language: "Go"}, nil
	}
	program, err := tools.Builder.Build(ctx, task.built(),
		lang.Options{MemoryLimit: task.rules.Memory, Debug: task.Debug, ForSite: true, Alone: task.Bundle != ""})
	if program.StaticSize > task.rules.Memory {
		emit(result.Warnf(result.StaticMemory, "The global arrays take %s, more than the limit of %s. "+
			"Here only the part in use counts, but Codeforces may count all: make them smaller.",
			program.StaticSize, task.rules.Memory).At(task.Source, 0))
	}
	return program, err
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

func (p programs) helpers() []*lang.Program {
	all := append([]*lang.Program{p.checker, p.interactor, p.generator}, p.references...)
	return slices.DeleteFunc(all, func(helper *lang.Program) bool { return helper == nil })
}

// warmed returns a source of runners that can run these programs warm.
func (p programs) warmed(builder Builder) func(stress.Runner) stress.Runner {
	all := []lang.Program{p.solution}
	for _, helper := range p.helpers() {
		if helper.Runtime != lang.Forking || slices.Contains(p.references, helper) {
			all = append(all, *helper)
		}
	}
	return warm.NewPool(builder, all...).Wrap
}

// headers are the local files that any of the programs include, or would if they were there.
func (p programs) headers() []string {
	headers := slices.Concat(p.solution.Headers, p.solution.Absent)
	for _, helper := range p.helpers() {
		headers = slices.Concat(headers, helper.Headers, helper.Absent)
	}
	return headers
}

// tidy makes an error that quotes a helper's traceback name the user's file.
func (p programs) tidy(err error) error {
	if err == nil {
		return nil
	}
	text := []byte(err.Error())
	for _, helper := range p.helpers() {
		text = helper.Tidy(text)
	}
	if string(text) == err.Error() {
		return err
	}
	return errors.New(string(text))
}

func commandOf(helper *lang.Program) *judge.Command {
	if helper == nil {
		return nil
	}
	return &helper.Command
}
