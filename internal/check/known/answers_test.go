package known

import (
	"testing"
	"time"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/solution"
)

const (
	plantedInput  = "1\n2\n420 -69\n"
	plantedAnswer = "-69 420\n"
)

func testSolution() oracle.Solution {
	rules := judge.Rules{Limits: judge.Limits{Time: time.Second}, Comparison: solution.Problem().Comparison}
	return oracle.Solution{Command: fake.Command("a"), Rules: rules}
}

func always(run judge.Result) fake.Program { return func(string) judge.Result { return run } }

func TestPlantedHoldsTheReferenceToTheChecker(t *testing.T) {
	for answer, wantErr := range map[string]bool{plantedAnswer: false, "1 2\n": true} {
		s := testSolution()
		reference := &oracle.Reference{Program: lang.Program{Command: fake.Command("ref")}, Path: "ref", Rules: s.Rules}
		o := oracle.Oracle{Solution: s, Answerers: planted{}.Answerers([]*oracle.Reference{reference}, s)}
		machine := fake.Machine{"a": always(fake.Prints(plantedAnswer)), "ref": always(fake.Prints("%s", answer))}
		got, err := o.Judge(t.Context(), machine, trial.Probe{Input: trial.Opaque([]byte(plantedInput), 1)})
		if (err != nil) != wantErr || err == nil && !got.Verified {
			t.Errorf("with a reference that prints %q: got %+v, %v", answer, got, err)
		}
	}
}

func TestPlantedJudgesTheUsersTests(t *testing.T) {
	for name, c := range map[string]struct {
		input, answer, output string
		want                  judge.Verdict
		cause                 result.Cause
	}{
		"a right answer":           {plantedInput, plantedAnswer, plantedAnswer, judge.Accepted, nil},
		"no answer":                {plantedInput, "", plantedAnswer, judge.Accepted, nil},
		"a wrong output":           {plantedInput, "", "1 2\n", judge.WrongAnswer, nil},
		"both wrong alike":         {plantedInput, "1 2\n", "1 2\n", judge.WrongAnswer, nil},
		"only the answer is wrong": {plantedInput, "1 2\n", plantedAnswer, judge.Undecided, result.WrongStoredAnswer{}},
		"an illegal input":         {"1\n3\n1 1 2\n", "", "0 0 0\n", judge.Undecided, result.IllegalInput{}},
	} {
		test := judge.Test{Input: []byte(c.input), Answer: []byte(c.answer), HasAnswer: c.answer != ""}
		machine := fake.Machine{"a": always(fake.Prints("%s", c.output))}
		got, err := judgeOwn(t.Context(), machine, testSolution(), test)
		if err != nil || got.Verdict != c.want || !fake.Explains(got.Causes, c.cause) {
			t.Errorf("%s: got %s, %q, %v", name, got.Verdict, got.Message, err)
		}
	}
}
