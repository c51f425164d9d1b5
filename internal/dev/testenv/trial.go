package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// trial is the least that a toolchain must do for the tests: commands that succeed in a folder with one source.
type trial struct {
	source, text string
	commands     [][]string
}

// trialOf has no commands for a program, such as a shell, that works if it is there.
func trialOf(path string, flags []string) trial {
	name := strings.TrimSuffix(filepath.Base(path), ".exe")
	tool := func(args ...string) []string { return slices.Concat([]string{path}, flags, args) }
	compiler := func(source, text string) trial {
		commands := [][]string{tool(source, "-o", "trial.exe"), {"./trial.exe"}}
		if strings.Contains(name, "mingw32") {
			commands = commands[:1]
		}
		return trial{source, text, commands}
	}
	switch {
	case strings.Contains(name, "++"):
		// This takes both the headers and the library.
		return compiler("trial.cpp", "#include <exception>\nint main() { return !std::exception().what(); }\n")
	case regexp.MustCompile(`\b(gcc|clang|cc)\b`).MatchString(name):
		return compiler("trial.c", "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n")
	case name == "rustc":
		return compiler("trial.rs", "fn main() {}\n")
	}
	return trial{commands: map[string][][]string{
		"python3": {tool("-c", "pass")}, "pypy3": {tool("-c", "pass")}, "go": {tool("version")},
		"javac": {tool("-version"), {"java", "-version"}}, "kotlinc": {tool("-version"), {"java", "-version"}},
		"wine": {tool("--version")}, "chromium": {tool("--version")},
		// A container may forbid tracing.
		"gdb": {tool("-nx", "-batch", "-ex", "run", "--args", "sh", "-c", ":")},
	}[name]}
}

func (t trial) run(dir string) error {
	if t.source != "" {
		if err := os.WriteFile(filepath.Join(dir, t.source), []byte(t.text), 0o600); err != nil {
			return err
		}
	}
	for _, args := range t.commands {
		command := exec.Command(args[0], args[1:]...)
		// The leak checker needs tracing too, and cfabs does without it.
		command.Dir, command.Env = dir, append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0")
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("`%s` fails (%w): %.500s", strings.Join(args, " "), err, output)
		}
	}
	return nil
}
