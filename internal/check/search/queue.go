package search

import (
	"sync"
	"time"

	"cfabs/internal/check/trial"
)

// attempt is a finished ticket.
type attempt struct {
	trial.Finding
	err  error
	work time.Duration
	// cases has the fingerprints of those that were verified.
	cases []uint64
	// notable says that it was slow enough to be kept.
	notable bool
}

func (a attempt) stops() bool {
	return a.err != nil || a.Verdict.Failed()
}

// slot is a ticket that has been drawn and not yet counted.
type slot struct {
	ticket
	// done is nil until a worker has finished it.
	done *attempt
}

// queue is what the workers share: it hands out tickets, and counts their results in order.
type queue struct {
	schedule *schedule
	count    func(attempt)

	mu       sync.Mutex
	finished sync.Cond
	open     []*slot
	// taken is how many of the open slots workers have got.
	taken int
	// stopping is set by any stop, since no later input can come first.
	stopping bool
}

func newQueue(schedule *schedule, count func(attempt)) *queue {
	q := &queue{schedule: schedule, count: count}
	q.finished.L = &q.mu
	return q
}

// take returns nil when there is nothing more to do before the next stop is dealt with.
func (q *queue) take() *slot {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopping {
		if q.taken < len(q.open) {
			q.taken++
			if s := q.open[q.taken-1]; s.done == nil {
				return s
			}
			continue
		}
		switch t, outcome := q.schedule.next(len(q.open) == 0); outcome {
		case drawn:
			q.open = append(q.open, &slot{ticket: t})
		case notYet:
			q.finished.Wait()
		case exhausted:
			return nil
		}
	}
	return nil
}

// finish counts the attempts that are now next in order, and reports whether the next is a stop.
func (q *queue) finish(s *slot, a attempt) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer q.finished.Broadcast()
	s.done = &a
	s.from.work += a.work
	if a.stops() {
		q.stopping = true
	} else {
		s.from.record(s.number, a.Finding)
	}
	for len(q.open) > 0 && q.open[0].done != nil {
		if q.open[0].done.stops() {
			return true
		}
		q.count(*q.open[0].done)
		q.open[0] = nil
		q.open, q.taken = q.open[1:], max(q.taken-1, 0)
	}
	return false
}

// stop returns the attempt that the workers ended on; nil if they ran out of tickets.
func (q *queue) stop() *attempt {
	if len(q.open) == 0 {
		return nil
	}
	return q.open[0].done
}

// resume replaces the stop with an attempt that passed. Of what came after it, all that did not pass runs again.
func (q *queue) resume(a attempt) {
	for _, s := range q.open {
		if s.done != nil && s.done.stops() {
			s.done = nil
		}
	}
	q.taken, q.stopping = 1, false
	q.finish(q.open[0], a)
}
