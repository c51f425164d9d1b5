package budget

import (
	"slices"
	"testing"

	"cfabs/problem"
)

func TestARejectionLengthensOnlyTheStagesThatItPointsTo(t *testing.T) {
	for verdict, want := range map[problem.SiteVerdict][]Stage{
		problem.WrongAnswer:      {Ladder, Grow, Loop, Rivals, Turned},
		problem.TimeExceeded:     {Uneven, Climb, Summit},
		problem.MemoryExceeded:   {Uneven, Climb, Summit},
		problem.RuntimeError:     {Uneven, Loop, VariantFirst, VariantSmall, VariantLarge},
		problem.CompilationError: nil,
	} {
		var longer []Stage
		for stage := range PastLarge + 1 {
			done := Done{Inputs: 1000, Work: stage.limit().work, Before: 2 * extrasUntil}
			if (Budget{Lead: LeadOf(verdict)}).Decide(stage, done) != (Budget{}).Decide(stage, done) {
				longer = append(longer, stage)
			}
		}
		if !slices.Equal(longer, want) {
			t.Errorf("%s lengthens %v, want %v", verdict, longer, want)
		}
	}
}
