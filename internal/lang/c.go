package lang

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"cfabs/problem"
)

// errHeaderChanged keeps a build from being stored under the hash of a header's older text.
var errHeaderChanged = errors.New("a header changed during the build")

// buildC builds C and C++.
func (j job) buildC(ctx context.Context) (Program, error) {
	t, err := j.findToolchain(ctx)
	if err != nil {
		return Program{}, err
	}
	j.source.copyName = copyStem + j.cExtension()
	const attempts = 3
	for range attempts {
		program, err := j.buildWithHeaders(ctx, t)
		if !errors.Is(err, errHeaderChanged) {
			return program, err
		}
	}
	return Program{}, fmt.Errorf("%w of %s, %d times over; try again when it is saved", errHeaderChanged, j.source.name, attempts)
}

func (j job) buildWithHeaders(ctx context.Context, t toolchain) (Program, error) {
	local := findIncludes(j.source, t.Flags)
	args := slices.Concat(local.flags(j.source), []string{"-pipe", j.source.copyName, "-o", binaryName(t.Target)}, t.LinkFlags)
	dir, err := j.cached(t.compiler, slices.Concat(t.Flags, args, local.key()), func(dir string) error {
		err := j.compileC(ctx, t, dir, args)
		if !slices.Equal(local.key(), findIncludes(j.source, t.Flags).key()) {
			return errHeaderChanged
		}
		return err
	})
	program := j.program(dir, filepath.Join(dir, binaryName(t.Target)))
	program.Language += t.Standard
	program.Headers, program.CanSanitize, program.Stack = local.paths, true, j.stack()
	switch {
	case j.options.Sanitize:
		program.Env = append(program.Env, sanitizerEnv()...)
	case err == nil:
		program.StaticSize = staticSize(program.Args[0])
	}
	return program, err
}

func (j job) compileC(ctx context.Context, t toolchain, dir string, args []string) error {
	header, err := j.standardHeader(ctx, t)
	if err != nil {
		return err
	}
	output, err := t.compiler.run(ctx, dir, slices.Concat(t.Flags, header.precompiled, header.plain, args)...)
	if !isRefusal(err) {
		return err
	}
	// A shortcut of ours must never be the reason why a source fails.
	switch {
	case j.options.Sanitize:
		// Some code builds only when optimised, such as C's plain inline functions.
		_, err = t.compiler.run(ctx, dir, slices.Concat(t.Flags, []string{"-O2"}, header.plain, args)...)
	case header.precompiled != nil && containsAny(output, "PCH", "precompiled header", "AST file", "internal compiler error"):
		_, err = t.compiler.run(ctx, dir, slices.Concat(t.Flags, header.plain, args)...)
	}
	return err
}

// stack is doubled for a sanitized build, whose larger frames are no fault of the source.
func (j job) stack() problem.Size {
	if j.options.Sanitize {
		return 2 * j.language.stack()
	}
	return j.language.stack()
}
