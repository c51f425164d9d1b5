package oracle

import (
	"strings"
	"testing"

	"cfabs/internal/dev/fake"
	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
	"cfabs/judge"
	"cfabs/problem"
)

func TestTheOutputSpecRefutesOnlyWhatMustBeWrong(t *testing.T) {
	input, err := spec.Parse(fake.SumsSpec)
	if err != nil {
		t.Fatal(err)
	}
	output, err := outputs.Parse("either\n  \"-1\" same\nor\n  k 1..n same\n  b[k] 1..n distinct\n", input)
	if err != nil {
		t.Fatal(err)
	}
	const answer = "-1\n2\n1 2\n"
	for name, c := range map[string]struct {
		output, answer string
		partial        bool
		want           judge.Verdict
		message        string
	}{
		"another witness":   {"-1\n2\n3 1\n", answer, false, judge.Undecided, "agrees with the answer on"},
		"other line breaks": {"-1 2 1\n2", answer, false, judge.Accepted, ""},
		"another optimum": {"-1\n1\n3\n", answer, false, judge.WrongAnswer,
			"case 2, line 2, token 1: expected 2"},
		"another verdict":         {"-1\n-1\n", answer, false, judge.WrongAnswer, "case 2"},
		"a repeat":                {"-1\n2\n1 1\n", answer, false, judge.WrongAnswer, "repeats"},
		"a range, with no answer": {"-1\n2\n1 4\n", "", false, judge.WrongAnswer, "from 1 to 3"},
		"a fit, with no answer":   {"-1\n2\n1 3\n", "", false, judge.Accepted, ""},
		"a partial spec":          {"-1\n2\n1 4\n", answer, true, judge.Undecided, `expected "`},
		"an answer that it fails": {"-1\n2\n1 4\n", "-1\n2\n1 5\n", false, judge.Undecided, `expected "`},
		"no output":               {"", "", true, judge.WrongAnswer, "empty"},
	} {
		s := testSolution()
		s.Rules.Comparison.Mode, s.AlwaysPrints = problem.MultipleAnswers, true
		s.Format = func() *Format { return &Format{input, output, !c.partial} }
		known := Answer{Text: []byte(c.answer), Standing: map[bool]Standing{true: Answered}[c.answer != ""]}
		q := Question{Text: []byte("2\n1\n5\n3\n1 2 3\n")}
		got, err := s.Assess(t.Context(), fake.Machine{}, q, fake.Prints("%s", c.output), known)
		if err != nil || got.Verdict != c.want || !strings.Contains(got.Message, c.message) {
			t.Errorf("%s: got %s, %q, %v", name, got.Verdict, got.Message, err)
		}
		if got.NamedCase == 2 && string(got.Case.Input) != "3\n1 2 3\n" {
			t.Errorf("%s: the case is %+v", name, got.Case)
		}
	}
}
