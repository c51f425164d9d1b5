package main

import (
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/dev/testenv"
)

// TestPlantedBugs runs the whole product on each folder of testdata/planted: page.html is the
// statement, right.cpp a solution, and BUG.min.in the least input on which BUG.cpp fails.
func TestPlantedBugs(t *testing.T) {
	testenv.Program(t, "g++")
	minima, err := filepath.Glob("testdata/planted/*/*.min.in")
	if err != nil || len(minima) < 16 {
		t.Fatalf("found %d planted bugs, want at least 16: %v", len(minima), err)
	}
	bugs := map[string][]string{}
	for _, path := range minima {
		bugs[filepath.Dir(path)] = append(bugs[filepath.Dir(path)], strings.TrimSuffix(filepath.Base(path), ".min.in"))
	}
	for dir, names := range bugs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			checkPlanted(newSandbox(t), dir, names)
		})
	}
}

func checkPlanted(s *sandbox, dir string, bugs []string) {
	// Each program has a folder of its own, where no other's counterexample is saved.
	place := func(folder, name string) string {
		return s.write(filepath.Join(folder, name), readFile(s.t, filepath.Join(dir, name)))
	}
	s.mustRun("fetch", place(".", "page.html"), "--as", "9001A")
	right := place("right", "right.cpp")
	if report := s.judge("check", "9001A", right, "--ref", right, "--seed", "1", "--cases",
		"200"); report.Verdict != "AC" || !report.AnswersVerified {
		s.t.Errorf("the right solution should pass, verified: %v", report)
	}
	for _, bug := range bugs {
		s.t.Run(bug, func(t *testing.T) {
			args := []string{"check", "9001A", place(bug, bug+".cpp"), "--ref", right, "--seed", "1"}
			report := s.with(t).judge(append(args, huntBudget(2000)...)...)
			if report.exit != 1 || report.Tests[0].Verdict != "AC" {
				t.Fatalf("the bug should pass the sample and then be found: %v", report)
			}
			if got, want := report.Counterexample.Input, readFile(t, filepath.Join(dir, bug+".min.in")); got != want {
				t.Errorf("shrunk to\n%.300s\nwant\n%s", got, want)
			}
		})
	}
}
