package review

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/strategy"
	"cfabs/internal/program/lang"
	"cfabs/judge"
)

const listSpec = "cases t 1..100\n  n 1..1000\n  a[n] -1e9..1e9\n"

func modelOf(t *testing.T, text string) inputs.Model {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.spec")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	model, err := inputs.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func textsOf(candidates []Candidate) []string {
	return lists.Map(candidates, func(c Candidate) string { return string(c.Text()) })
}

func TestCandidatesAreNewTinyCases(t *testing.T) {
	options := strategy.Options{Samples: [][]byte{[]byte("2\n1\n0\n2\n1 1\n")}}
	all := Candidates(t.Context(), modelOf(t, listSpec), options, [][]byte{[]byte("1 1 -1")})
	texts := textsOf(all)
	for i, c := range all {
		if !c.Valid() || c.Cases() != 1 || len(strings.Fields(texts[i])) > 1+mostValues || c.awkward > 0 ||
			slices.Index(texts, texts[i]) != i {
			t.Errorf("%q is no candidate", texts[i])
		}
	}
	for text, want := range map[string]bool{
		"1\n1\n0\n": false, "1\n2\n1 1\n": false, "1\n1\n-1\n": false, "1\n1\n1\n": true, "1\n1\n1000000000\n": true,
	} {
		if slices.Contains(texts, text) != want {
			t.Errorf("%q is among them: %t", text, !want)
		}
	}
}

func TestAProblemWithNoTinyInputGetsItsShortest(t *testing.T) {
	if all := Candidates(t.Context(), modelOf(t, "a[40] 10000..99999\n"), strategy.Options{}, nil); len(all) < 8 {
		t.Errorf("only %q", textsOf(all))
	}
}

func TestChoiceFindsWhatIsRare(t *testing.T) {
	all := Candidates(t.Context(), modelOf(t, listSpec), strategy.Options{}, nil)
	for name, mark := range map[string]func(*Run){
		"a branch":  func(run *Run) { run.Trace[2] = 1 },
		"an output": func(run *Run) { run.Output = []byte("-1") },
	} {
		for rare := 7; rare < len(all); rare += 97 {
			runs := lists.Map(all, func(c Candidate) Run {
				return Run{c, judge.Accepted, []byte("5"), lang.Trace{1: 1}}
			})
			mark(&runs[rare])
			runs[rare-1].Verdict, runs[rare-1].Trace = judge.RuntimeError, lang.Trace{3: 1}
			chosen := textsOf(Choose(runs, 8))
			if texts := textsOf(all); !slices.Contains(chosen, texts[rare]) || slices.Contains(chosen, texts[rare-1]) {
				t.Errorf("with %s on %q, it chose %q", name, all[rare].Text(), chosen)
			}
			if failure := ShortestFailure(runs); failure.Input != all[rare-1].Input {
				t.Errorf("the failure is %q", failure.Text())
			}
		}
	}
}

func TestChoiceNeedsNoRun(t *testing.T) {
	all := Candidates(t.Context(), modelOf(t, listSpec), strategy.Options{}, nil)
	runs := lists.Map(all, func(c Candidate) Run { return Run{Candidate: c} })
	chosen := textsOf(Choose(runs, 8))
	isSingle := func(text string) bool { return strings.HasPrefix(text, "1\n1\n") }
	if len(chosen) != 8 || !slices.ContainsFunc(chosen, isSingle) || ShortestFailure(runs) != nil ||
		!slices.Equal(chosen, textsOf(Choose(runs, 8))) {
		t.Errorf("it chose %q", chosen)
	}
}

func TestTreesHangFromTheirRoot(t *testing.T) {
	for _, row := range [][3]string{
		{"n 1..9\ntree n, w 1..9\n", "4 3 1 9 4 3 9 1 2 9", "&{1 [{2 []} {3 [{4 []}]}]}"},
		{"n 2..9\np[2..n] 1..i-1\n", "3 1 2", "&{1 [{2 [{3 []}]}]}"},
		{"n 2..9\np[2..n] 1..n tree\n", "3 3 1", "&{1 [{3 [{2 []}]}]}"},
		{"n 2..9\np[n-1] 0..n-1 tree\n", "3 0 0", "&{0 [{1 []} {2 []}]}"},
		{"n 2..9\na[n] 1..n\n", "3 1 1 2", "<nil>"},
	} {
		input, err := modelOf(t, row[0]).Spec.Read([]byte(row[1]))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(TreeOf(input)); got != row[2] {
			t.Errorf("%q gives %s, want %s", row[1], got, row[2])
		}
	}
}
