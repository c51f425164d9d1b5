package stress

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"cfabs/internal/spec/shrink"
)

const (
	shrinkTries = 4000
	// Once an input is this readable, slow programs get only so many tries that do not shorten it.
	readableTokens = 40
	polishingTries = 80
)

// ShrinkBudget bounds shrinking.
type ShrinkBudget struct {
	Time time.Duration
	// SlowTries says that a try starts an interpreter or a virtual machine.
	SlowTries bool
	// Stall, if not zero, ends it when the input has not got a tenth shorter for so long.
	Stall time.Duration
}

// Shrink returns the smallest input it finds for which fails holds, which is the last one that
// it held for. cutShort says that the budget ran out or ctx ended, so a smaller one may fail too.
func Shrink(
	ctx context.Context, input shrink.Input, budget ShrinkBudget, fails func(context.Context, shrink.Input) bool,
) (smallest shrink.Input, cutShort bool) {
	ctx, cancel := context.WithTimeout(ctx, budget.Time)
	defer cancel()
	tries, tokens, shortenedAt := 0, Tokens(input), 0
	stall := time.AfterFunc(cmp.Or(budget.Stall, budget.Time), cancel)
	defer stall.Stop()
	milestone := len(input.Text())
	smallest = shrink.Minimize(ctx, input, shrinkTries, func(candidate shrink.Input) bool {
		tries++
		failed := fails(ctx, candidate)
		if failed {
			if now := Tokens(candidate); now < tokens {
				tokens, shortenedAt = now, tries
			}
			if length := len(candidate.Text()); length < milestone-milestone/10 {
				milestone = length
				stall.Reset(cmp.Or(budget.Stall, budget.Time))
			}
		}
		if budget.SlowTries && tokens <= readableTokens && tries-shortenedAt >= polishingTries {
			cancel()
		}
		return failed
	})
	return smallest, ctx.Err() != nil || tries == shrinkTries
}

// Tokens counts an input's numbers and words.
func Tokens(input shrink.Input) (count int) {
	for range bytes.FieldsSeq(input.Text()) {
		count++
	}
	return count
}
