package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/lang"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

// A helper program is not the one on trial, so it gets room to spare.
const helperMemory = 1024 * problem.MB

// programs are the solution and the helpers, which are nil where there is none.
type programs struct {
	solution                                  lang.Program
	checker, interactor, generator, reference *lang.Program
}

// build builds them side by side. A *lang.CompileError is the solution's.
func build(ctx context.Context, task task, tools Tools, emit result.Emit) (programs, error) {
	var built programs
	var helpers errgroup.Group
	helpers.SetLimit(runtime.NumCPU())
	start := func(role, path string) *lang.Program {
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
	built.checker, built.interactor = start("checker", task.Checker), start("interactor", task.Interactor)
	built.generator, built.reference = start("generator", task.Generator), start("reference", task.Reference)
	solution, err := buildSolution(ctx, task, tools, emit)
	built.solution = solution
	helperErr := helpers.Wait()
	if _, compile := errors.AsType[*lang.CompileError](err); err == nil || compile {
		emit(task.subject(solution.Language))
	}
	return built, cmp.Or(err, helperErr)
}

func buildSolution(ctx context.Context, task task, tools Tools, emit result.Emit) (lang.Program, error) {
	if task.Source == "" {
		return lang.Program{Command: tools.BuiltIn, Language: "Go"}, nil
	}
	program, err := tools.Builder.Build(ctx, task.Source, lang.Options{MemoryLimit: task.rules.Memory})
	if program.StaticSize > task.rules.Memory {
		emit(result.Warnf(result.StaticMemory, "The global arrays take %s, more than the limit of %s. "+
			"Here only the part in use counts, but Codeforces may count all: make them smaller.",
			program.StaticSize, task.rules.Memory).At(task.Source, 0))
	}
	return program, err
}

func buildHelper(ctx context.Context, builder Builder, role, path string) (lang.Program, error) {
	program, err := builder.Build(ctx, path, lang.Options{MemoryLimit: helperMemory})
	if compile, ok := errors.AsType[*lang.CompileError](err); ok {
		// Not wrapped: this is no verdict on the solution.
		return program, fmt.Errorf("the %s %s does not compile; fix it and run again:\n%s", role, path, compile.Output)
	}
	if err != nil {
		return program, fmt.Errorf("the %s: %w", role, err)
	}
	return program, nil
}

func (p programs) helpers() []*lang.Program {
	all := []*lang.Program{p.checker, p.interactor, p.generator, p.reference}
	return slices.DeleteFunc(all, func(helper *lang.Program) bool { return helper == nil })
}

// headers are the local files that any of the programs include.
func (p programs) headers() []string {
	headers := slices.Clone(p.solution.Headers)
	for _, helper := range p.helpers() {
		headers = append(headers, helper.Headers...)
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
