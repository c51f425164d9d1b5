package portability

import (
	"fmt"
	"strings"
	"testing"

	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/internal/result"
)

// source takes C and C++ as they are after the preprocessor.
func source(language, text string) Source {
	code := lang.Code{
		Language: language, Family: map[string]lex.Family{"c": lex.C, "cpp": lex.C, "python": lex.Python}[language],
		Text:  strings.ReplaceAll(text, "#include", lang.IncludeMark),
		Newer: []string{"slices.Sorted"}, Modules: strings.Fields("os sys math threading resource"),
	}
	return Read("a", code, lang.Program{Language: "C++23"})
}

func TestOnlyWhatIsSureIsRefused(t *testing.T) {
	const main = "if __name__ == '__main__':\n"
	for _, c := range []struct{ language, text, want string }{
		{"cpp", "\n#include \"sys/mman.h\"", "CE 2"},
		{"cpp", "#include \"atcoder/dsu\"", ""},
		{"cpp", "int f() {\nreturn uint(1); }", "CE 2"},
		{"cpp", "using u32 = uint;", "CE 1"},
		{"cpp", "using uint = unsigned; uint a;", ""},
		{"cpp", "typedef vector<int> ulong; ulong a;", ""},
		{"cpp", "double a = M_PI;", "CE 1"},
		{"cpp", "const double a = 1, M_PI{3}; double b = M_PI;", ""},
		{"c", "double a = M_PI;", ""},
		{"c", "static int next() { return getchar_unlocked(); }", ""},
		{"c", "int next() { return getchar_unlocked(); }", "CE 1"},
		{"c", "int a;\ntypeof(a) b;", "CE 2"},
		{"c", "int main() { __int128 a; }", "CE 1"},
		{"c", "int f() { return (unsigned __int128)1; }", "CE 1"},
		{"cpp", "__int128 a;", ""},
		{"go", "import \"slices\"\nvar a = slices.Sorted(b)", "CE 2"},
		{"go", "var a = slices.Sorted(b)", ""},
		{"rust", "use std::os::unix::io::FromRawFd;", "CE 1"},
		{"rust", "#[cfg(unix)]\nuse std::os::unix::io::FromRawFd;", ""},
		{"rust", "fn main() { a.strict_add(1); }", "CE 1"},
		{"java", "// mine\npackage a;", "RE 2"},
		{"python", "import sys\nimport os.path as p, resource", "RE 2"},
		{"python", "from numpy.linalg import det", "RE 1"},
		{"python", main + "\timport numpy", "RE 2"},
		{"python", "from sys import exit, stdin\nimport numpy", "RE 2"},
		{"python", "try:\n  pass\nexcept E:\n  pass\nimport numpy", "RE 5"},
		{"python", "from os import (\n path,\n sep)\nfrom math import *\nfrom __future__ import annotations", ""},
		{"python", "try:\n  import numpy\nexcept ImportError: import resource", ""},
		{"python", "if LOCAL:\n  a = [\n1]\n  import numpy", ""},
		{"python", "if __name__ != '__main__':\n  import numpy", ""},
		{"python", "def f():\n  import numpy\n'''\nimport numpy\n'''", ""},
		{"python", "if JUDGE:\n  sys.exit()\nimport numpy", ""},
		{"python", "raise E from error", ""},
		{"python", "f = open('/dev/stdin')", "RE 1"},
		{"python", "f = open('/dev/stdin') if LOCAL else sys.stdin", ""},
		{"python", main + "  threading.stack_size(256 * 2**20)", "RE 2"},
		{"python", "threading.stack_size(1 << 27)\nthreading.stack_size(2**28 - 1)", ""},
	} {
		got := ""
		if verdict, why := source(c.language, c.text).Refusal(nil); why != nil {
			got = fmt.Sprint(verdict, " ", why.Line)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestTheCompilerIsOneThatBuilds(t *testing.T) {
	const pragma, wide = "#pragma GCC target(\"avx2\")\n#include \"set\"\nset<int> s;", "__int128 a;"
	for _, c := range []struct {
		text, tested string
		chosen       int
		buildsAsOld  bool
		want         string
	}{
		{wide, "C++17", 0, true, "C++20"}, {wide, "C++17", siteCPP17, true, "CE"}, {wide, "C++23", 0, true, "C++23"},
		{pragma, "C++17", 0, true, "C++17"}, {pragma, "C++23", 0, true, "C++17"}, {pragma, "C++23", 0, false, "CE"},
		{pragma, "C++23", siteCPP20, true, "CE"}, {pragma + wide, "C++17", 0, true, "CE"},
		{pragma + wide, "C++20", 0, true, "CE"}, {"#include \"set\"\n" + pragma, "C++23", 0, false, "C++23"},
	} {
		s := source("cpp", c.text)
		s.Program.Language, s.Code.SiteID = c.tested, c.chosen
		report := result.Report{Subject: result.Subject{Language: c.tested}}
		verdict, why := s.Refusal(func(string) bool { return c.buildsAsOld })
		if why != nil {
			report.Diagnostics = append(report.Diagnostics, *why)
		}
		if verdict != "" && c.want != string(verdict) || verdict == "" && report.SiteLanguage() != c.want {
			t.Errorf("%+v: got %q and %s", c, verdict, report.SiteLanguage())
		}
	}
}
