package lang

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"cfabs/problem"
)

func (j job) buildRust(ctx context.Context) (Program, error) {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return Program{}, err
	}
	args := slices.Concat(j.language.flags(), []string{"-o", binaryName(runtime.GOOS), j.source.copyName})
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
