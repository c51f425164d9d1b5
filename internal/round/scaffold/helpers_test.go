package scaffold_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/scaffold/code"
	"cfabs/internal/round/workspace"
)

// workbench writes helpers of one language, fills them in and runs them.
type workbench struct {
	language code.Language
	// compile ends with the flag for the program's path; nil for Python.
	compile []string
	python  string
}

func newWorkbench(t *testing.T, language code.Language) workbench {
	t.Helper()
	if language == code.Python {
		return workbench{language: language, python: testenv.Program(t, "python3")}
	}
	dir := t.TempDir()
	compile := []string{testenv.Program(t, "g++"), "-std=c++17", "-Wall", "-Wextra", "-Werror", "-I", dir, "-o"}
	header := write(t, dir, "all.h", "#include <bits/stdc++.h>\n")
	write(t, dir, "bits/.keep", "")
	if exit, _, text := run(t, "", append(compile, filepath.Join(dir, "bits/stdc++.h.gch"), header)...); exit != 0 {
		t.Fatal(text)
	}
	return workbench{language: language, compile: compile}
}

func inBothLanguages(t *testing.T, test func(*testing.T, workbench)) {
	t.Parallel()
	for _, language := range []code.Language{code.Python, code.CPP} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			test(t, newWorkbench(t, language))
		})
	}
}

func (w workbench) pick(python, cpp string) string {
	if w.language == code.Python {
		return python
	}
	return cpp
}

// source is the helper with a line in place of each todo().
func (w workbench) source(t *testing.T, r scaffold.Request, line string) string {
	t.Helper()
	r.Language = w.language
	text, err := scaffold.Write(r)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^( +)todo\(\).*$`).ReplaceAllString(text, "${1}"+line)
}

// wholeReader is a brute force that prints 0 for each case, and fails if some of the input is left.
func (w workbench) wholeReader(t *testing.T, r scaffold.Request) string {
	t.Helper()
	r.Kind = scaffold.Brute
	text := w.source(t, r, w.pick("return 0", "return 0;"))
	if w.language == code.Python {
		return strings.Replace(text, "\n\n\nsys.setrecursionlimit",
			"\n    assert not inp.peek()\n\n\nsys.setrecursionlimit", 1)
	}
	return strings.TrimSuffix(text, "}\n") + "    assert(inp.peek().empty());\n}\n"
}

// build returns the command that runs a source.
func (w workbench) build(t *testing.T, source string) []string {
	t.Helper()
	path := write(t, t.TempDir(), "helper."+string(w.language), source)
	if w.compile == nil {
		return []string{w.python, "-S", path}
	}
	if exit, _, text := run(t, "", slices.Concat(w.compile, []string{path + ".exe", path})...); exit != 0 {
		t.Fatalf("%.1500s", text)
	}
	return []string{path + ".exe"}
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if _, err := workspace.Create(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

// files writes each text, with a semicolon for a line break.
func files(t *testing.T, texts ...string) (paths []string) {
	t.Helper()
	dir := t.TempDir()
	for i, text := range texts {
		paths = append(paths, write(t, dir, strconv.Itoa(i), strings.ReplaceAll(text, ";", "\n")))
	}
	return paths
}

func run(t *testing.T, input string, args ...string) (exit int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	command := exec.Command(args[0], args[1:]...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return command.ProcessState.ExitCode(), out.String(), errs.String()
}
