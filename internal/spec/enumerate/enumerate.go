// Package enumerate lists every legal case up to a tiny size.
//
// A walk over the spec takes the least value at every choice. The next walk repeats the choices of
// the one before, up to the last that has a further value.
package enumerate

import (
	"context"

	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Tiny limits an enumeration. A variable whose least value is beyond its limit gets that many from its least.
type Tiny struct{ Length, Value int64 }

// Survey is what an enumeration holds.
type Survey struct {
	Tiny
	Count int
	// Complete is set when no legal case within the limits is left out.
	Complete bool
	// Description completes "all 1,364 inputs with ...", as "n ≤ 5 and a_i ≤ 4" does. It is empty
	// when the limits rule out no legal case.
	Description string
}

// stepsPerCase bounds the work for each case that may be counted, which matters where most walks fail.
const stepsPerCase = 200

// Count surveys the cases within the limits, and stops at most.
func Count(ctx context.Context, p *plan.Plan, tiny Tiny, most int) Survey {
	w := newWalker(p, tiny)
	w.stepsLeft = stepsPerCase*most + 100_000
	survey := Survey{Tiny: tiny}
	found := w.next(ctx)
	for ; found && survey.Count < most; found = w.next(ctx) {
		survey.Count++
	}
	survey.Complete, survey.Description = !found && w.finished, w.limits.describe()
	return survey
}

// Widest raises the two limits in turn for as long as the enumeration stays complete.
func Widest(ctx context.Context, p *plan.Plan, most int) Survey {
	best := Count(ctx, p, Tiny{1, 1}, most)
	var tiny Tiny
	for rising := []*int64{&tiny.Value, &tiny.Length}; best.Complete && best.Description != "" && len(rising) > 0; {
		limit := rising[0]
		rising, tiny = rising[1:], best.Tiny
		*limit = raised(*limit)
		next := Count(ctx, p, tiny, most)
		// A low limit that adds no case may yet do so when it is higher.
		const patience = 12
		if next.Complete && (next.Count > best.Count || *limit <= patience) {
			best, rising = next, append(rising, limit)
		}
	}
	return best
}

// raised goes by ones up to 12, and then through round numbers.
func raised(limit int64) int64 {
	if limit < 12 {
		return limit + 1
	}
	for scale := int64(1); ; scale *= 10 {
		for _, round := range [...]int64{15, 20, 30, 50, 70, 100} {
			if round*scale > limit {
				return round * scale
			}
		}
	}
}

// Cases hands out the cases that a survey counted.
type Cases struct {
	walker  *walker
	left    int
	pending []*model.Input
}

// NewCases starts at the first.
func NewCases(p *plan.Plan, survey Survey) *Cases {
	return &Cases{walker: newWalker(p, survey.Tiny), left: survey.Count}
}

// Next packs up to so many cases into an input. It is nil at the end.
func (c *Cases) Next(cases int) *model.Input {
	cases = max(cases, 1)
	if c.walker.Spec.Cases == nil {
		cases = 1
	}
	// The survey has bounded this work.
	for ; len(c.pending) < cases && c.left > 0 && c.walker.next(context.Background()); c.left-- {
		c.pending = append(c.pending, c.walker.input())
	}
	if len(c.pending) == 0 {
		return nil
	}
	packed, used := edit.Pack(c.pending[:min(cases, len(c.pending))])
	c.pending = c.pending[used:]
	return packed
}
