package lang

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"cfabs/problem"
)

// The placeholders of the compile and run commands in the config file.
const (
	sourceMark  = "{source}"
	programMark = "{program}"
	dirMark     = "{dir}"
	memoryMark  = "{memory_mb}"
)

// usualMemoryLimit fills memoryMark for a problem that states no limit.
const usualMemoryLimit = 256 * problem.MB

func (l *language) settleCommands() error {
	if len(l.Run) == 0 {
		l.Run = []string{programMark}
	}
	compile, run := strings.Join(l.Compile, " "), strings.Join(l.Run, " ")
	for _, mark := range regexp.MustCompile(`\$?\{[a-z_]+\}`).FindAllString(compile+" "+run, -1) {
		if mark[0] != '$' && !slices.Contains([]string{sourceMark, programMark, dirMark, memoryMark}, mark) {
			return fmt.Errorf("unknown placeholder %s; use %s, %s, %s or %s",
				mark, sourceMark, programMark, dirMark, memoryMark)
		}
	}
	switch {
	case strings.Contains(compile, memoryMark):
		return fmt.Errorf("%s is only for run, as one build serves every limit", memoryMark)
	case compile != "" && !strings.Contains(compile, sourceMark):
		return fmt.Errorf("compile does not name the source; add %q", sourceMark)
	case compile == "" && !strings.Contains(run, sourceMark):
		return fmt.Errorf("run does not name the source; add %q, or a compile command", sourceMark)
	case !containsAny(run, sourceMark, programMark, dirMark):
		return errors.New("run names nothing that compile makes; use " + programMark + " or " + dirMark)
	}
	return nil
}

// buildByCommands builds a language that the config file defines.
func (j job) buildByCommands(ctx context.Context) (Program, error) {
	l := j.language
	var compiler tool
	var err error
	if len(l.Compile) > 0 {
		if compiler, err = j.findTool(l.Compile[0]); err != nil {
			return Program{}, err
		}
	}
	local := findIncludes(j.source, l.Compile)
	dir, err := j.cached(compiler, slices.Concat(l.Compile, local.key()), func(dir string) error {
		if len(l.Compile) == 0 {
			return nil
		}
		_, err := compiler.run(ctx, dir, j.expand(l.Compile[1:], "")...)
		return err
	})
	program, args := j.program(dir), j.expand(l.Run, dir)
	program.Args, program.Headers = args, local.paths
	if err != nil {
		return program, err
	}
	if args[0] != l.Run[0] {
		if _, err := os.Stat(args[0]); err != nil {
			return Program{}, fmt.Errorf("the compile command of %s did not write %s; correct it in the config file",
				l.Name, l.Run[0])
		}
		return program, nil
	}
	runner, err := j.findTool(args[0])
	args[0] = runner.path
	return program, err
}

// expand fills in the placeholders for a build in dir, which is empty for the current folder.
func (j job) expand(command []string, dir string) []string {
	memory := j.options.MemoryLimit
	if memory == 0 {
		memory = usualMemoryLimit
	}
	replacer := strings.NewReplacer(
		sourceMark, filepath.Join(dir, j.source.copyName),
		programMark, filepath.Join(dir, binaryName(runtime.GOOS)),
		dirMark, filepath.Clean(dir),
		memoryMark, strconv.FormatInt(int64(memory/problem.MB), 10),
	)
	args := make([]string, len(command))
	for i, word := range command {
		args[i] = replacer.Replace(word)
	}
	return args
}
