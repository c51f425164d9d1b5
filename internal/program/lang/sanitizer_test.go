package lang

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

// faults does the wrong thing that its argument names. One build serves all cases.
const faults = `#include <bits/stdc++.h>
#include "lib/tree.h"
using namespace std;
int global[10];
int endless(int n) { return endless(n + 1) + 1; }
int silent(int n) { if (n > 5) return 1; }
int main(int two, char **argv) {
	string fault = argv[1];
	vector<int> v(2), none;
	int local[2] = {}, *pointer = global, big = INT_MAX, *leak = new int[2];
	cerr << "debug.cpp:1: runtime error: only debug text\n";
	if (fault == "overflow") big += two;
	if (fault == "array") global[two * 5] = 1;
	if (fault == "global") pointer[two * 5] = 1;
	if (fault == "local") { pointer = local; big = pointer[two]; }
	if (fault == "heap") leak[two] = 1;
	if (fault == "vector") v[two] = 1;
	if (fault == "empty") big = none.back();
	if (fault == "freed") { int &first = v[0]; v.resize(99); big = first; }
	if (fault == "at") v.at(two) = 1;
	if (fault == "throw") throw two;
	if (fault == "assert") assert(two == 3);
	if (fault == "abort") abort();
	if (fault == "divide") big = 1 / (two - 2);
	if (fault == "null") { pointer = nullptr; *pointer = 1; }
	if (fault == "shift") big = 1 << (two * 20);
	if (fault == "huge") none.resize(1LL << 45);
	if (fault == "recursion") endless(0);
	if (fault == "return") silent(two);
	if (fault == "header") twice(big);
	if (fault == "comparator") { v.resize(40); sort(v.begin(), v.end(), [](int a, int b) { return a <= b; }); }
}
`

func TestFindingsPointAtTheUsersLine(t *testing.T) {
	for compiler, config := range map[string]string{"g++": "", "clang++": onlyClang} {
		t.Run(compiler, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(t.TempDir(), awkwardFolder)
			header := write(t, dir, "lib/tree.h", "\nint twice(int n) { return n * 2; }\n")
			path := write(t, dir, "d.cpp", faults)
			testenv.Program(t, compiler, testenv.Sanitizers)
			program := mustBuild(t, builderWith(t, config), path, Options{Sanitize: true})
			program.Args = append(program.Args, "none")
			if output, ok := launch(t, program); !ok {
				t.Errorf("a run that only leaks failed:\n%s", output)
			} else if finding, found := program.Finding(output); found {
				t.Errorf("debug text was read as %+v", finding)
			}
			for _, c := range []struct{ fault, what, file, code string }{
				{fault: "overflow", what: "signed integer overflow: 2147483647 + 2"},
				{fault: "array", what: "index out of bounds: 10 in an array of type"},
				{fault: "global", what: "index out of bounds: a write outside a global array"},
				{fault: "local", what: "index out of bounds: a read outside a local array"},
				{fault: "heap", what: "index out of bounds: a write outside a vector"},
				{fault: "vector", what: "index out of bounds"},
				{fault: "empty", what: "an element of an empty container"},
				{fault: "freed", what: "use of freed memory"},
				{fault: "at", what: "uncaught exception std::out_of_range: vector"},
				{fault: "throw", what: "uncaught exception int"},
				{fault: "assert", what: "assertion failed: two == 3"},
				{fault: "abort", what: "the program aborted"},
				{fault: "divide", what: "division by zero"},
				{fault: "null", what: "use of a null pointer"},
				{fault: "shift", what: "shift exponent 40 is too large"},
				{fault: "huge", what: "too much memory requested"},
				{fault: "comparator", what: "index out of bounds"},
				{fault: "recursion", what: "stack overflow", code: "int endless("},
				{fault: "return", what: "a function ended without returning", code: "int silent("},
				{fault: "header", what: "signed integer overflow", file: header, code: "int twice("},
			} {
				program.Args[1] = c.fault
				output, ok := launch(t, program)
				got, found := program.Finding(output)
				if c.code == "" {
					c.code = "if (fault == " + strconv.Quote(c.fault)
				}
				if c.file == "" {
					c.file = path
				}
				text, _ := readText(c.file)
				line := 1 + strings.Count(text[:max(strings.Index(text, c.code), 0)], "\n")
				if ok || !found || !strings.HasPrefix(got.What, c.what) || got.File != c.file || got.Line != line ||
					!strings.HasPrefix(got.Code, c.code) {
					t.Errorf("%s: got %+v, want %q at %s:%d, from:\n%.1500s",
						c.fault, got, c.what, c.file, line, output)
				}
			}
		})
	}
}

func TestSanitizedCThatLinksOnlyWhenOptimised(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "gcc", testenv.Sanitizers)
	path := write(t, t.TempDir(), "d.c",
		"int a[4];\ninline int next(int n) { return n + 4; }\nint main(int n, char **v) {\n return a[next(n)]; }")
	program := mustBuild(t, builderWith(t, "", "gcc"), path, Options{Sanitize: true})
	output, _ := launch(t, program)
	if got, _ := program.Finding(output); got.Line != 4 || !strings.HasPrefix(got.What, "index out of bounds") {
		t.Errorf("got %+v, want an index out of bounds on line 4", got)
	}
}

func TestDeepRecursionIsNoFinding(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "gcc", testenv.Sanitizers)
	dir := t.TempDir()
	write(t, dir, "lib.h", "#define ONE 1")
	wantOutput(t,
		mustBuild(t, builderWith(t, "", "gcc"), write(t, dir, "d.c", deepC), Options{Sanitize: true}), "1000000")
}

func TestTrapsStandInForTheLibraries(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	compiler := script(t, dir, "cc",
		`case "$*" in *=address,*) echo "ld: cannot find -lasan"; exit 1;; esac; exec g++ "$@"`)
	write(t, dir, "lib/tree.h", "\nint twice(int n) { return n * 2; }\n")
	// Without bits/stdc++.h, nothing is precompiled.
	text := strings.Replace(faults, "<bits/stdc++.h>", `"all.h"`, 1)
	write(t, dir, "all.h",
		"#include <iostream>\n#include <vector>\n#include <algorithm>\n#include <cassert>\n#include <climits>")
	b := builderWith(t, "[languages.cpp]\ntools = ['"+compiler+"']", "g++")
	program := mustBuild(t, b, write(t, dir, "d.cpp", text), Options{Sanitize: true})
	for fault, what := range map[string]string{
		"overflow": "an overflow", "array": "a bad index", "divide": "division by zero",
		"vector": "index out of bounds", "at": "std::out_of_range", "assert": "two == 3", "header": "an overflow",
	} {
		program.Args = []string{program.Args[0], fault}
		output, ok := launch(t, program)
		got, _ := program.Finding(output)
		if ok || !strings.Contains(got.What, what) || !containsAny(got.Code, strconv.Quote(fault), "int twice(") {
			t.Errorf("%s: got %+v from:\n%s", fault, got, output)
		}
	}
}

func TestMissingSanitizers(t *testing.T) {
	dir := t.TempDir()
	compiler := script(t,
		dir, "cc", `case "$*" in *-fsanitize*) echo "ld: cannot find -lasan"; exit 1;; esac; exec gcc "$@"`)
	b := builderWith(t, "[languages.c]\ntools = ['"+compiler+"']", "gcc")
	for _, name := range []string{"d.c", "d.py"} {
		if _, err := b.Build(t.Context(),
			write(t, dir, name, "int main() {}"), Options{Sanitize: true}); !errors.Is(err, ErrNoSanitizer) {
			t.Errorf("%s: got %v, want ErrNoSanitizer", name, err)
		}
	}
}
