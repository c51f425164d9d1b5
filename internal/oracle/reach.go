package oracle

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"cfabs/internal/spec"
)

// Every brute force must cope with this length; past it, a crash is taken for too small an array.
const bruteForceLength = 12

// reach learns which inputs are beyond a reference.
type reach struct {
	mu sync.Mutex
	// sizes are those that it did not manage, and texts the lengths of such inputs of no known size.
	sizes []spec.Size
	texts []int
}

// covers reports that no input as small as this one has been too much.
func (r *reach) covers(q Question) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if q.Unsized {
		return !slices.ContainsFunc(r.texts, func(failed int) bool { return len(q.Text) >= failed })
	}
	return !slices.ContainsFunc(r.sizes, func(failed spec.Size) bool { return atLeastAsHard(q.Size, failed) })
}

func (r *reach) exclude(q Question) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if q.Unsized {
		r.texts = append(r.texts, len(q.Text))
	} else {
		r.sizes = append(r.sizes, q.Size)
	}
}

func atLeastAsHard(a, b spec.Size) bool {
	// In a size, zero stands for no cap.
	capOf := func(limit int64) int64 { return cmp.Or(limit, math.MaxInt64) }
	if capOf(a.Length) < capOf(b.Length) {
		return false
	}
	// Twice the length outweighs any count of cases, and a full length any range of values.
	muchLonger := capOf(a.Length)/2 >= capOf(b.Length)
	return (capOf(a.Value) >= capOf(b.Value) || b.Length > bruteForceLength && muchLonger) &&
		(capOf(int64(a.Cases)) >= capOf(int64(b.Cases)) || muchLonger)
}

// short reports an input on which a crash has no excuse.
func short(q Question) bool {
	return q.Unsized || q.Size.Length != 0 && q.Size.Length <= bruteForceLength
}
