package main

import (
	"os/exec"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
	"cfabs/solution"
)

// variant writes the C++ solution of 2195D with some macros defined.
func (s *sandbox) variant(defines ...string) string {
	s.t.Helper()
	testenv.Program(s.t, "g++")
	source := readFile(s.t, "testdata/2195D/solution.cpp")
	for _, define := range defines {
		source = "#define " + define + "\n" + source
	}
	return s.write("sol.cpp", source)
}

func TestCheckCatchesWrongSolutions(t *testing.T) {
	for _, c := range []struct {
		fault, verdicts string
		// smallest is the hidden arrays of the smallest failing input, where one can be stated.
		smallest string
	}{
		// f(1) = 1000·n(n-1)/2 first passes 2^31 at n = 2073, with enough to spare for 17 zeros.
		{"INT_INPUT", "WA", strings.Repeat("0 ", 17) + strings.Repeat("1000 ", 2055) + "1000\n"},
		{"FLOAT_ARITHMETIC", "WA", ""},
		{"SPECIAL_LENGTH", "WA", strings.Repeat("0 ", 36) + "0\n"},
		{"BOUNDARY_VALUE", "WA", "0 -1000\n"},
		{"STALE_STATE", "WA", "0 1000\n0 0\n"},
		{"CRASH_ON_ZERO", "RE", "0 0\n"},
		{"QUADRATIC", "TLE", ""},
		{"CLEAR_BUFFER", "TLE", ""},
		{"SMALL_ARRAY", "WA RE", ""},
	} {
		t.Run(c.fault, func(t *testing.T) {
			s := newSandbox(t)
			source := s.variant(c.fault)
			s.mustRun("test", source)
			report := s.judge(append([]string{"check", source, "--seed", "1"}, huntBudget(20_000)...)...)
			found := report.Counterexample
			if report.exit != 1 || !strings.Contains(c.verdicts, report.Verdict) ||
				c.smallest != "" && found.Expected != c.smallest {
				t.Fatalf("want %s on %.40q, got %v", c.verdicts, c.smallest, report)
			}
			if s.read(found.Path) != found.Input || s.read("tests/2195D/found-1.ans") != found.Expected {
				t.Errorf("%s is not the counterexample", found.Path)
			}
			if err := solution.Check([]byte(found.Input), []byte(found.Expected)); err != nil {
				t.Errorf("the counterexample is not valid: %v", err)
			}
			if again := s.judge("test", source); again.Verdict != report.Verdict {
				t.Errorf("test does not pick it up: %v", again)
			}
			s.mustRun("test", s.variant())
		})
	}
}

func TestRightSolutionsPassWithAnyWhiteSpace(t *testing.T) {
	s := newSandbox(t)
	for _, defines := range [][]string{
		nil, {`SEPARATOR "\n"`, `ENDING "\n"`}, {`SEPARATOR "\t "`, `ENDING "\r\n"`}, {`SEPARATOR " "`, `ENDING ""`},
	} {
		report := s.judge("check", s.variant(defines...), "--cases", "20000")
		if report.Verdict != "AC" || !report.AnswersVerified || len(report.Warnings) > 0 {
			t.Errorf("%v: %v", defines, report)
		}
	}
}

func TestSeedGivesTheSameFailureForAnyJobs(t *testing.T) {
	s := newSandbox(t)
	source := s.write("sol.cpp",
		strings.Replace(s.read(s.variant("BOUNDARY_VALUE")), "a[i] <= -1000", "n == 4 && a[1] == 777 && a[2] > 0", 1))
	var first verdictReport
	for _, jobs := range []string{"1", "2", "7"} {
		// A folder of its own, so that the saved test does not end the next run early.
		report := s.judge("check",
			s.write(jobs+"/sol.cpp", s.read(source)), "--seed", "5", "--jobs", jobs, "--cases", "1000000")
		if jobs == "1" {
			first = report
		}
		if report.Counterexample.Expected != "777 1 0 0\n" || report.Cases != first.Cases || report.Runs != first.Runs {
			t.Errorf("%s jobs: %v\n1 job: %v", jobs, report, first)
		}
	}
}

func TestPrintedSolutionBuildsAsGo122AndPasses(t *testing.T) {
	testenv.Program(t, "go")
	s := newSandbox(t)
	s.write("go.mod", "module submitted\n\ngo 1.22\n")
	source := s.write("main.go", s.mustRun("solution").stdout)
	// With that go.mod the compiler refuses newer syntax, and vet newer library calls.
	for _, tool := range [][]string{{"go", "vet", "."}, {"gofmt", "-d", source}} {
		command := exec.Command(tool[0], tool[1:]...)
		command.Dir = s.dir
		if output, err := command.CombinedOutput(); err != nil || len(output) > 0 {
			t.Errorf("%v: %v\n%s", tool, err, output)
		}
	}
	if report := s.judge("check", "2195D", source, "--cases", "20000"); report.Verdict != "AC" {
		t.Error(report)
	}
}
