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
	// ReadableTokens is the most that a user takes in at a glance.
	ReadableTokens = 40
	// Once an input is that short, slow programs get only so many tries that do not shorten it.
	polishingTries = 80
)

// ShrinkBudget bounds shrinking.
type ShrinkBudget struct {
	Time time.Duration
	// SlowTries says that a try starts an interpreter or a virtual machine.
	SlowTries bool
	// Stall, if not zero, ends it when the input has not got a tenth shorter for so long.
	Stall time.Duration
	// Polish, if not zero, is the most time that it goes on once the input is readable.
	Polish time.Duration
}

// Shrink returns the smallest input it finds for which fails holds, which is the last one that
// it held for. cutShort says that the budget ran out or ctx ended, so a smaller one may fail too.
func Shrink(
	ctx context.Context, input shrink.Input, budget ShrinkBudget, fails func(context.Context, shrink.Input) bool,
) (smallest shrink.Input, cutShort bool) {
	ctx, cancel := context.WithTimeout(ctx, budget.Time)
	defer cancel()
	tries, tokens, shortenedAt := 0, Tokens(input), 0
	last := milestone{len(input.Text()), 0, time.Now()}
	var readableSince time.Time
	// Illegal candidates are never tried, and a long input may give no others for seconds.
	patience := cmp.Or(budget.Stall, budget.Time)
	idle := time.AfterFunc(patience, cancel)
	defer idle.Stop()
	smallest = shrink.Minimize(ctx, input, shrinkTries, func(candidate shrink.Input) bool {
		idle.Stop()
		defer idle.Reset(patience)
		if tries++; readableSince.IsZero() && tokens <= ReadableTokens {
			readableSince = time.Now()
		}
		failed := fails(ctx, candidate)
		if failed {
			if now := Tokens(candidate); now < tokens {
				tokens, shortenedAt = now, tries
			}
			if length := len(candidate.Text()); length < last.length-last.length/10 {
				last = milestone{length, tries, time.Now()}
			}
		}
		isPolished := !readableSince.IsZero() && (budget.SlowTries && tries-shortenedAt >= polishingTries ||
			budget.Polish > 0 && time.Since(readableSince) > budget.Polish)
		if isPolished || last.hasStalled(tries, budget.Stall) {
			cancel()
		}
		return failed
	})
	return smallest, ctx.Err() != nil || tries == shrinkTries
}

// milestone is when an input last got a tenth shorter.
type milestone struct {
	length, tries int
	at            time.Time
}

// hasStalled gives a short input some tries however long they take: there the time is the start-up's or the machine's.
func (m milestone) hasStalled(tries int, stall time.Duration) bool {
	const shortInput, fairTries, fewestTries = 10_000, 30, 6
	waited, tried := time.Since(m.at), tries-m.tries
	return stall > 0 && waited > stall &&
		(m.length > shortInput || tried >= fairTries || waited > 2*stall && tried >= fewestTries)
}

// Tokens counts an input's numbers and words.
func Tokens(input shrink.Input) (count int) {
	for range bytes.FieldsSeq(input.Text()) {
		count++
	}
	return count
}
