package view

import (
	"strings"
	"testing"

	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

func TestNextStepsFollowTheRemedy(t *testing.T) {
	undecided := func(remedy result.Remedy, generated *result.Generated) []result.Row {
		return []result.Row{{
			Name: "my.in", Result: judge.Result{Verdict: judge.Undecided}, Remedy: remedy, Generated: generated,
		}}
	}
	for _, c := range []struct {
		mode problem.Mode
		rows []result.Row
		want string
	}{
		{problem.Tokens, nil, "review 9A a.py; new brute 9A a.py"},
		{problem.MultipleAnswers, nil, "review 9A a.py; new checker 9A a.py"},
		{problem.Tokens, []result.Row{{Result: judge.Result{Verdict: judge.TimeLimit}}}, ""},
		{problem.Tokens, undecided(result.MendLine, nil), ""},
		{problem.Tokens, undecided(result.WriteSpec, &result.Generated{}), "review 9A a.py; new validator 9A a.py"},
		{problem.Interactive, undecided(result.WriteSpec, &result.Generated{}), "spec 9A a.py --save"},
		{problem.Interactive, undecided(result.WriteBrute, nil), ""},
		{problem.Interactive, undecided(result.WriteInteractor, nil), "new interactor 9A a.py"},
		{problem.Tokens, undecided(result.WriteAnswer, nil), "add 9A a.py --input my.in --accept"},
		{problem.Tokens, undecided(result.WriteGenerator, nil), "new gen 9A a.py"},
		{problem.Tokens, undecided(result.CheckAgain, nil), "check 9A a.py"},
	} {
		report := &result.Report{Subject: result.Subject{Source: "a.py", Searching: true}, Rows: c.rows}
		report.Problem.ID, report.Problem.Comparison.Mode = problem.ID{Contest: 9, Index: "A"}, c.mode
		steps := lists.Map(NextSteps(report), func(a Action) string { return strings.Join(a.Args, " ") })
		if got := strings.Join(steps, "; "); got != c.want {
			t.Errorf("%s, %v: got %q, want %q", c.mode, c.rows, got, c.want)
		}
	}
}
