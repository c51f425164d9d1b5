package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

// TestWindowsBuildUnderWine is as near to Windows as this project's tests get.
func TestWindowsBuildUnderWine(t *testing.T) {
	wine, mingw := testenv.Program(t, "wine"), testenv.Program(t, "x86_64-w64-mingw32-gcc")
	mingwCPP := testenv.Program(t, "x86_64-w64-mingw32-g++", "-std=c++20", "-static")
	s, prefix := sumProblem(t), t.TempDir()
	s.env = append(s.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe=")
	try := func(env []string, args ...string) error {
		command := exec.Command(args[0], args[1:]...)
		command.Env = slices.Concat(s.env, env)
		return command.Run()
	}
	tool := func(env []string, args ...string) {
		t.Helper()
		if try(env, args...) != nil {
			t.Fatalf("%v failed", args)
		}
	}
	in := func(name string) string { return filepath.Join(s.dir, name) }
	tool([]string{"GOOS=windows", "GOARCH=amd64"}, "go", "build", "-o", in("cfabs.exe"))
	// One server that stays keeps Wine's own services from holding on to a run's output.
	server := testenv.Program(t, "wineserver")
	tool(nil, server, "--persistent")
	t.Cleanup(func() {
		tool(nil, server, "--kill")
		tool(nil, server, "--wait")
	})
	// Wine may be there without its 64-bit half.
	s.write("empty.c", "int main(void) { return 0; }")
	tool(nil, mingw, "-o", in("empty.exe"), in("empty.c"))
	for _, args := range [][]string{{wine, "wineboot", "--init"}, {wine, in("empty.exe")}} {
		if err := try(nil, args...); err != nil {
			testenv.Skip(t, fmt.Sprintf("Wine does not work here: %v fails (%v)", args, err))
		}
	}
	tool(nil, mingw, "-shared", "-o", filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"),
		"testdata/wine/bcryptprimitives.c", "-ladvapi32")
	s.launch = []string{wine, in("cfabs.exe")}

	t.Run("executables", func(t *testing.T) {
		s := s.with(t)
		if report := s.judge("check", "--cases", "5000"); report.Verdict != "AC" || report.Cases < 5000 {
			t.Error(report)
		}
		for program, want := range map[string]string{
			"RIGHT": "AC", "SPIN": "TLE", "HOG": "MLE", "FLOOD": "OLE", "CRASH": "RE", "SLEEP": "ILE",
		} {
			name := strings.ToLower(program) + " é.exe"
			tool(nil, mingw, "-D"+program, "-o", in(name), "testdata/wine/program.c")
			if report := s.judge("test", "9000A", name); report.Verdict != want {
				t.Errorf("want %s, got %v", want, report)
			}
		}
	})
	// From here on, the Windows build of cfabs drives MinGW itself.
	tool(nil, mingw, fmt.Sprintf("-DCOMPILER=%q", mingwCPP), "-o", in("g++.exe"), "testdata/wine/relay.c")
	s.write("mingw.toml", "[languages.cpp]\ntools = ['Z:"+in("g++.exe")+"']")
	s.env = append(s.env, "CFABS_CONFIG="+in("mingw.toml"), "CFABS_CACHE="+t.TempDir())
	s.mustRun("fetch", "sum.html", "--as", "9000A")
	t.Run("traps", func(t *testing.T) { trapsUnderWine(t, s.with(t)) })
	t.Run("differences", func(t *testing.T) { differencesUnderWine(t, s.with(t)) })
}

func differencesUnderWine(t *testing.T, s *sandbox) {
	for _, d := range differences() {
		report := s.judge("test", "9000A", s.write("sum.cpp", d.source()))
		// The verdict must be the compiler's or the program's, and not that of a rule.
		if report.Verdict != d.verdict || report.Tests[0].Name == "Codeforces" {
			t.Errorf("%s: want %s, got %v", d.line, d.verdict, report)
		}
	}
}

// trapsUnderWine has one source, whose test chooses the fault, so that it is built once.
func trapsUnderWine(t *testing.T, s *sandbox) {
	s.write("traps/sum.cpp", `#include <cstdio>
#include <vector>
int main() {
	int a, b, big = 2147483647, array[2] = {};
	scanf("%d %d", &a, &b);
	std::vector<int> v(2);
	if (a == 7) big += b;
	if (a == 8) big = array[b];
	if (a == 9) big = v[b];
	printf("%d", a == 2 ? a + b : big);
}`)
	for line, what := range map[int]string{7: "an overflow", 8: "an overflow, a bad index", 9: "index out of bounds"} {
		s.write("traps/tests/9000A/1.in", fmt.Sprintln(line, 2))
		s.write("traps/tests/9000A/1.ans", fmt.Sprintln(line+2))
		report := s.judge("test", "9000A", "traps/sum.cpp")
		if !strings.Contains(report.stdout, fmt.Sprint(`"line":`, line)) || !strings.Contains(report.stdout, what) {
			t.Errorf("want %q on line %d, got %v", what, line, report)
		}
	}
}
