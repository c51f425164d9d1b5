package inputs

import (
	"slices"
	"strings"
	"testing"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/infer/outputspec"
	"cfabs/internal/spec/spectest"
	"cfabs/problem"
)

func TestDraftGivesAnExampleToAConstraintButNotToAdvice(t *testing.T) {
	const text = "n 1..9\n"
	m := Model{Result: inputspec.Result{Text: text, Spec: spectest.Parse(t, text), Doubts: []inputspec.Doubt{
		{Text: "n is lucky."}, {Text: "Fetch it again.", IsAdvice: true},
	}}}
	const want = text + "# Not in the spec: n is lucky.\n# require n % 2 == 0  # only an example\n# Fetch it again.\n"
	if got := m.Draft(problem.ID{Contest: 7, Index: "A"}); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestASavedDoubtStaysUntilItIsDeleted(t *testing.T) {
	const text = "n 1..9\n"
	long := strings.Repeat("The number is lucky. ", 9) + "Really."
	inferred := Model{Result: inputspec.Result{
		Text: text, Spec: spectest.Parse(t, text), FromSamples: true,
		Ignored: []string{long}, Doubts: []inputspec.Doubt{{Text: long}},
	}}
	for saved, want := range map[string][]string{
		inferred.Draft(problem.ID{Contest: 7, Index: "A"}):                                       {long},
		"# 7A: partial; it reads the samples, but leaves out this:\n# - n is\n#   odd.\n" + text: {"n is odd."},
		"# 7A: partial; it reads the samples, but leaves out this:\n" + text:                     nil,
		"# My notes\n# - n is small\n" + text:                                                    nil,
	} {
		read := inputspec.Result{Status: inputspec.Exact, Text: saved, Spec: inferred.Spec}
		written := fromSpec(Model{Result: read, Basis: Written, Path: "a"})
		got := written.WithDoubts(func() Model { return inferred })
		if !slices.Equal(got.Unchecked(), want) || got.FromSamples != slices.Contains(want, long) {
			t.Errorf("%s: got %q, from samples %t", saved, got.Unchecked(), got.FromSamples)
		}
	}
}

func TestASavedOutputSpecKeepsItsDoubt(t *testing.T) {
	for status, want := range map[inputspec.Status]int{inputspec.Exact: 0, inputspec.Partial: 1, inputspec.None: 1} {
		saved := Output{Result: outputspec.Result{Status: status, Text: "x int\n", Doubt: "Who knows."}}.Draft()
		if len(doubtsIn(saved)) != want {
			t.Errorf("%s: got\n%s", status, saved)
		}
	}
}
