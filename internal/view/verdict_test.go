package view

import (
	"testing"

	"cfabs/problem"
)

func TestVerdictsReadAsOnTheSite(t *testing.T) {
	for want, s := range map[string]problem.Submission{
		"In queue":                       {},
		"Running on pretest 3":           {Verdict: problem.Testing, Testset: problem.Pretests, PassedTests: 2},
		"Pretests passed":                {Verdict: problem.OK, Testset: problem.Pretests},
		"Accepted":                       {Verdict: problem.OK, Testset: problem.Tests},
		"Time limit exceeded on test 12": {Verdict: problem.TimeExceeded, Testset: problem.Tests, PassedTests: 11},
		"Compilation error":              {Verdict: problem.CompilationError},
		"Hacked":                         {Verdict: problem.Hacked},
		"Partial result":                 {Verdict: problem.Partial},
		"Judgement failed":               {Verdict: "FAILED"},
		"Some new word":                  {Verdict: "SOME_NEW_WORD"},
	} {
		if got := Judged(s); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
