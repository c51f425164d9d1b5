package generate_test

import (
	"errors"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/compile"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/spec/spectest"
)

// FuzzParse also drives whatever parses through generation and shrinking.
func FuzzParse(f *testing.F) {
	for _, text := range spectest.Examples() {
		f.Add(text, uint64(1))
	}
	f.Add("a[3] -9..-1\ngraph sum(a) 0 directed acyclic", uint64(1))
	f.Add("k 1..5\nv 0..k%2 odd\nrepeat k/v\n blank\ns[k/v] \"()\" balanced", uint64(1))
	f.Fuzz(exerciseSpec)
}

func exerciseSpec(t *testing.T, text string, seed uint64) {
	s, err := spec.Parse(text)
	if err != nil {
		if placed, ok := errors.AsType[*spec.Error](err); !ok || placed.Line < 1 || placed.Column < 1 {
			t.Fatalf("an error without a place: %v", err)
		}
		return
	}
	// Parse has been through both steps.
	checked, _ := compile.Spec(s.Tree())
	planned, _ := plan.New(checked)
	made, err := generate.Quickly(planned, seed, spec.Size{Length: 4, Cases: 2})
	if err != nil || made.Size() > 1000 {
		return
	}
	input, err := s.Read(made.Text())
	if err != nil {
		// Branches that begin alike may be read back as another branch.
		if !strings.Contains(text, "either") {
			t.Fatalf("generated\n%s: %v", made.Text(), err)
		}
		return
	}
	verdicts := draw.NewRandom(seed)
	shrink.Minimize(t.Context(), input, 20, func(candidate shrink.Input) bool {
		if !candidate.Valid() {
			t.Fatalf("an invalid candidate:\n%s", candidate.Text())
		}
		return verdicts.OneIn(4)
	})
}
