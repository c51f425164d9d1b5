package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cfabs/internal/program/rewrite"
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
	if t.Target != "windows" {
		j.source.text = rewrite.WithoutI64(j.source.text)
	}
	if !t.X86 {
		j.source.text = rewrite.WithoutTargets(j.source.text)
	}
	j.source.text = j.options.Repair.OfC(j.source.text, j.language.recipe == asCPP)
	const attempts = 3
	for range attempts {
		program, err := j.buildWithHeaders(ctx, j.withSymbols(t))
		if !errors.Is(err, errHeaderChanged) {
			return program, err
		}
	}
	return Program{}, fmt.Errorf("%w of %s, %d times over; try again when it is saved",
		errHeaderChanged, j.source.name, attempts)
}

func (j job) buildWithHeaders(ctx context.Context, t toolchain) (Program, error) {
	local := findIncludes(j.source, t.Flags)
	args := slices.Concat(local.flags(j.source, j.options.Alone),
		[]string{"-pipe", j.source.copyName, "-o", binaryName(t.Target)}, t.LinkFlags)
	facts := slices.Concat(j.forSource(t).Flags, args, local.key())
	for _, part := range j.parts(t) {
		facts = append(facts, part.source)
	}
	dir, err := j.cached(t.compiler, facts, func(dir string) error {
		err := j.compileC(ctx, t, dir, args, local.paths)
		if !slices.Equal(local.key(), findIncludes(j.source, t.Flags).key()) {
			return errHeaderChanged
		}
		return err
	})
	program := j.program(dir, filepath.Join(dir, binaryName(t.Target)))
	program.Language += t.Standard
	program.Headers, program.Absent = local.paths, local.absent
	program.Stack, program.Unlike = j.stack(), t.Unlike
	if t.Serves {
		program.Runtime = Forking
	}
	if j.options.Repair.Zero {
		program.Env = append(program.Env, "MALLOC_PERTURB_=255") // glibc fills with the complement
	}
	switch {
	case j.options.Sanitize:
		program.Env, program.Narrowing = append(program.Env, sanitizerEnv(j.options.Repair.Zero)...), j.narrowing(dir)
	case err == nil:
		program.StaticSize, program.Warnings = staticSize(program.Args[0]), j.readWarnings(dir)
	}
	return program, err
}

func (j job) compileC(ctx context.Context, t toolchain, dir string, args, headers []string) error {
	header, err := j.prepareHeader(ctx, t)
	if err == nil {
		var flags []string
		flags, err = j.linkParts(ctx, t, dir, j.parts(t)...)
		args = slices.Concat(args, flags)
	}
	if err != nil {
		return err
	}
	t = j.forSource(t)
	var output string
	compile := func(text string, flags ...string) error {
		asItIs := func(text string) (err error) {
			if err = writeFile(dir, j.source.copyName, text); err == nil {
				all := slices.Concat(warningFlags(), t.Flags, flags, header.plain, args)
				output, err = t.compiler.run(ctx, dir, all...)
			}
			return err
		}
		if j.options.Narrow {
			return j.compileNarrowed(text, headers, asItIs)
		}
		return asItIs(text)
	}
	err = compile(cmp.Or(header.fastText, j.source.text), header.fast...)
	// A shortcut of ours must never be the reason why a source fails.
	if header.fast != nil && ctx.Err() == nil && err != nil && (!isRefusal(err) || blamesHeader(output, header)) {
		died := !isRefusal(err)
		if err = compile(j.source.text); err == nil && died {
			j.avoidHeader(header)
		}
	}
	if isRefusal(err) {
		err = j.compileAgain(t, dir, err, compile)
	}
	if err != nil {
		return err
	}
	return writeFile(dir, warningsFile, output)
}

// compileAgain deals with the refusals that are this machine's doing.
func (j job) compileAgain(t toolchain, dir string, err error, compile func(text string, flags ...string) error) error {
	var allowed allowances
	var flags []string
	for allowed.learn(j.source.text, refusalText(err), t.Target) {
		if flags, err = allowed.write(dir); err == nil {
			err = compile(j.source.text, flags...)
		}
	}
	if isRefusal(err) && j.options.Sanitize {
		// Some code builds only when optimised, such as C's plain inline functions.
		return compile(j.source.text, append(flags, "-O2")...)
	}
	return cmp.Or(allowed.excuse(j.source.name, j.source.restoreName(refusalText(err), dir)),
		j.excuse(err, dir, t.shortcomings()))
}

// refusalText is what the compiler said; empty if err is no refusal.
func refusalText(err error) string {
	if failure, refused := errors.AsType[*toolFailure](err); refused {
		return failure.output
	}
	return ""
}

func blamesHeader(output string, header standardHeader) bool {
	return containsAny(output, "PCH", "precompiled header", "AST file", "internal compiler error",
		"after instantiation", "target specific option mismatch") ||
		strings.Contains(output, header.dir+"/") && strings.Contains(output, "warm.h")
}

// stack is doubled for a sanitized build, whose larger frames are no fault of the source.
func (j job) stack() problem.Size {
	if j.options.Sanitize {
		return 2 * j.language.stack()
	}
	return j.language.stack()
}
