package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cfabs/cache"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
	"cfabs/judge"
	"cfabs/problem"
)

// scene is a folder with a solution "a" to a problem, which is Sums unless edit changes it.
type scene struct {
	machine fake.Machine
	options Options
	edit    func(*problem.Problem)
	// files are written to the problem's tests folder.
	files map[string]string
}

// outcome is what a scene should come to. A zero field is not looked at, but for err.
type outcome struct {
	verdict judge.Verdict
	// message is a part of the decisive row's, and input all of that row's.
	message, input string
	cause          result.Cause
	codes          []result.Code
	err            string
	// saved has the texts of files in the tests folder.
	saved map[string]string
}

type sceneTable map[string]struct {
	scene
	outcome
}

func (table sceneTable) run(t *testing.T) {
	t.Helper()
	for name, c := range table {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := filepath.Join(t.TempDir(), "tests", "9001A")
			report, err := c.play(t, folder)
			if (err != nil) != (c.err != "") || err != nil && !strings.Contains(err.Error(), c.err) {
				t.Fatalf("the error is %v", err)
			}
			if err == nil {
				c.compare(t, report, folder)
			}
		})
	}
}

func (s scene) play(t *testing.T, folder string) (*result.Report, error) {
	t.Helper()
	root := filepath.Dir(filepath.Dir(folder))
	if err := os.MkdirAll(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range s.files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	p, store := fake.Sums(), cache.New(filepath.Join(root, "cache"))
	if s.edit != nil {
		s.edit(&p)
	}
	if _, err := store.Store(p); err != nil {
		t.Fatal(err)
	}
	s.options.Problem, s.options.Source = &problem.Ref{ID: p.ID}, filepath.Join(root, "a")
	return Run(t.Context(), s.options, Tools{
		Catalog: &catalog.Catalog{Cache: store}, Builder: s.machine,
		NewRunner: func() trial.Runner { return s.machine }, View: func(result.Event) {},
	})
}

func (want outcome) compare(t *testing.T, report *result.Report, folder string) {
	t.Helper()
	var row result.Row
	if decisive := report.Decisive(); decisive != nil {
		row = *decisive
	}
	if report.Verdict() != want.verdict || !strings.Contains(row.Message, want.message) ||
		!fake.Explains(row.Causes, want.cause) {
		t.Errorf("got %s on %s: %s", report.Verdict(), row.Name, row.Message)
	}
	if want.input != "" && string(row.Input) != want.input {
		t.Errorf("the input is %q", row.Input)
	}
	var codes []result.Code
	for _, diagnostic := range report.Diagnostics {
		// How far the tiny inputs got is the business of that strategy's tests.
		if diagnostic.Kind().Code != "exhaustive" {
			codes = append(codes, diagnostic.Kind().Code)
		}
	}
	if want.codes != nil && !slices.Equal(codes, want.codes) {
		t.Errorf("the diagnostics are %v", report.Diagnostics)
	}
	for name, text := range want.saved {
		if got, err := os.ReadFile(filepath.Join(folder, name)); string(got) != text {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func codes(list ...result.Code) []result.Code {
	return append([]result.Code{}, list...)
}

func holds(value int) func([]int) bool {
	return func(array []int) bool { return slices.Contains(array, value) }
}

func TestStoredTests(t *testing.T) {
	right := fake.Machine{"a": fake.Sum}
	slow := func(input string) judge.Result {
		run := fake.Sum(input)
		run.CPU = 900 * time.Millisecond
		return run
	}
	sceneTable{
		"the samples pass": {scene{machine: right}, outcome{verdict: judge.Accepted, codes: codes()}},
		"no build":         {scene{machine: fake.Machine{}}, outcome{verdict: judge.CompileError}},
		"a helper does not build": {
			scene{
				machine: right, options: Options{Helpers: Helpers{Checker: "c"}}},
			outcome{err: "the checker c does not compile"},
		},
		"a sample fails": {
			scene{machine: fake.Machine{"a": fake.SumUnless(holds(5), fake.Prints("3 6"))}},
			outcome{verdict: judge.WrongAnswer, message: `expected "5"`},
		},
		"a test with no answer": {
			scene{machine: right, files: map[string]string{"1.in": "1\n1\n4\n"}},
			outcome{verdict: judge.Undecided, cause: result.NoAnswer{}},
		},
		"an illegal test fails": {
			scene{machine: right, files: map[string]string{"1.in": "1\n1\n400\n", "1.ans": "0\n"}},
			outcome{verdict: judge.Undecided, cause: result.IllegalInput{}},
		},
		"an empty test fails": {
			scene{machine: right, files: map[string]string{"1.in": "", "1.ans": "5\n"}},
			outcome{verdict: judge.Undecided, cause: result.EmptyInput{}},
		},
		"an empty answer": {
			scene{machine: right, files: map[string]string{"1.in": "1\n1\n4\n", "1.ans": ""}},
			outcome{verdict: judge.Undecided, cause: result.EmptyAnswer{}},
		},
		"a legal test fails outside the user's narrower spec": {
			scene{machine: right, files: map[string]string{
				"1.in": "1\n1\n40\n", "1.ans": "0\n", "input.spec": "cases t 1..9\n  n 1..5\n  a[n] 0..9\n",
			}},
			outcome{verdict: judge.WrongAnswer},
		},
		"a saved crash that is gone": {
			scene{
				machine: right, files: map[string]string{"found-1.in": "1\n1\n4\n"}}, outcome{verdict: judge.Accepted},
		},
		"a saved answer that the reference has taken back": {
			scene{
				machine: fake.Machine{"a": fake.Sum, "brute": fake.Sum},
				files:   map[string]string{"found-1.in": "1\n1\n4\n", "found-1.ans": "5\n", "brute": ""},
			},
			outcome{verdict: judge.Accepted, codes: codes("saved-answer")},
		},
		"a saved answer that the user has corrected": {
			scene{machine: fake.Machine{"a": fake.Sum, "brute": fake.Sum}, files: map[string]string{
				"found-1.in": "1\n1\n4\n", "found-1.ans": "5\n", "brute": "",
				"found-1.origin": `{"reference":"brute","answer_sha256":"of another answer"}`,
			}},
			outcome{verdict: judge.WrongAnswer, codes: codes()},
		},
		"an output spec that does not read the sample": {
			scene{machine: right, files: map[string]string{"1.in": "1\n1\n4\n", "output.spec": "sum 0..1\n"}},
			outcome{verdict: judge.Undecided, codes: codes("doubtful-spec")},
		},
		"near the limit": {
			scene{machine: fake.Machine{"a": slow}}, outcome{verdict: judge.Accepted, codes: codes("near-limit")},
		},
		"a limit is missing": {
			scene{machine: right, edit: func(p *problem.Problem) { p.TimeLimit = 0 }},
			outcome{verdict: judge.Accepted, codes: codes("limit-assumed")},
		},
		"nothing to run": {
			scene{machine: right, edit: func(p *problem.Problem) { p.Samples = nil }}, outcome{err: "no samples"},
		},
		"interactive": {
			scene{machine: right, edit: interactive},
			outcome{verdict: judge.Undecided, cause: result.NoInteractor{}},
		},
	}.run(t)
}

func interactive(p *problem.Problem) {
	p.Comparison.Mode, p.Statement.Interaction = problem.Interactive, "Flush the output after each query."
}
