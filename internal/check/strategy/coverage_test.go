package strategy

import (
	"slices"
	"strings"
	"testing"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/spectest"
)

func TestASecondSizeThatStaysSmallIsAGap(t *testing.T) {
	s := spectest.Parse(t, "n 1..900, m 1..900, h 0..23;a[n] 1..9;b[m] 1..9")
	input, err := s.Read([]byte("900 7 23" + strings.Repeat(" 1", 907)))
	if err != nil {
		t.Fatal(err)
	}
	plan := NewSource(s, false).Plan(Options{})
	plan.Watch(trial.Finding{Probe: trial.Probe{Input: input}})
	want := []result.Diagnostic{result.Tell(result.SmallInputs{Reached: result.Bound{Name: "m", Value: 7}})}
	if got := plan.Gaps(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestANumberThatIsNoSizeIsNotMeasured(t *testing.T) {
	input, err := spectest.Parse(t, "h 0..23").Read([]byte("23"))
	if err != nil || trial.Measure(input) != (result.Bound{}) {
		t.Errorf("got %v, %v", trial.Measure(input), err)
	}
}
