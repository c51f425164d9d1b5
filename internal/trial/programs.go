package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/lang"
	"cfabs/problem"
)

// A helper program is not the one on trial, so it gets room to spare.
const helperMemory = 1024 * problem.MB

// buildAll builds the solution and the helpers side by side. A *lang.CompileError is the solution's.
func (t *trial) buildAll(ctx context.Context) error {
	helpers := []struct {
		role, path string
		use        func(*lang.Program)
	}{
		{"checker", t.Checker, func(p *lang.Program) { t.rules.Checker = &p.Command }},
		{"interactor", t.Interactor, func(p *lang.Program) { t.rules.Interactor = &p.Command }},
		{"generator", t.Generator, func(p *lang.Program) { t.generator = p }},
		{"reference", t.Reference, func(p *lang.Program) { t.reference = t.newReference(*p) }},
	}
	programs := make([]lang.Program, len(helpers))
	var builds errgroup.Group
	builds.SetLimit(runtime.NumCPU())
	t.Observer.Progress("building")
	for i, helper := range helpers {
		if helper.path != "" {
			builds.Go(func() (err error) {
				programs[i], err = buildHelper(ctx, t.Builder, helper.role, helper.path)
				return err
			})
		}
	}
	solutionErr := t.buildSolution(ctx)
	helperErr := builds.Wait()
	t.files = append(t.files, t.solution.Headers...)
	if _, compile := errors.AsType[*lang.CompileError](solutionErr); solutionErr != nil && !compile {
		return solutionErr
	}
	t.report.Language = t.solution.Language
	t.Observer.Start(&t.report)
	for i, helper := range helpers {
		if t.files = append(t.files, programs[i].Headers...); helper.path != "" {
			t.helpers = append(t.helpers, programs[i])
			helper.use(&programs[i])
		}
	}
	return cmp.Or(solutionErr, helperErr)
}

// tidy makes an error that quotes a helper's traceback name the user's file.
func (t *trial) tidy(err error) error {
	if err == nil {
		return nil
	}
	text := []byte(err.Error())
	for _, helper := range t.helpers {
		text = helper.Tidy(text)
	}
	if string(text) == err.Error() {
		return err
	}
	return errors.New(string(text))
}

func (t *trial) buildSolution(ctx context.Context) (err error) {
	if t.Source == "" {
		t.solution = lang.Program{Command: t.BuiltIn, Language: "Go"}
		return nil
	}
	t.solution, err = t.Builder.Build(ctx, t.Source, lang.Options{MemoryLimit: t.rules.Memory})
	if t.solution.StaticSize > t.rules.Memory {
		t.warn(fmt.Sprintf("The global arrays take %s, more than the limit of %s. Here only the part in use counts, but Codeforces may count all: make them smaller.",
			t.solution.StaticSize, t.rules.Memory))
	}
	return err
}

func buildHelper(ctx context.Context, builder *lang.Builder, role, path string) (lang.Program, error) {
	program, err := builder.Build(ctx, path, lang.Options{MemoryLimit: helperMemory})
	if compile, ok := errors.AsType[*lang.CompileError](err); ok {
		// Not wrapped: this is no verdict on the solution.
		return program, fmt.Errorf("the %s %s does not compile; fix it and run again:\n%s", role, path, compile.Output)
	}
	if err != nil {
		return program, fmt.Errorf("the %s: %w", role, err)
	}
	program.Unmeasured = true
	return program, nil
}
