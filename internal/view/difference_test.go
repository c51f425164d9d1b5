package view

import (
	"strings"
	"testing"

	"cfabs/internal/result"
	"cfabs/judge"
)

func TestADifferenceFitsALine(t *testing.T) {
	printed := func(output string) result.Outcome {
		return result.Outcome{Output: []byte(output), Verdict: judge.Undecided}
	}
	long, input := strings.Repeat("7 ", 50), []byte("2\n1 1\n")
	for want, d := range map[string]result.Difference{
		"before runtime error, now 5, on 2 / 1 1": {
			Input: input, Before: result.Outcome{Verdict: judge.RuntimeError}, Now: printed("5\n"),
		},
		"before …1 7 7 7 7 7 …, now …2, on found-1.in": {
			Input: input, Path: "found-1.in", Before: printed(long + "1 " + long), Now: printed(long + "2"),
		},
		"before nothing, now 2 1 (both may be right), on n = 2": {
			Values: []result.Value{{Name: "n", Text: "2"}}, Before: printed(""), Now: printed("2\n1\n"), Several: true,
		},
	} {
		got := Sentence(result.Subject{}, result.Tell(result.Compared{Difference: &d}))
		if got != "Changed since submit: "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
