package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

// difference is a C++ solution of the sum problem that is right on Linux, with its verdict on Codeforces.
type difference struct{ head, line, verdict string }

func differences() []difference {
	return []difference{
		{"", "long big = 2000000000; big += big * (a > 0); a += big / 1000 != 4000000;", "WA"},
		{"", "long long big = 1L << (38 + a); a += big < 1e12;", "WA"},
		{"#include <climits>", "a += LONG_MAX < 1e12;", "WA"},
		{"", `char text[30]; sprintf(text, "%ld", 1LL << 40); a += text[0] != '1';`, "WA"},
		{"", "int top = 0; for (int i = 0; i < 999; i++) top |= rand() % 100000; a += top < 40000;", "WA"},
		{"#include <algorithm>\nint p[99999];",
			"p[0] = 1; std::random_shuffle(p, p + 99999); a += RAND_MAX < 99999;", "WA"},
		{"", "srand(7); int first = rand(); a += first != 61 && RAND_MAX == 32767;", "AC"},
		{"", "uint zero = 0; a += zero;", "CE"},
		{"", "a += M_PI < 3;", "CE"},
		{"", "getchar_unlocked();", "CE"},
		{"", "#include <sys/mman.h>", "CE"},
		{"void show(int) {}\nvoid show(long) {}", "unsigned long int c = b; long signed d = c; b = d;", "AC"},
		{"", "long long big = 1LL << 40; long double x = big; a += x < 1e12; // long uint", "AC"},
		{"#define long long long", "long big = 1e10; a += big < 1e10;", "AC"},
		{"#define unused long", "for (long i = 0; i < 1; i++) a += rand() % 1;", "AC"},
		{"#include <conio.h>\n#include <windows.h>", "", "AC"},
		{"#include <csignal>\n#include <cstring>\nint link[2], index, random(), gamma;", "a += link[1] + index;", "AC"},
		{"#include <iostream>", "a += LLONG_MAX < INT_MAX;", "AC"},
		{"typedef unsigned uint;", "uint zero = 0; a += zero;", "AC"},
		{"", "#ifdef LOCAL\n#include \"debug.h\"\nlong uint = M_PI;\n#endif", "AC"},
	}
}

func (d difference) source() string {
	directive, statement := "", d.line
	if strings.HasPrefix(d.line, "#include") {
		directive, statement = d.line, ""
	}
	return fmt.Sprintf("#include <cmath>\n#include <cstdio>\n#include <cstdlib>\n%s%s\n"+
		"int main() { int a, b; scanf(\"%%d %%d\", &a, &b);\n%s\nprintf(\"%%d\\n\", a + b); "+
		"}\n", d.head, directive, statement)
}

func TestTheJudgesMachineDecides(t *testing.T) {
	testenv.Program(t, "g++")
	s := sumProblem(t)
	for _, d := range differences() {
		report := s.judge("test", "9000A", s.write("sum.cpp", d.source()))
		if report.Verdict != d.verdict || strings.Contains(report.stdout, `"line":`) != (d.verdict != "AC") {
			t.Errorf("%s: want %s, got %v", d.line, d.verdict, report)
		}
	}
}

func TestALongThatWrapsOnlyOnLargeValues(t *testing.T) {
	testenv.Program(t, "g++")
	s := sumProblem(t)
	const text = "#include <cstdio>\nint main() { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\", a + b); }"
	right := s.write("right.cpp", strings.NewReplacer("long", "long long", "%ld", "%lld").Replace(text))
	for want, flags := range map[string][]string{"UNDECIDED": nil, "WA": {"--ref", right}} {
		source := s.write(want+"/sum.cpp", text)
		report := s.judge(append([]string{"check", "9000A", source, "--seed", "1"}, flags...)...)
		if report.Verdict != want || !strings.Contains(report.stdout, `sum.cpp","line":2`) {
			t.Errorf("want %s, got %v", want, report)
		}
	}
}

func TestACacheDoesNotRecurseDeeplyOnTheJudge(t *testing.T) {
	testenv.Program(t, "python3")
	s := sumProblem(t)
	config := s.write("c.toml", "[languages.python]\ntools = ['python3']")
	s.env = append(s.env, "CFABS_CONFIG="+filepath.Join(s.dir, config))
	for depth, want := range map[string]string{"500": "AC", "3100": "RE"} {
		text := "import sys, functools\nsys.setrecursionlimit(9999)\n@functools.lru_cache(None)\n" +
			"def f(n): return n and f(n - 1)\nprint(sum(map(int, input().split())) + f(" + depth + "))"
		if report := s.judge("test", "9000A", s.write("sum.py", text)); report.Verdict != want {
			t.Errorf("want %s, got %v", want, report)
		}
	}
}

func TestWarningsOfOtherKinds(t *testing.T) {
	testenv.Program(t, "g++")
	s := newSandbox(t)
	s.mustRun("fetch", "--as", "9000A", s.write("page.html",
		pageOf("A. One\n==\nOne number.\n==\nPrint it modulo $$$998\\,244\\,353$$$.\n==\n1\n==\n1")))
	const ending = "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> a; puts(\"1\"); }\n"
	for _, c := range []struct{ name, source, warning string }{
		{"a.cpp", "const int mod = 1e9 + 7;\n" + ending, "the statement asks for 998244353"},
		{"a.cpp", "#pragma GCC target(\"popcnt\")\n" + ending, "ove the pragma"},
		{"a.cpp", "#include <algorithm>\nauto a = std::max(sizeof 1, 0UL);\n" + ending, "could not be tried here"},
		{"a.cpp", strings.Repeat("// a remark\n", 6000) + ending, "at most 64 KB"},
		{"a.go",
			"package main\nimport (\"fmt\"; \"slices\")\nfunc main() { fmt.Println(slices.Repeat([]int{1}, 1)[0]) }",
			"does not have slices.Repeat"},
	} {
		report := s.judge("test", "9000A", s.write(c.name, c.source))
		if !strings.Contains(strings.Join(report.Warnings, "\n"), c.warning) {
			t.Errorf("want %q, got %v", c.warning, report)
		}
	}
}
