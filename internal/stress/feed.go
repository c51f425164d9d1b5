package stress

// feed stands between a strategy and the workers, and puts its results back in order.
type feed struct {
	Strategy
	// drawn counts its steps, and observed those that it has been told of or did not ask about.
	drawn, observed int
	// results holds, by a step's number, nil for one that is still awaited.
	results map[int]*Finding
}

func newFeeds(strategies []Strategy) []*feed {
	feeds := make([]*feed, len(strategies))
	for i, strategy := range strategies {
		feeds[i] = &feed{Strategy: strategy, results: map[int]*Finding{}}
	}
	return feeds
}

// catchUp hands over the results that are due before the next step, and reports whether all were there.
func (f *feed) catchUp() bool {
	for due := (f.drawn/Batch - 1) * Batch; f.observed < due; f.observed++ {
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

// record keeps a result if it is awaited.
func (f *feed) record(number int, found Finding) {
	if _, asked := f.results[number]; asked {
		f.results[number] = &found
	}
}
