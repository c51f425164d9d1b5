package oracle

import (
	"strings"
	"testing"

	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

func TestLeak(t *testing.T) {
	tenCases := "10\n1\n7\n" + strings.Repeat("1\n1\n", 9)
	for name, c := range map[string]struct {
		program fake.Program
		input   string
		applies bool
		// cause is that of the wrong answer; nil for a pass.
		cause result.Cause
	}{
		"a right solution":       {fake.Sum, "2\n1\n7\n1\n2\n", true, nil},
		"few cases run alone":    {fake.SumWithLeak, "2\n1\n7\n1\n2\n", true, result.DiffersAlone{}},
		"the reverse order":      {fake.SumWithLeak, "2\n1\n2\n1\n7\n", true, result.DiffersReversed{}},
		"many cases":             {fake.SumWithLeak, tenCases, true, result.DiffersReversed{}},
		"cases that may depend":  {fake.SumWithLeak, "2\n1\n7\n1\n2\n", false, nil},
		"one case shows nothing": {fake.SumWithLeak, "1\n1\n7\n", true, nil},
	} {
		leak := Leak{
			Read: readSums, Cases: func() Independence { return map[bool]Independence{true: Independent}[c.applies] },
		}
		o, machine := Oracle{Solution: testSolution(), Checks: []Check{leak}}, fake.Machine{"a": c.program}
		got, err := rule(t, o, machine, trial.Probe{Input: parseSums([]byte(c.input))})
		if err != nil || got.Verdict.Failed() != (c.cause != nil) || !fake.Explains(got.Causes, c.cause) {
			t.Errorf("%s: got %s, %q, %v", name, got.Verdict, got.Message, err)
		}
	}
}

func TestOrientShowsTheOrderThatFails(t *testing.T) {
	leak := Leak{Read: readSums, Cases: func() Independence { return Independent }}
	o, machine := Oracle{Solution: testSolution(), Checks: []Check{leak}}, fake.Machine{"a": fake.SumWithLeak}
	found := trial.Finding{Probe: trial.Probe{Input: parseSums([]byte("2\n1\n2\n1\n7\n"))}}
	found.Ruling, _ = rule(t, o, machine, found.Probe)
	if got := leak.Orient(t.Context(), machine, o, found); string(got.Input.Text()) != "2\n1\n7\n1\n2\n" {
		t.Errorf("got %q", got.Input.Text())
	}
}

func TestCasesStandAlone(t *testing.T) {
	numbered := func(input string) (run judge.Result) {
		for i := range fake.Arrays(input) {
			run.Output = append(run.Output, fake.Prints("Case %d\n", i+1).Output...)
		}
		return run
	}
	for name, c := range map[string]struct {
		program fake.Program
		sample  problem.Sample
		mode    problem.Mode
		want    Independence
	}{
		"plain answers":     {fake.Sum, fake.Sums().Samples[0], problem.Tokens, Independent},
		"several are right": {fake.Sum, fake.Sums().Samples[0], problem.MultipleAnswers, Dependent},
		"numbered answers": {
			numbered, problem.Sample{Input: "2\n1\n1\n1\n1\n", Output: "Case 1\nCase 2\n"}, problem.Tokens, Dependent,
		},
		"one numbered answer": {
			numbered, problem.Sample{Input: "1\n1\n1\n", Output: "Case 1\n"}, problem.Tokens, Dependent,
		},
	} {
		s := testSolution()
		s.Rules.Comparison.Mode = c.mode
		machine := fake.Machine{"a": c.program}
		if CasesStandAlone(t.Context(), machine, s, []problem.Sample{c.sample}, parseSums) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}

func TestLeakAccusesOnlyWhatItHasShown(t *testing.T) {
	runs := 0
	random := func(input string) judge.Result {
		runs++
		return fake.Prints("%s%d\n", fake.Sum(input).Output, runs)
	}
	crashesReversed := func(input string) judge.Result {
		if arrays := fake.Arrays(input); len(arrays) == 2 && arrays[0][0] == 2 {
			return fake.Ends(judge.RuntimeError)
		}
		return fake.Sum(input)
	}
	for name, c := range map[string]struct {
		program fake.Program
		cases   Independence
		want    judge.Verdict
		cause   result.Cause
	}{
		"a random output":              {random, Independent, judge.Undecided, result.Unsteady{}},
		"cases that are not known":     {fake.SumWithLeak, Unproven, judge.Undecided, result.Unproven{}},
		"a crash in the reverse order": {crashesReversed, Independent, judge.RuntimeError, nil},
	} {
		leak := Leak{Read: readSums, Cases: func() Independence { return c.cases }}
		o := Oracle{Solution: testSolution(), Checks: []Check{leak}}
		got, err := rule(t, o, fake.Machine{"a": c.program}, trial.Probe{Input: parseSums([]byte("2\n1\n7\n1\n2\n"))})
		if err != nil || got.Verdict != c.want || !fake.Explains(got.Causes, c.cause) {
			t.Errorf("%s: got %s, %q, %v", name, got.Verdict, got.Message, err)
		}
	}
}
