package check

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"cfabs/cache"
	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

// lastRun is the record of a source's path, where the others are those of a text.
type lastRun struct {
	cache.Digests
	result.Ending
}

// pathKey is the same by whichever name the source is reached.
func (h history) pathKey() string {
	path, _ := filepath.Abs(h.text.path)
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(folder, filepath.Base(path))
	}
	return path
}

func (h history) lastRun() (last lastRun, found bool) {
	stored, err := h.store.LastCheck(h.id, h.pathKey())
	return last, err == nil && json.Unmarshal(stored, &last) == nil
}

// keepEnding is for `status`. A test that passes says less than the check that the same text has passed.
func (h history) keepEnding(now result.Ending) {
	last, _ := h.lastRun()
	// A build that fails names no headers, and mending one of them is a change too.
	if now.Verdict == judge.CompileError && len(h.text.headers) == 0 {
		h.text = h.text.with(lists.Map(slices.Collect(maps.Keys(last.Headers)), h.text.pathOf))
	}
	same := last.Source == h.text.digest && maps.Equal(last.Headers, h.text.headers)
	saysLess := last.Searched && last.Ready && !now.Searched && now.Ready
	if h.text.digest == "" || same && (last.Ending == now || saysLess) {
		return
	}
	stored, _ := json.Marshal(lastRun{h.text.digests(), now}) // plain data always encodes
	// No verdict depends on it, and a cache that cannot be written still serves.
	_ = h.store.KeepCheck(h.id, h.pathKey(), stored)
}

// sent lists the problem's hand-overs, oldest first.
func (h history) sent() (all []result.Sent) {
	for _, s := range h.store.Ledger(h.id.Contest).Sent {
		if s.Index == h.id.Index {
			all = append(all, result.Sent{Name: s.Name, Current: h.text.is(s.Digests), Judge: s.Judge})
		}
	}
	return all
}

// lastOf prefers the hand-overs of the present text. It is nil if none is wanted.
func lastOf(all []result.Sent, wanted func(result.Sent) bool) *result.Sent {
	all = lists.Filter(all, wanted)
	current := lists.Filter(all, func(s result.Sent) bool { return s.Current })
	if all = slices.Concat(all, current); len(all) == 0 {
		return nil
	}
	return &all[len(all)-1]
}

// rejection is the judge's last word on this text, or else on the problem, if that was one.
func (h history) rejection() *result.Sent {
	last := lastOf(h.sent(), func(s result.Sent) bool {
		return s.Judge != nil && (s.Judge.IsRejected() || s.Judge.Verdict == problem.OK)
	})
	if last == nil || !last.Judge.IsRejected() {
		return nil
	}
	return last
}

// StandingOf reads what is kept of a problem and its source, which may be empty. It starts no program.
func StandingOf(store *cache.Cache, id problem.ID, source string) result.Standing {
	h := history{store, id, readText(source)}
	s := result.Standing{ID: id, Source: source}
	if last, found := h.lastRun(); found {
		s.Last, s.Changed = &last.Ending, !h.text.is(last.Digests)
		if rejected := h.rejection(); rejected != nil && rejected.Current {
			s.Last.Ready = false
		}
	}
	all := h.sent()
	// A hand-over that never reached the site must not hide a verdict.
	s.Sent = lastOf(all, func(result.Sent) bool { return true })
	judged := lastOf(all, func(sent result.Sent) bool { return sent.Judge != nil })
	if judged != nil && (judged.Current || !s.Sent.Current) {
		s.Sent = judged
	}
	return s
}
