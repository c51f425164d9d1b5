package mutate_test

import (
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func TestStretchedInputsAreLegalAndLonger(t *testing.T) {
	stretched := 0
	for name, text := range spectest.Examples() {
		s := spectest.Parse(t, spectest.Smaller(text))
		input := spectest.Generate(t, s, 1, spec.Size{Length: 4, Value: 9, Cases: 1})
		for seed := range uint64(12) {
			longer := input.Stretch(seed)
			if longer == nil {
				continue
			}
			if _, err := s.Read(longer.Text()); err != nil || longer.Model().Size() <= input.Model().Size() {
				t.Fatalf("%s: %q became %q: %v", name, input.Text(), longer.Text(), err)
			}
			input = longer
			stretched++
		}
	}
	if stretched < 4*len(spectest.Examples()) {
		t.Errorf("only %d inputs were stretched", stretched)
	}
}
