package variant

import (
	"slices"
	"testing"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
)

func TestAVariantGetsTheInputsThatItWantsWithTheExtremesFirst(t *testing.T) {
	for want, v := range map[*[]string]Variant{
		{"sample", "extreme", "wide", "tame", "large extreme", "large"}: {Small: true, Large: true},
		{"sample", "large extreme", "large"}:                            {Large: true},
	} {
		plan := search.Plan{search.StageOf(budget.Ladder, search.List(
			search.Step{Phase: "large", Traits: trial.Traits{Large: true}},
			search.Step{Phase: "tame", Traits: trial.Traits{Size: spec.Size{Value: 5}}},
			search.Step{Phase: "wide"},
			search.Step{Phase: "extreme", Extreme: true},
			search.Step{Phase: "large extreme", Extreme: true, Traits: trial.Traits{Large: true}},
			search.Step{Phase: "only timed", Traits: trial.Traits{Large: true, RunOnly: true}},
		))}
		var got []string
		for _, stage := range v.shortForm(nil, []search.Step{{Phase: "sample"}}, plan) {
			for step := range stage.Steps() {
				got = append(got, step.Phase)
			}
		}
		if !slices.Equal(got, *want) {
			t.Errorf("got %q, want %q", got, *want)
		}
	}
}
