package oracle

import (
	"strings"
	"testing"

	"cfabs/internal/fake"
	"cfabs/internal/stress"
	"cfabs/judge"
)

const (
	plantedInput  = "1\n2\n420 -69\n"
	plantedAnswer = "-69 420\n"
)

func TestPlantedHoldsTheReferenceToTheChecker(t *testing.T) {
	for answer, wantErr := range map[string]bool{plantedAnswer: false, "1 2\n": true} {
		o := Oracle{Solution: testSolution(), Answerers: []Answerer{Planted{[]*Reference{testReference(nil)}}}}
		machine := fake.Machine{"a": always(fake.Prints(plantedAnswer)), "ref": always(fake.Prints("%s", answer))}
		got, err := rule(t, o, machine, stress.Probe{Input: stress.Opaque([]byte(plantedInput), 1)})
		if (err != nil) != wantErr || err == nil && !got.Verified {
			t.Errorf("with a reference that prints %q: got %+v, %v", answer, got, err)
		}
	}
}

func TestPlantedJudgesTheUsersTests(t *testing.T) {
	for name, c := range map[string]struct {
		input, answer, output string
		want                  judge.Verdict
		message               string
	}{
		"a right answer":           {plantedInput, plantedAnswer, plantedAnswer, judge.Accepted, ""},
		"no answer":                {plantedInput, "", plantedAnswer, judge.Accepted, ""},
		"a wrong output":           {plantedInput, "", "1 2\n", judge.WrongAnswer, "expected"},
		"both wrong alike":         {plantedInput, "1 2\n", "1 2\n", judge.WrongAnswer, "expected"},
		"only the answer is wrong": {plantedInput, "1 2\n", plantedAnswer, judge.Undecided, "delete the answer"},
		"an illegal input":         {"1\n3\n1 1 2\n", "", "0 0 0\n", judge.Undecided, "no valid input"},
	} {
		test := judge.Test{Input: []byte(c.input), Answer: []byte(c.answer), HasAnswer: c.answer != ""}
		machine := fake.Machine{"a": always(fake.Prints("%s", c.output))}
		got, err := Planted{}.JudgeOwn(t.Context(), machine, testSolution(), test)
		if err != nil || got.Verdict != c.want || !strings.Contains(got.Message, c.message) {
			t.Errorf("%s: got %s, %q, %v", name, got.Verdict, got.Message, err)
		}
	}
}
