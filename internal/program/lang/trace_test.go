package lang

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTraceTellsTheWaysThroughTheCodeApart(t *testing.T) {
	const (
		body   = "int main() { int n; scanf(\"%d\", &n); if (n > 5) puts(\"\"); printf(\"done\"); return 0; }"
		python = "import sys\nif __name__ == '__main__' and int(input()) > 5:\n    print()\n" +
			"print('done', end='')\nsys.exit()"
	)
	for _, row := range [][4]string{
		{"gcc", "c", "a.c", "#include <stdio.h>\n" + body},
		{"g++", "cpp", "a.cpp", "#include <bits/stdc++.h>\n" + body},
		{"clang++", "cpp", "a.cpp", "#include <cstdio>\n" + body},
		{"python3", "python", "a.py", python},
		{"pypy3", "python", "a.py", python},
	} {
		t.Run(row[0], func(t *testing.T) {
			b := builderWith(t, "[languages."+row[1]+"]\ntools = [\""+row[0]+"\"]", row[0])
			program, err := b.Build(t.Context(), write(t, t.TempDir(), row[2], row[3]), Options{Trace: true})
			if err != nil {
				t.Fatal(err)
			}
			traceOn := func(input string) Trace {
				command := exec.Command(program.Args[0], program.Args[1:]...)
				command.Stdin, command.Env = strings.NewReader(input+"\n"), append(os.Environ(), program.Env...)
				printed, err := command.Output()
				output, trace := CutTrace(printed)
				if err != nil || strings.TrimSpace(string(output)) != "done" || len(trace) == 0 {
					t.Fatalf("on %s it printed %q: %v", input, printed, err)
				}
				return trace
			}
			if low := traceOn("1"); !maps.Equal(low, traceOn("2")) || maps.Equal(low, traceOn("9")) {
				t.Errorf("1, 2 and 9 give %v, %v and %v", low, traceOn("2"), traceOn("9"))
			}
		})
	}
}

func TestOtherLanguagesHaveNoTrace(t *testing.T) {
	_, err := builderWith(t, "").Build(t.Context(), write(t, t.TempDir(), "a.java", ""), Options{Trace: true})
	if output, trace := CutTrace([]byte("4\n")); !errors.Is(err, errors.ErrUnsupported) || trace != nil ||
		string(output) != "4\n" {
		t.Errorf("got %v, and %q with %v", err, output, trace)
	}
}
