package main

import (
	"fmt"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

// difference is a C++ solution of the sum problem that passes here. warning is a part of what cfabs must say,
// and is empty for one that is right on Codeforces too.
type difference struct{ head, line, warning string }

func differences() []difference {
	return []difference{
		{"", "long big = 1e10 * (a > 0); a += big / 1000 != 1e7;", "`long` has 32 bits"},
		{"", "long long big = 1L << (40 + a - a); a += big < 1e12;", "Write 1LL"},
		{"", "int top = 0; for (int i = 0; i < 999; i++) top |= rand() % 100000; a += top < 40000;",
			"rand() is at most"},
		{"", "uint zero = 0; a += zero;", "does not know uint"},
		{"", "a += M_PI < 3;", "does not know M_PI"},
		{"", "getchar_unlocked();", "does not know getchar_unlocked"},
		{"", "#include <sys/mman.h>", "does not have <sys/mman.h>"},
		{"", "long long big = 1LL << 40; long double x = big; a += x < 1e12; // long uint", ""},
		{"#define long long long", "long big = 1e10; a += big < 1e10;", ""},
		{"#define unused long", "for (long i = 0; i < 1; i++) a += rand() % 1;", ""},
		{"#include <conio.h>\n#include <windows.h>", "", ""},
		{"#include <csignal>\n#include <cstring>\nint link[2], index, random(), gamma;", "a += link[1] + index;", ""},
		{"#include <iostream>", "a += LLONG_MAX < INT_MAX;", ""},
		{"typedef unsigned uint;", "uint zero = 0; a += zero;", ""},
		{"", "#ifdef LOCAL\n#include \"debug.h\"\nlong uint = M_PI;\n#endif", ""},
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

func TestWhatDiffersOnCodeforcesIsWarnedOf(t *testing.T) {
	testenv.Program(t, "g++")
	s := sumProblem(t)
	for _, d := range differences() {
		report := s.judge("test", "9000A", s.write("sum.cpp", d.source()))
		said := strings.Join(report.Warnings, "\n")
		if report.Verdict != "AC" || !strings.Contains(said, d.warning) || (said == "") != (d.warning == "") {
			t.Errorf("%s: want %q, got %v", d.line, d.warning, report)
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
		{"a.cpp", "#pragma GCC target(\"sse2\")\n" + ending, "Move the pragma"},
		{"a.cpp", strings.Repeat("// a remark\n", 6000) + ending, "at most 64 KB"},
		{"a.go",
			"package main\nimport (\"fmt\"; \"slices\")\nfunc main() { fmt.Println(slices.Repeat([]int{1}, 1)[0]) }",
			"lacks slices.Repeat"},
	} {
		report := s.judge("test", "9000A", s.write(c.name, c.source))
		if !strings.Contains(strings.Join(report.Warnings, "\n"), c.warning) {
			t.Errorf("want %q, got %v", c.warning, report)
		}
	}
}
