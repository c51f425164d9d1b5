package rival

import (
	"context"

	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
)

// Witness is an output that the checker accepts for a tiny input of one case; nil if none is found.
func (s *Search) Witness(ctx context.Context, runner trial.Runner, input *spec.Input) []byte {
	text := input.Text()
	if !s.isTrusted || input.Cases() > 1 || len(text) > longestCase {
		return nil
	}
	// To claim that there is no answer makes every answer a rival.
	c := &contest{in: input, entry: entry{string(text), "\n"}, claim: outputs.Claim{Refusals: 1}}
	// Most are found among the first few.
	const firstShare = 40
	for _, most := range []int{s.Checker.allowance() / firstShare, s.Checker.allowance() / leastShare} {
		if s.hold(ctx, runner, []*contest{c}, 0, most); c.witness != nil {
			return []byte(c.witness.answer)
		} else if c.complete {
			break
		}
	}
	return nil
}
