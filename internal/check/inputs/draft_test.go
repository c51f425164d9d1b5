package inputs

import (
	"strings"
	"testing"

	"cfabs/internal/infer/inputspec"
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
