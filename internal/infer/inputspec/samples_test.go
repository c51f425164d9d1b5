package inputspec

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cfabs/internal/spec"
	"cfabs/problem"
)

func samplesOnly(inputs ...string) problem.Problem {
	var p problem.Problem
	for _, input := range inputs {
		p.Samples = append(p.Samples, problem.Sample{Input: toLines(input)})
	}
	return p
}

func TestShapeFromSamples(t *testing.T) {
	for _, c := range []struct {
		name    string
		samples []string
		want    string
	}{
		{"single numbers", []string{"3 40", "-2 7"}, "n -2..3, m 4..40"},
		{"cases with arrays", []string{"2|3|7 0 9|2|5 5"}, "cases t 1..2|  n 2..3|  a[n] 0..9"},
		{"cases of two lines", []string{"3|1|a|2|ab|1|b"}, `cases t 1..3|  n 1..2|  s[n] "ab"`},
		{"ranges", []string{"9 3|1 4|2 2|5 9", "4 1|1 2"}, "n 4..9, m 1..3|repeat m|  x 1..n, y x..n"},
		{"permutation", []string{"3|3 1 2", "4|1 2 4 3"}, "n 3..4|a[n] permutation"},
		{"tree", []string{"4|1 2|2 3|2 4", "2|2 1"}, "n 2..4|tree n"},
		{"digits are a string when their number is given", []string{"4|1011", "3|110"}, `n 3..4|s[n] "01"`},
		{"grid", []string{"2 3|.#.|#..", "1 2|##"}, `n 1..2, m 2..3|repeat n|  s[m] "#."`},
		{"queries", []string{"3 9|2 5|1 1 7|2 6", "4 9|1 2 8|2 1|2 9|1 1 1"},
			`n 3..4, m 4..9|repeat n|  either|    "1", x 1..n, y 1..m|  or|    "2", z 1..m`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := Infer(samplesOnly(c.samples...))
			if got.Status != Partial || !got.FromSamples || len(got.Ignored) != 1 {
				t.Errorf("got %s, from samples %t, ignored %q", got.Status, got.FromSamples, got.Ignored)
			}
			if diff := cmp.Diff(toLines(c.want), got.Text); diff != "" {
				t.Errorf("spec (-want +got):\n%s", diff)
			}
		})
	}
}

func TestOneAnswerMeansRowsAndNotCases(t *testing.T) {
	p := samplesOnly("3|10 9|-4 7|8 0")
	p.Samples[0].Output = "12\n"
	if got := Infer(p).Text; !strings.Contains(got, "repeat n") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAnotherLanguageFallsBackOnSamples(t *testing.T) {
	got := Infer(example{input: `Сначала дано число $n$ ($1 \le n \le 9$), затем $n$ различных чисел.`,
		sample: "3|7 8 20"}.problem())
	if got.Status != Partial || got.Text != toLines("n 3..3|a[n] 1..20") {
		t.Errorf("got %s:\n%s", got.Status, got.Text)
	}
}

func TestNone(t *testing.T) {
	interactive := example{input: pair, sample: "1 2"}.problem()
	interactive.Comparison.Mode = problem.Interactive
	for reason, p := range map[string]problem.Problem{
		"interactive": interactive,
		"no sample":   {},
		"no shape":    samplesOnly("one line of words", "a|b c|d e f|g"),
		"too large":   samplesOnly(strings.Repeat("1 ", largestSamples)),
	} {
		got := Infer(p)
		if got.Status != None || got.Spec != nil || len(got.Ignored) != 1 || !strings.Contains(got.Ignored[0], reason) {
			t.Errorf("%s: got %s, ignored %q", reason, got.Status, got.Ignored)
		}
		if _, err := spec.Parse(got.Text); err != nil {
			t.Errorf("%s: the starting spec does not parse: %v", reason, err)
		}
	}
}

func TestHiddenInputComesFromTheFormatForHacks(t *testing.T) {
	p := example{input: size, sample: "3"}.problem()
	p.Comparison.Mode = problem.Interactive
	if got := Infer(p); got.Hidden != nil {
		t.Errorf("a hidden input with no format for hacks: %+v", got.Hidden)
	}
	p.Statement.Interaction = strings.ReplaceAll("Ask at most $9$ questions.\nHacks\nTo hack, use this format:\n"+
		"In the first line print an integer $n$.\n"+
		`The second line should contain $n$ distinct integers $h_1, \ldots, h_n$ ($0 \le h_i \le 99$).`, "$", "$$$")
	got := Infer(p)
	if got.Status != None || got.Hidden == nil || got.Hidden.Status != Exact ||
		got.Hidden.Text != toLines("n 1..50|h[n] 0..99 distinct") {
		t.Errorf("got %s with the hidden input %+v", got.Status, got.Hidden)
	}
}

func TestAHiddenNumberIsNotReadTwice(t *testing.T) {
	p := example{input: size, sample: "3"}.problem()
	p.Comparison.Mode = problem.Interactive
	p.Statement.Interaction = strings.ReplaceAll("Ask at most $9$ questions.\nHacks:\n"+
		`To hack with the secret number $z$ ($1 \le z \le 99$) in the first line you should print a single number $1$ `+
		`and in the second line you should print a single number $z$.`, "$", "$$$")
	if got := Infer(p).Hidden; got == nil || got.Status != None {
		t.Errorf("got the hidden input %+v", got)
	}
}

func TestDoubtsNameTheirVariables(t *testing.T) {
	got := Infer(example{input: array + `It is guaranteed that $a$ has $n$ peaks or valleys.`, sample: "1|4"}.problem())
	want := []Doubt{{Text: "It is guaranteed that a has n peaks or valleys.", Variables: []string{"a", "n"}}}
	if diff := cmp.Diff(want, got.Doubts); diff != "" {
		t.Error(diff)
	}
}

func TestRussianStatementPointsToTheEnglishOne(t *testing.T) {
	p := example{input: `В первой строке записано целое число $n$ ($1 \le n \le 9$).`, sample: "3"}.problem()
	p.ID = problem.ID{Contest: 7, Index: "A"}
	if got := Infer(p); got.Status != Partial || !got.Doubts[len(got.Doubts)-1].IsAdvice ||
		!strings.Contains(strings.Join(got.Ignored, " "), "/7/problem/A?locale=en") {
		t.Errorf("got %s with %q", got.Status, got.Ignored)
	}
}
