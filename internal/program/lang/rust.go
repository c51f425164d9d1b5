package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"cfabs/internal/base/stamp"
	"cfabs/problem"
)

// buildRust tries both editions that Codeforces has, unless the config file names one.
func (j job) buildRust(ctx context.Context) (Program, error) {
	isEdition := func(flag string) bool { return strings.HasPrefix(flag, "--edition") }
	if slices.ContainsFunc(j.language.ExtraFlags, isEdition) {
		j.language.Flags = slices.DeleteFunc(slices.Clone(j.language.Flags), isEdition)
	}
	if j.options.Sanitize {
		j.language.ExtraFlags = slices.Concat(j.language.ExtraFlags, []string{"-Coverflow-checks=on"})
	}
	j.source.text = j.options.Repair.OfRust(j.source.text)
	program, err := j.buildRustEdition(ctx)
	at := slices.Index(j.language.Flags, "--edition=2021")
	if compile, ok := errors.AsType[*CompileError](err); ok && at >= 0 && strings.Contains(compile.Output, "2024") {
		j.language.Flags = slices.Replace(slices.Clone(j.language.Flags), at, at+1, "--edition=2024")
		if newer, err := j.buildRustEdition(ctx); err == nil {
			return newer, nil
		}
	}
	return program, err
}

func (j job) buildRustEdition(ctx context.Context) (Program, error) {
	if slices.ContainsFunc(j.language.flags(), func(flag string) bool { return strings.HasSuffix(flag, "2024") }) {
		j.language.Name += " 2024"
	}
	compiler, err := j.findRust(ctx)
	if err != nil {
		return Program{}, err
	}
	args := slices.Concat(j.language.flags(), []string{"-o", binaryName(runtime.GOOS), j.source.copyName})
	if runtime.GOOS == "linux" && !j.options.Debug && !j.options.Symbols {
		// The library's debug information is most of what the linker would write.
		args = append(args, "-Clink-arg=-Wl,--strip-debug")
	}
	dir, err := j.cached(compiler, append([]string{j.language.stack().String()}, args...), func(dir string) error {
		var about string
		if runtime.GOOS == "windows" {
			if about, err = compiler.run(ctx, dir, "-vV"); err != nil {
				return err
			}
		}
		stack := rustStackFlags(runtime.GOOS, about, j.language.stack())
		_, err := compiler.run(ctx, dir, slices.Concat(stack, args)...)
		return err
	})
	if err != nil {
		return j.program(""), err
	}
	program := j.program(dir, binaryIn(dir))
	program.StaticSize = staticSize(program.Args[0])
	return program, nil
}

// findRust looks behind rustup's stand-in, which adds a launch and stays the same when the toolchain is updated.
func (j job) findRust(ctx context.Context) (tool, error) {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return tool{}, err
	}
	rustup, _ := lookTool(filepath.Join(filepath.Dir(compiler.path), "rustup"))
	if stamp.Of(rustup.path) != stamp.Of(compiler.path) {
		return compiler, nil
	}
	// These are where rustup keeps its choice.
	settings := filepath.Join(cmp.Or(os.Getenv("RUSTUP_HOME"), expandHome("~/.rustup")), "settings.toml")
	key := []string{keyVersion, rustup.identity, os.Getenv("RUSTUP_TOOLCHAIN"), settings, stamp.Of(settings)}
	path, _ := j.store.Memo(key, func(dir string) ([]byte, error) {
		path, err := rustup.run(ctx, dir, "which", "rustc")
		return []byte(path), err
	})
	if behind, found := lookTool(strings.TrimSpace(string(path))); found {
		return behind, nil
	}
	return compiler, nil // the build will tell what is wrong
}

// rustStackFlags is stackFlags for rustc, whose -vV output, about, tells which linker it uses.
func rustStackFlags(goos, about string, stack problem.Size) []string {
	flags := stackFlags(goos, stack)
	for i, flag := range flags {
		if strings.Contains(about, "-msvc") {
			flag = fmt.Sprintf("/STACK:%d", stack)
		}
		flags[i] = "-Clink-arg=" + flag
	}
	return flags
}
