package check

import (
	"os"
	"path/filepath"
	"testing"

	"cfabs/internal/check/budget"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/judge"
)

// folderWith returns the tests folder beside a source "a", and that source's path.
func folderWith(t *testing.T, text string) (folder, source string) {
	t.Helper()
	root := t.TempDir()
	source = filepath.Join(root, "a")
	if err := os.WriteFile(source, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(root, "tests", "9001A"), source
}

func TestASaveDuringTheRunIsToldAndBars(t *testing.T) {
	folder, source := folderWith(t, "first")
	saves := func(input string) judge.Result {
		if err := os.WriteFile(source, []byte("second"), 0o666); err != nil {
			t.Error(err)
		}
		return fake.Sum(input)
	}
	for _, changes := range []bool{true, false} { // the second run saves the same text again
		report, err := scene{machine: fake.Machine{"a": saves}}.play(t, folder)
		if err != nil || result.Has[result.TextChanged](report) != changes || report.Ready() == changes {
			t.Errorf("changes: %v, but got %+v, %v", changes, report, err)
		}
	}
}

func TestAFailureOnADoubtfulInputBarsUntilTheSpecRulesItOut(t *testing.T) {
	folder, _ := folderWith(t, "text")
	machine := fake.Machine{"a": fake.SumUnless(holds(100), fake.Ends(judge.RuntimeError))}
	check := Options{Search: &Search{Seed: 1, Budget: budget.Budget{Cases: 400}, Jobs: 2}}
	narrow := map[string]string{"input.spec": "cases t 1..9\n  n 1..5\n  a[n] 0..9\n"}
	for _, step := range []struct {
		name string
		scene
		ready bool
	}{
		{"before any check", scene{}, true},
		{"the check", scene{options: check}, false},
		{"a test after it", scene{}, false},
		{"a check with a mended spec", scene{options: check, files: narrow}, true},
		{"a test after that", scene{}, true},
	} {
		step.machine, step.edit = machine, promiseMore
		if report, err := step.play(t, folder); err != nil || report.Ready() != step.ready {
			t.Fatalf("%s: got %+v, %v", step.name, report, err)
		}
	}
}

func TestAFailureThatOnlyTheLastCheckCouldSeeBarsUntilItsTestIsCorrected(t *testing.T) {
	folder, source := folderWith(t, "text")
	rejectsNine := func(output string) judge.Result {
		if output == "9\n" {
			return fake.Ends(judge.WrongAnswer)
		}
		return judge.Result{}
	}
	checker := filepath.Join(filepath.Dir(source), "c")
	if err := os.WriteFile(checker, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	check := Options{Search: &Search{Seed: 1, Budget: budget.Budget{Cases: 9}, Jobs: 1}}
	check.Checker = checker
	for _, step := range []struct {
		scene
		ready bool
	}{
		{scene{options: check, files: map[string]string{"1.in": "1\n1\n9\n", "1.ans": "9\n"}}, false},
		{scene{}, false},
		{scene{options: Options{Search: check.Search}}, false},
		{scene{}, false},
		{scene{files: map[string]string{"1.in": "1\n1\n8\n", "1.ans": "8\n"}}, true},
	} {
		step.machine = fake.Machine{"a": fake.Sum, "c": rejectsNine}
		if report, err := step.play(t, folder); err != nil || report.Ready() != step.ready {
			t.Fatalf("with %v: got %+v, %v", step.files, report, err)
		}
	}
}

func TestAFailureThatATestSawOnceIsNotForgotten(t *testing.T) {
	folder, _ := folderWith(t, "text")
	for _, program := range []fake.Program{fake.SumUnless(holds(5), fake.Ends(judge.RuntimeError)), fake.Sum} {
		if report, err := (scene{machine: fake.Machine{"a": program}}).play(t, folder); err != nil || report.Ready() {
			t.Fatalf("got %+v, %v", report, err)
		}
	}
}

func TestACheckerWithdrawsAWrongAnswerThatComparingGave(t *testing.T) {
	folder, _ := folderWith(t, "text")
	machine := fake.Machine{
		"a": fake.SumUnless(holds(5), fake.Prints("3 6")), "c": func(string) judge.Result { return judge.Result{} },
	}
	for _, helpers := range []Helpers{{}, {Checker: "c"}} {
		report, err := scene{machine: machine, options: Options{Helpers: helpers}}.play(t, folder)
		if err != nil || report.Ready() != (helpers.Checker != "") {
			t.Fatalf("with %+v: got %+v, %v", helpers, report, err)
		}
	}
}
