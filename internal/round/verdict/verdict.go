// Package verdict learns from the site's public API what the judge made of a hand-over. All that it learns goes into
// the contest's ledger, through which several processes share the site's pace and never take one submission twice.
package verdict

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"cfabs/cache"
	"cfabs/fetch"
	"cfabs/internal/base/lists"
	"cfabs/problem"
)

// Patience is how long `submit` waits unless it is told otherwise.
const Patience = 3 * time.Minute

// The reasons for a wait to end with no verdict, besides those of the API and the cache.
var (
	ErrSilent  = errors.New("the site did not answer in time")
	ErrUnseen  = errors.New("the site lists no new submission that is surely this one")
	ErrPending = errors.New("the judge has not finished")
	ErrLost    = errors.New("a later hand-over took this one's place")
)

// Watcher follows one user's submissions.
type Watcher struct {
	Site   *fetch.Client
	Handle string
	Store  *cache.Cache
}

// Look gives the answer to a request, and waits for it no longer than ctx lasts.
type Look func(ctx context.Context) (fetch.Listing, error)

// LookAhead starts to ask which submissions are there already, and returns at once.
func (w Watcher) LookAhead(ctx context.Context) Look {
	var listing fetch.Listing
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		listing, err = w.Site.Submissions(ctx, w.Handle)
	}()
	return func(ctx context.Context) (fetch.Listing, error) {
		select {
		case <-done:
			return listing, err
		case <-ctx.Done():
			return fetch.Listing{}, ctx.Err()
		}
	}
}

// Await follows the hand-over that the ledger has from the time at, until its verdict or the end of ctx. It tells of
// each change, and its error says why there is no verdict.
func (w Watcher) Await(
	ctx context.Context, contest int, at time.Time, first Look, changed func(problem.Submission),
) error {
	// The site drops a request now and then, also because another program of the user's has just asked.
	const mostFailures = 3
	var failures []error
	var told problem.Submission
	unfinished := ErrSilent
	for look := first; ctx.Err() == nil; look = w.nextTurn(ctx, contest) {
		if look != nil {
			err := w.learn(ctx, contest, look, at)
			if ctx.Err() != nil {
				break
			} else if failures = append(failures, err); err == nil {
				failures, unfinished = nil, ErrUnseen
			} else if isLasting(err) || len(failures) == mostFailures {
				return err
			}
		}
		sent := w.find(contest, at)
		if sent.Judge != nil && *sent.Judge != told {
			told = *sent.Judge
			changed(told)
		}
		if sent.Lost {
			return ErrLost
		} else if !told.IsPending() {
			return nil
		}
	}
	if told.ID != 0 {
		unfinished = ErrPending
	}
	return cmp.Or(append(lists.Last(failures), unfinished)...)
}

func isLasting(err error) bool {
	refused, byAPI := errors.AsType[*fetch.APIError](err)
	return !byAPI || refused.Lasting
}

// find takes a hand-over that has gone with the cache for a lost one.
func (w Watcher) find(contest int, at time.Time) cache.Sent {
	for _, sent := range w.Store.Ledger(contest).Sent {
		if sent.At.Equal(at) {
			return sent
		}
	}
	return cache.Sent{Lost: true}
}

// nextTurn pauses. It is nil if some process has asked too lately, whose answer will then be in the ledger.
func (w Watcher) nextTurn(ctx context.Context, contest int) Look {
	const glances = 16
	select {
	case <-time.After(w.Site.Pace() / glances):
		return w.turn(ctx, contest, w.Site.Pace())
	case <-ctx.Done():
		return nil
	}
}

func (w Watcher) turn(ctx context.Context, contest int, pause time.Duration) Look {
	isDue := func(ledger cache.Ledger) bool { return time.Since(ledger.Asked).Abs() >= pause }
	due := isDue(w.Store.Ledger(contest))
	if due {
		// The next change of the ledger meets any fault again.
		_ = w.Store.ChangeLedger(contest, func(ledger *cache.Ledger) {
			if due = isDue(*ledger); due {
				ledger.Asked = time.Now()
			}
		})
	}
	if !due {
		return nil
	}
	return w.LookAhead(ctx)
}

// learn puts an answer into the ledger. own is the time of this process's hand-over, if it has made one.
func (w Watcher) learn(ctx context.Context, contest int, look Look, own time.Time) error {
	listing, err := look(ctx)
	return cmp.Or(err, w.Store.ChangeLedger(contest, func(ledger *cache.Ledger) {
		if err != nil {
			ledger.Asked = time.Now() // a site in trouble gets a whole pause
			return
		}
		for i, sent := range ledger.Sent {
			if sent.At.Equal(own) {
				ledger.Sent[i].At = own // unlike the stored time, this one holds if the clock is set meanwhile
			}
		}
		if listing.Asked.After(ledger.Asked) {
			ledger.Asked = listing.Asked
		}
		reply{listing}.merge(ledger, contest)
	}))
}

// Refresh asks once, and briefly, if the ledger still lacks a verdict. Otherwise it makes no request.
func (w Watcher) Refresh(ctx context.Context, contest int) error {
	// The full tests come hours after the pretests, and within a day.
	const patience, leisurely, day = 2 * time.Second, time.Minute, 24 * time.Hour
	recent := lists.Filter(w.Store.Ledger(contest).Sent, func(s cache.Sent) bool { return time.Since(s.At) < day })
	pause := w.Site.Pace()
	if !slices.ContainsFunc(recent, func(s cache.Sent) bool { return isOpen(s) || !s.Lost && s.Judge.IsPending() }) {
		if !slices.ContainsFunc(recent, func(s cache.Sent) bool { return !s.Lost && s.Judge.IsProvisional() }) {
			return nil
		}
		pause = leisurely
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	look := w.turn(ctx, contest, pause)
	if look == nil {
		return nil
	}
	err := w.learn(ctx, contest, look, time.Time{})
	if err != nil && ctx.Err() != nil {
		return ErrSilent
	}
	return err
}
