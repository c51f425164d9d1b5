package verdict

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"cfabs/cache"
	"cfabs/fetch"
	"cfabs/internal/base/lists"
	"cfabs/problem"
)

// The API does not show a submission's source, so a hand-over is paired with it by order alone.
const (
	// A submission that is made later than this after a hand-over is taken for another text's.
	lifetime = 10 * time.Minute
	// A hand-over that has not shown up when the next is made so much later was never sent. The next one empties the
	// clipboard, but the extension's tab may be waiting for a captcha.
	clipboardDelay, extensionDelay = 10 * time.Second, time.Minute
)

// reply is a listing, as it bears on hand-overs. It never compares the site's clock with this machine's.
type reply struct{ fetch.Listing }

// merge adds what a listing shows to the ledger of a contest.
func (r reply) merge(ledger *cache.Ledger, contest int) {
	slices.SortFunc(r.Submissions, func(a, b problem.Submission) int { return cmp.Compare(a.ID, b.ID) })
	free := lists.Filter(r.Submissions, func(s problem.Submission) bool { return s.Problem.Contest == contest })
	open := map[string][]*cache.Sent{}
	for i := range ledger.Sent {
		sent := &ledger.Sent[i]
		if isOpen(*sent) {
			r.setFloor(sent)
			open[sent.Index] = append(open[sent.Index], sent)
		} else if at := slices.IndexFunc(free, isThatOf(*sent)); at >= 0 {
			// A slow reply may be behind the one that another process got.
			if sent.Judge.IsPending() || !free[at].IsPending() {
				sent.Judge = new(free[at])
			}
			free = slices.Delete(free, at, at+1)
		}
	}
	for index, waiting := range open {
		r.pair(waiting, lists.Filter(free, func(s problem.Submission) bool { return s.Problem.Index == index }))
	}
}

func isOpen(sent cache.Sent) bool { return sent.Judge == nil && !sent.Lost }

func isThatOf(sent cache.Sent) func(problem.Submission) bool {
	return func(s problem.Submission) bool { return sent.Judge != nil && sent.Judge.ID == s.ID }
}

func (r reply) setFloor(sent *cache.Sent) {
	if early := r.Received.Before(sent.At); sent.Floor == nil || early && !sent.Early {
		sent.Floor, sent.Early = new(int64), early
		if len(r.Submissions) > 0 {
			*sent.Floor = r.Submissions[len(r.Submissions)-1].ID
		}
	}
}

// pair goes through the hand-overs and the submissions of one problem, both in their order. Where a submission may
// belong to either of two texts, it waits for the other's rather than guess.
func (r reply) pair(waiting []*cache.Sent, free []problem.Submission) {
	for i, sent := range waiting {
		own := lists.Filter(free, func(s problem.Submission) bool { return r.surelyFollows(s, *sent) })
		if len(own) == 0 {
			sent.Lost = r.isLateFor(*sent)
			continue
		}
		rivals := lists.Filter(waiting[i+1:], func(later *cache.Sent) bool { return r.mayFollow(own[0], *later) })
		switch {
		case len(own) > len(rivals):
			sent.Judge = &own[0]
			free = lists.Filter(free, func(s problem.Submission) bool { return s.ID > sent.Judge.ID })
			for _, earlier := range waiting[:i] {
				earlier.Lost = earlier.Judge == nil
			}
		case givesWay(*sent, *rivals[0]):
			sent.Lost = true
		default:
			for _, doubtful := range append(rivals, sent) {
				doubtful.Lost = r.isLateFor(*sent)
			}
			return
		}
	}
}

// givesWay holds where a lone submission can be put down to the later of two hand-overs.
func givesWay(sent, later cache.Sent) bool {
	delay := clipboardDelay
	if sent.ToExtension {
		delay = extensionDelay
	}
	return later.At.Sub(sent.At) > delay || sent.Source == later.Source && maps.Equal(sent.Headers, later.Headers)
}

func (r reply) isLateFor(sent cache.Sent) bool { return r.Asked.Sub(sent.At) > lifetime }

// moment brackets a hand-over on the site's clock, by how long before the reply it was.
func (r reply) moment(sent cache.Sent) (earliest, latest time.Time) {
	return r.Date.Add(sent.At.Sub(r.Received)), r.Date.Add(time.Second + sent.At.Sub(r.Asked))
}

// surelyFollows goes by the id. Only if the site's first answer came too late for that does its clock count.
func (r reply) surelyFollows(s problem.Submission, sent cache.Sent) bool {
	_, latest := r.moment(sent)
	if r.isLateFor(sent) && s.Created.After(latest.Add(lifetime)) {
		return false
	}
	return s.ID > *sent.Floor || !sent.Early && !s.Created.Before(latest) && !s.Created.After(r.Date)
}

func (r reply) mayFollow(s problem.Submission, sent cache.Sent) bool {
	earliest, _ := r.moment(sent)
	return s.ID > *sent.Floor || !sent.Early && s.Created.Add(time.Second).After(earliest)
}
