package known

import (
	"testing"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/strategy"
	"cfabs/solution"
)

// Each shape is there for a fault of its own.
func TestAllTheLargeInputsOf2195DRun(t *testing.T) {
	stages := planted{}.Plan(strategy.Options{}).Stages
	for _, stage := range stages[:len(stages)-1] {
		large, all := 0, 0
		for step := range stage.Steps() {
			if all++; step.Large {
				large++
			}
		}
		if large == solution.LargeShapes && all == large && stage.Kind == budget.Large {
			return
		}
	}
	t.Error("no stage has all the large inputs and nothing else")
}

func TestTheShownSpecOf2195DReadsItsSample(t *testing.T) {
	p := solution.Problem()
	if _, err := Of(p.ID).Model(p).Spec.Read([]byte(p.Samples[0].Input)); err != nil {
		t.Error(err)
	}
}
