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

// minimize returns the smallest input it finds for which fails holds, which is the last one that it held for.
// spent is the CPU time of the programs so far. cutShort says that the limit was met or ctx ended, so a smaller
// input may fail too.
func minimize(
	ctx context.Context, input shrink.Input, limit budget.Shrinking, spent func() time.Duration,
	fails func(context.Context, shrink.Input) bool,
) (smallest shrink.Input, cutShort bool) {
	ctx, cancel := context.WithTimeout(ctx, budget.Busy*limit.Time)
	defer cancel()
	tries, tokens, shortenedAt := 0, trial.Tokens(input), 0
	last := milestone{length: len(input.Text())}
	var work, readableWork time.Duration
	// Illegal candidates are never tried, and a long input may give no others for seconds.
	patience := cmp.Or(limit.Stall, limit.Time)
	idle := time.AfterFunc(patience, cancel)
	defer idle.Stop()
	smallest = shrink.Minimize(ctx, input, shrinkTries, func(candidate shrink.Input) bool {
		idle.Stop()
		defer idle.Reset(patience)
		before, wasReadable := spent(), tokens <= readableTokens
		failed := fails(ctx, candidate)
		cost := spent() - before + budget.Overhead(last.length)
		if tries, work = tries+1, work+cost; wasReadable {
			readableWork += cost
		}
		if failed {
			if now := trial.Tokens(candidate); now < tokens {
				tokens, shortenedAt = now, tries
			}
			if length := len(candidate.Text()); length < last.length-last.length/10 {
				last = milestone{length, tries, work}
			}
		}
		isPolished := wasReadable && (limit.SlowTries && tries-shortenedAt >= polishingTries ||
			limit.Polish > 0 && readableWork > limit.Polish)
		if isPolished || work > limit.Time || last.hasStalled(tries, work, limit.Stall) {
			cancel()
		}
		return failed
	})
	return smallest, ctx.Err() != nil || tries == shrinkTries
}

// milestone is when an input last got a tenth shorter.
type milestone struct {
	length, tries int
	work          time.Duration
}

// hasStalled gives a short input some tries however long they take: there the time is the start-up's.
func (m milestone) hasStalled(tries int, work, stall time.Duration) bool {
	const shortInput, fairTries, fewestTries = 10_000, 30, 6
	waited, tried := work-m.work, tries-m.tries
	return stall > 0 && waited > stall &&
		(m.length > shortInput || tried >= fairTries || waited > 2*stall && tried >= fewestTries)
}
