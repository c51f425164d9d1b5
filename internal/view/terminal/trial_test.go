package terminal

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

// shown is the report as a terminal of 80 columns shows it.
func shown(r *result.Report, mode ColorMode) string {
	var out strings.Builder
	p := NewPrinter(&out, &out, mode)
	p.out.terminal = true
	p.Show(r.Subject)
	for _, row := range r.Rows {
		p.Show(row)
	}
	p.Finish(r)
	return out.String()
}

func rowsOf(text string) (rows int) {
	for line := range strings.Lines(text) {
		rows += 1 + max(columns(line)-2, 0)/usualWidth
	}
	return rows
}

func pass(causes ...result.Cause) *result.Report {
	small, large := result.Bound{Name: "n", Value: 9}, result.Bound{Name: "n", Value: 200_000}
	r := &result.Report{
		Subject: result.Subject{
			Problem: problem.Problem{ID: problem.ID{Contest: 9000, Index: "A"}, Title: "Largest"},
			Source:  "A.cpp", Language: "C++23", Reason: "from its letter in this folder's contest", Searching: true,
			Helpers: []result.Helper{{Role: result.Reference, Path: "tests/9000A/brute.py"}},
		},
		Rows:   []result.Row{{Name: "sample 1", Result: judge.Result{Verdict: judge.Accepted}}},
		Effort: result.Effort{Cases: 90_000, AnswersVerified: true},
		Evidence: result.Evidence{
			Total: result.Tally{Largest: large, LargestVerified: small}, Different: 41_200,
			Sanitized: result.Tally{Launches: 5, LargestVerified: large},
		},
	}
	for _, cause := range causes {
		r.Diagnostics = append(r.Diagnostics, result.Tell(cause))
	}
	return r
}

func TestAPassClaimsOnlyWhatWasShown(t *testing.T) {
	near := func(took time.Duration) func(*result.Report) {
		return func(r *result.Report) { *r = *pass(result.NearTime{Test: "big", Took: took, Limit: time.Second}) }
	}
	for name, c := range map[string]struct {
		change    func(*result.Report)
		want, not string
	}{
		"verified": {func(*result.Report) {}, "41,200 cases agree with brute.py, up to n = 9\n" +
			"✓ up to n = 200,000: 0 ms, 0 B, no overflow or bad index\nAC ", "90,000"},
		"past the count": {func(r *result.Report) { r.Evidence.Different = result.MostCounted }, "50,000+ cases", "?"},
		"no reference": {func(r *result.Report) { r.AnswersVerified, r.Helpers = false, nil },
			"ANSWERS UNCHECKED  cfabs review (a minute), or cfabs new brute", "AC"},
		"no sanitizers": {func(r *result.Report) { r.Evidence.Sanitized = result.Tally{} }, "AC ", "overflow"},
		"small sanitized runs": {func(r *result.Report) { r.Evidence.Sanitized.LargestVerified.Value = 3000 },
			"bad index to 3,000\n", "index\n"},
		"no size":     {func(r *result.Report) { r.Evidence.Total = result.Tally{} }, "brute.py\n", "up to"},
		"94% of time": {near(940 * time.Millisecond), "94% of the time limit", "NOT READY"},
		"96% of time": {near(960 * time.Millisecond), "NOT READY", "submit"},
		"queries": {func(r *result.Report) { r.Rows[0].Queries = judge.Queries{Used: 1200, Limit: 2000} },
			"at most 1,200 of\n  2,000 queries", "no limit"},
		"queries with no limit": {func(r *result.Report) { r.Rows[0].Queries.Used = 1 },
			"at most 1 query, with\n  no limit set", "queries"},
		"only tests": {func(r *result.Report) { r.Searching = false }, "AC  Only on these tests", "agree"},
	} {
		r := pass()
		c.change(r)
		if got := shown(r, Never); !strings.Contains(got, c.want) || strings.Contains(got, c.not) {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestAGapIsNamedFirstAndIsNotGreen(t *testing.T) {
	long := result.CompilerSaid{Text: strings.Repeat("word ", 90)}
	for _, r := range []*result.Report{pass(result.FewInputs{}), pass(long, long, result.FewInputs{}, long)} {
		if got := shown(r, Always); !strings.Contains(got, "few inputs") || strings.Contains(got, "\x1b[32") {
			t.Error(got)
		}
	}
}

func TestAnyReportFitsItsRows(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	text := func(lines, words int) string {
		return strings.Repeat(strings.Repeat("12345 ", 1+random.IntN(words))+"\n", 1+random.IntN(lines))
	}
	for range 100 {
		r := pass()
		for range random.IntN(4) {
			r.Diagnostics = append(r.Diagnostics, result.Tell(result.CompilerSaid{Text: text(1, 60)}).At("A.cpp", 3))
		}
		if got := shown(r, Never); rowsOf(got) > passRows {
			t.Fatal(got)
		}
		verdicts := []judge.Verdict{judge.WrongAnswer, judge.RuntimeError, judge.Undecided, judge.CompileError}
		row := result.Row{
			Name: "small cases", Input: []byte(text(40, 40)), Answer: []byte(text(40, 40)), Origin: "brute.py",
			Remedy: result.WriteChecker, Generated: &result.Generated{Path: "tests/9000A/found-1.in"},
			Values: [][]result.Value{slices.Repeat([]result.Value{{Name: "a", Text: text(9, 40)}}, random.IntN(12))},
			Result: judge.Result{
				Verdict: verdicts[random.IntN(len(verdicts))], Message: text(30, 30),
				Output: []byte(text(40, 40)), Stderr: []byte(text(40, 40)),
			},
		}
		if random.IntN(2) == 0 {
			row.Mismatch = &judge.Mismatch{Expected: judge.Span{To: 5}, Got: judge.Span{To: 5}}
		}
		if random.IntN(2) == 0 {
			row.Generated.Unchecked = []string{text(3, 30)}
		}
		r.Rows = append(r.Rows, row)
		if got := shown(r, Never); rowsOf(got) > 24 || !strings.Contains(got, "tests/9000A/found-1.in") {
			t.Fatalf("%d rows:\n%s", rowsOf(got), got)
		}
	}
}
