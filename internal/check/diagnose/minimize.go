package diagnose

import (
	"cmp"
	"context"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec/shrink"
)

const (
	shrinkTries = 4000
	// readableTokens is the most that a user takes in at a glance.
	readableTokens = 40
	// Once an input is that short, slow programs get only so many tries that do not shorten it.
	polishingTries = 80
)

// minimize returns the smallest input it finds for which fails holds, which is the last one that
// it held for. cutShort says that the budget ran out or ctx ended, so a smaller one may fail too.
func minimize(
	ctx context.Context, input shrink.Input, limit budget.Shrinking, fails func(context.Context, shrink.Input) bool,
) (smallest shrink.Input, cutShort bool) {
	ctx, cancel := context.WithTimeout(ctx, limit.Time)
	defer cancel()
	tries, tokens, shortenedAt := 0, trial.Tokens(input), 0
	last := milestone{len(input.Text()), 0, time.Now()}
	var readableSince time.Time
	// Illegal candidates are never tried, and a long input may give no others for seconds.
	patience := cmp.Or(limit.Stall, limit.Time)
	idle := time.AfterFunc(patience, cancel)
	defer idle.Stop()
	smallest = shrink.Minimize(ctx, input, shrinkTries, func(candidate shrink.Input) bool {
		idle.Stop()
		defer idle.Reset(patience)
		if tries++; readableSince.IsZero() && tokens <= readableTokens {
			readableSince = time.Now()
		}
		failed := fails(ctx, candidate)
		if failed {
			if now := trial.Tokens(candidate); now < tokens {
				tokens, shortenedAt = now, tries
			}
			if length := len(candidate.Text()); length < last.length-last.length/10 {
				last = milestone{length, tries, time.Now()}
			}
		}
		isPolished := !readableSince.IsZero() && (limit.SlowTries && tries-shortenedAt >= polishingTries ||
			limit.Polish > 0 && time.Since(readableSince) > limit.Polish)
		if isPolished || last.hasStalled(tries, limit.Stall) {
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
