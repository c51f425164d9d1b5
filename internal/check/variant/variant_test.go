package variant

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/program/lang"
	"cfabs/judge"
	"cfabs/problem"
)

func TestWhatADifferenceMeans(t *testing.T) {
	prints := func(text string) fake.Program { return func(string) judge.Result { return fake.Prints("%s", text) } }
	calls := 0
	unsteady := func(string) judge.Result {
		calls++
		return fake.Prints("%d", calls+10)
	}
	crashes := func(string) judge.Result { return fake.Ends(judge.RuntimeError) }
	for name, c := range map[string]struct {
		here, there fake.Program
		answer      string
		mode        problem.Mode
		want        judge.Verdict
	}{
		"none":                           {prints("1"), prints("1\n"), "", problem.Tokens, judge.Accepted},
		"against a known answer":         {prints("1"), prints("2"), "1", problem.Tokens, judge.WrongAnswer},
		"the variant is the right one":   {prints("1"), prints("2"), "2", problem.Tokens, judge.Accepted},
		"with no known answer":           {prints("1"), prints("2"), "", problem.Tokens, judge.Undecided},
		"where several are right":        {prints("1"), prints("2"), "", problem.MultipleAnswers, judge.Accepted},
		"another of several":             {prints("1"), prints("2"), "1", problem.MultipleAnswers, judge.Accepted},
		"a solution that never repeats":  {unsteady, prints("2"), "", problem.Tokens, judge.Accepted},
		"a crash":                        {prints("1"), crashes, "", problem.Tokens, judge.RuntimeError},
		"a crash that is there here too": {crashes, crashes, "", problem.Tokens, judge.Accepted},
	} {
		rules := judge.Rules{Limits: judge.Limits{Time: time.Second}, Comparison: problem.Comparison{Mode: c.mode}}
		plain := oracle.Oracle{Solution: oracle.Solution{Command: fake.Command("here"), Rules: rules}}
		if c.answer != "" {
			plain.Answerers = []oracle.Answerer{oracle.Stored(c.answer)}
		}
		fed := func(input string) judge.Result {
			if input != strings.ToUpper(input) {
				t.Errorf("%s: the variant got %q", name, input)
			}
			return c.there(input)
		}
		v := Variant{Build: built(lang.Program{Command: fake.Command("there")}), Feed: bytes.ToUpper, Means: Decides}
		o, _ := v.Oracle(plain)
		probe := trial.Probe{Input: trial.Opaque([]byte("input"), 1)}
		if got, err := o.Judge(t.Context(), fake.Machine{"here": c.here, "there": fed}, probe); got.Verdict != c.want {
			t.Errorf("%s: got %s, %v", name, got.Verdict, err)
		}
	}
}
