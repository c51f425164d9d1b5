package search

import (
	"time"

	"cfabs/internal/check/trial"
)

// feed stands between a strategy and the workers, and puts its results back in order.
type feed struct {
	Strategy
	// first is the index of its first seed. Its inputs are then the same whatever the others get to do.
	first int
	// work is the CPU time that its steps have taken.
	work time.Duration
	// drawn counts its steps, and observed those that it has been told of or did not ask about.
	drawn, observed int
	// results holds, by a step's number, nil for one that is still awaited.
	results map[int]*trial.Finding
}

// seedsEach is more than the steps that a strategy takes in an hour.
const seedsEach = 1 << 24

func newFeed(strategy Strategy, ordinal int) *feed {
	return &feed{Strategy: strategy, first: ordinal * seedsEach, results: map[int]*trial.Finding{}}
}

// catchUp hands over the results that are due before the next step, and reports whether all were there.
func (f *feed) catchUp() bool {
	due := (f.drawn/Batch - 1) * Batch
	if _, follows := f.Strategy.(Follower); follows {
		due = f.drawn / round * round
	}
	for ; f.observed < due; f.observed++ {
		found, asked := f.results[f.observed]
		if !asked {
			continue
		}
		if found == nil {
			return false
		}
		f.Observe(*found)
		delete(f.results, f.observed)
	}
	return true
}

// awaitsAll says that its first step cannot be drawn while others are under way.
func (f *feed) awaitsAll() bool {
	follower, follows := f.Strategy.(Follower)
	return follows && f.drawn == 0 && follower.IsNeeded()
}

// record keeps a result if it is awaited.
func (f *feed) record(number int, found trial.Finding) {
	if _, asked := f.results[number]; asked {
		f.results[number] = &found
	}
}
