package diagnose

import (
	"slices"
	"testing"
	"time"

	"cfabs/internal/stress"
)

func TestSanitizersGetSmallAndLargeInputsByTurns(t *testing.T) {
	large := stress.Traits{Large: true}
	plan := stress.Plan{{Time: time.Second, Strategies: []stress.Strategy{stress.List(
		stress.Step{Phase: "small"},
		stress.Step{Phase: "large", Traits: large},
		stress.Step{Phase: "only timed", Traits: stress.Traits{Large: true, RunOnly: true}},
	)}}}
	var got [][]string
	for _, strategy := range shortForm([]stress.Step{{Phase: "sample"}}, plan)[0].Strategies {
		var phases []string
		for step, ok := strategy.Next(); ok; step, ok = strategy.Next() {
			phases = append(phases, step.Phase)
		}
		got = append(got, phases)
	}
	if want := [][]string{{"sample", "small"}, {"large"}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}
