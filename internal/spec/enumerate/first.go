package enumerate

import (
	"context"

	"cfabs/internal/spec/plan"
)

// Narrowest raises the two limits in turn until they hold so many cases, and surveys only the first that many. The
// survey has fewer where the spec has no more, or where they are too rare to be found.
func Narrowest(ctx context.Context, p *plan.Plan, count int) Survey {
	// Beyond this, more cases are not worth the wait.
	const highest = 1 << 20
	var best Survey
	for tiny := (Tiny{1, 1}); tiny.Value < highest; {
		next := Count(ctx, p, tiny, count)
		if next.Count >= best.Count {
			best = next
		}
		if !next.Complete || next.Count == count || next.Description == "" {
			break
		}
		// A table is easiest to read where it is square, so the steps grow only late.
		if tiny.Value > tiny.Length {
			tiny.Length = tiny.Value
		} else {
			tiny.Value += 1 + tiny.Value/32
		}
	}
	return best
}
