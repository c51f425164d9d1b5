package main

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cfabs/fetch"
	"cfabs/internal/base/lists"
	"cfabs/internal/dev/testenv"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec"
	"cfabs/problem"
)

// The largest inputs take megabytes each, and all of them take minutes.
var largestEvery = flag.Int("largest-every", 30, "generate the largest input of every `N`th spec")

func TestCorpus(t *testing.T) {
	entries, err := measure(testenv.Corpus(t), tuning)
	if err != nil {
		t.Fatal(err)
	}
	t.Run("floors", func(t *testing.T) { checkFloors(t, entries) })
	t.Run("no rule panics", func(t *testing.T) {
		for _, e := range entries {
			if strings.Contains(strings.Join(e.result.Ignored, " "), "a bug in cfabs") {
				t.Errorf("%s: %s", e.id, e.result.Ignored)
			}
		}
	})
	t.Run("a promise in the Output section", func(t *testing.T) {
		others, _ := measure(testenv.Corpus(t), fresh)
		at := slices.IndexFunc(others, func(e entry) bool { return e.id == "1692C" })
		if at < 0 || others[at].result.Status != inputspec.Partial {
			t.Error("1692C must be partial")
		}
	})
	t.Run("audit", func(t *testing.T) {
		var first, second strings.Builder
		for _, out := range []*strings.Builder{&first, &second} {
			if err := (audit{recent, inputspec.Exact, false, 5, 3}).print(out, entries); err != nil {
				t.Fatal(err)
			}
		}
		if first.String() != second.String() || strings.Count(first.String(), "--- spec\n") != 5 {
			t.Errorf("one seed must draw the same 5 specs, got:\n%s", first.String())
		}
	})
	t.Run("generation", func(t *testing.T) {
		for i, e := range entries {
			if e.result.Spec != nil {
				t.Run(e.id, func(t *testing.T) {
					t.Parallel()
					checkGeneration(t, e, i%*largestEvery == 0)
				})
			}
		}
	})
}

// checkGeneration has a spec read its samples, and its own small and largest inputs from their text.
func checkGeneration(t *testing.T, e entry, withLargest bool) {
	var inputs [][]byte
	for _, sample := range e.problem.Samples {
		inputs = append(inputs, []byte(sample.Input))
	}
	seed := uint64(len(e.problem.Title)) // so that the corpus as a whole meets every style
	shapes := []spec.Size{{Length: 1, Cases: 1}, {Length: 5, Value: 5, Cases: 3}, {Length: 100, Cases: 2}}
	if withLargest {
		shapes = append(shapes, spec.Size{Cases: 1, Style: spec.StyleOf(seed)})
	}
	for _, shape := range shapes {
		input, err := e.result.Spec.Generate(seed, shape)
		if err != nil {
			t.Errorf("%+v: %v\n%s", shape, err, e.result.Text)
			continue
		}
		inputs = append(inputs, input.Text())
	}
	// A search goes on without an aimed input that cannot be made, but none may be illegal or panic.
	if input, err := e.result.Spec.WithDivisors(t.Context(), seed, spec.Size{Length: 100, Cases: 3}); err == nil {
		inputs = append(inputs, input.Text())
	}
	for _, input := range inputs {
		if _, err := e.result.Spec.Read(input); err != nil {
			t.Errorf("%v\n%s", err, e.result.Text)
		}
	}
}

// The Input section of 2195D is a plain array; its real guarantee is in the story.
func TestBuiltInProblemIsPartial(t *testing.T) {
	pages, err := filepath.Glob(filepath.Join(testenv.Corpus(t), "pages", "*2195*D*.html"))
	if err != nil || len(pages) == 0 {
		t.Fatalf("no page of 2195D: %v", err)
	}
	page, err := os.Open(pages[0])
	if err != nil {
		t.Fatal(err)
	}
	defer page.Close()
	problems, err := fetch.ParsePage(page)
	if err != nil {
		t.Fatal(err)
	}
	got := inputspec.Infer(problems[0])
	isGuarantee := func(sentence string) bool { return strings.Contains(sentence, "guaranteed") }
	if got.Status != inputspec.Partial || got.FromSamples || !slices.ContainsFunc(got.Ignored, isGuarantee) {
		t.Errorf("got %s, ignored %q:\n%s", got.Status, got.Ignored, got.Text)
	}
}

// checkFloors notices a change that loses real statements. Raise a floor when its count rises.
func checkFloors(t *testing.T, entries []entry) {
	comparedAs := func(mode problem.Mode) func(entry) bool {
		return func(e entry) bool { return e.problem.Comparison.Mode == mode }
	}
	for _, floor := range []struct {
		name   string
		least  int
		counts func(entry) bool
	}{
		{"exact input specs", 3803, func(e entry) bool { return e.result.Status == inputspec.Exact }},
		{"recent exact ones", 1206, func(e entry) bool {
			return e.result.Status == inputspec.Exact && e.era == recent
		}},
		{"exact output specs", 928, func(e entry) bool {
			return e.hasSeveralAnswers() && e.output.Status == inputspec.Exact
		}},
		{"problems with several answers", 1135, entry.hasSeveralAnswers},
		{"problems with a tolerance", 154, comparedAs(problem.Float)},
		{"problems in any case", 242, comparedAs(problem.AnyCase)},
	} {
		if got := len(lists.Filter(entries, floor.counts)); got < floor.least {
			t.Errorf("%d %s, want at least %d", got, floor.name, floor.least)
		}
	}
}
