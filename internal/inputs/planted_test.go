package inputs

import (
	"testing"

	"cfabs/internal/strategy"
	"cfabs/solution"
)

// A stage ends when its time is up, so small inputs in the same one could keep a slow solution from the large ones.
func TestTheLargeInputsOf2195DShareTheirTimeWithNoOthers(t *testing.T) {
	stages := Planted().Source().Plan(strategy.Options{}).Stages
	for _, stage := range stages[:len(stages)-1] {
		large, all := 0, 0
		for step := range stage.Steps() {
			if all++; step.Large {
				large++
			}
		}
		if large == solution.LargeShapes && all == large {
			return
		}
	}
	t.Error("no stage has all the large inputs and nothing else")
}
