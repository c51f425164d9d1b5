package oracle

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/spec"
)

const (
	// Every brute force must cope with this length; past it, a crash is taken for too small an array.
	bruteForceLength = 12
	// Past this length, the bit masks of an exponential reference overflow in silence.
	maskLength = 30
	// After so many slow inputs that are no harder, a size is not tried any more.
	mostSlowInputs = 4
)

// load is how hard an input is: the size that it was made for, or else its length in bytes.
type load struct {
	size  spec.Size
	bytes int
}

func loadOf(q Question) load {
	// So short a text is worth a try, whatever it was shrunk from.
	const short = 100
	if q.Unsized || q.Shrunk && len(q.Text) < short {
		return load{bytes: max(len(q.Text), 1)}
	}
	return load{size: q.Size}
}

func (a load) atLeast(b load) bool {
	if a.bytes > 0 || b.bytes > 0 {
		return b.bytes > 0 && a.bytes >= b.bytes
	}
	if capOf(a.size.Length) < capOf(b.size.Length) {
		return false
	}
	// Twice the length outweighs any count of cases, and a full length any range of values.
	muchLonger := capOf(a.size.Length)/2 >= capOf(b.size.Length)
	return (capOf(a.size.Value) >= capOf(b.size.Value) || b.size.Length > bruteForceLength && muchLonger) &&
		(capOf(int64(a.size.Cases)) >= capOf(int64(b.size.Cases)) || muchLonger)
}

// capOf reads a size's zero as no cap.
func capOf(limit int64) int64 { return cmp.Or(limit, math.MaxInt64) }

// reach learns which inputs are beyond a reference. One slow input costs only itself: it counts
// against its size until the reference manages an input as hard.
type reach struct {
	mu sync.Mutex
	// slow are the inputs that it ran out of time on, and barred those that it crashed on.
	slow, barred []load
	// managed has its longest time for each size that it has answered.
	managed map[load]time.Duration
	used    bool
}

func (r *reach) hasAnswered() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.used
}

// patience is how long an input is worth waiting for, at most full; zero if it is not worth a try.
func (r *reach) patience(l load, full, startup time.Duration) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	if slices.ContainsFunc(r.barred, l.atLeast) {
		return 0
	}
	against := 0
	for _, slow := range r.slow {
		if !l.atLeast(slow) {
			continue
		}
		against++
		exponential := bruteForceLength < slow.size.Length && slow.size.Length <= maskLength
		if against == mostSlowInputs || exponential && capOf(l.size.Length) > maskLength {
			return 0
		}
	}
	const slack = 5
	if before, known := r.managed[l]; known {
		return min(full, max(budget.LikelyInVain+startup, slack*before))
	}
	if against > 0 {
		return min(full, budget.LikelyInVain+startup)
	}
	return full
}

func (r *reach) answered(l load, took time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.slow, r.used = slices.DeleteFunc(r.slow, l.atLeast), true
	// The inputs of one length in bytes, and the largest ones, differ too much to go by an earlier one.
	if l.bytes == 0 && l.size.Length != 0 {
		if r.managed == nil {
			r.managed = map[load]time.Duration{}
		}
		r.managed[l] = max(r.managed[l], took)
	}
}

func (r *reach) ranOut(l load) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.slow = append(r.slow, l)
}

func (r *reach) bar(l load) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.barred = append(r.barred, l)
}

// short reports an input on which a crash has no excuse.
func short(q Question) bool {
	return q.Unsized || q.Size.Length != 0 && q.Size.Length <= bruteForceLength
}
