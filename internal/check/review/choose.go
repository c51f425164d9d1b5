package review

import (
	"maps"
	"math"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/judge"
)

// A feature that has been shown once keeps this share of its worth, as its bug may need more than it.
const worthLeft = 0.3

// Choose takes up to so many runs, each time the one whose features have been shown least. Those that did not end
// well, or were not watched, only make up the number. The shortest input comes first.
func Choose(runs []Run, count int) (chosen []Candidate) {
	pool := lists.Filter(runs, func(run Run) bool { return run.Verdict == judge.Accepted })
	if len(pool) < count {
		pool = runs
	}
	worths, owned := weigh(featuresOf(pool), len(pool))
	taken := make([]bool, len(pool))
	for len(chosen) < min(count, len(pool)) {
		best, greatest := 0, -1.0
		for i, run := range pool {
			gain := 0.0
			for _, f := range owned[i] {
				gain += worths[f]
			}
			if gain *= run.promise(); gain > greatest && !taken[i] {
				best, greatest = i, gain
			}
		}
		chosen, taken[best] = append(chosen, pool[best].Candidate), true
		for _, f := range owned[best] {
			worths[f] *= worthLeft
		}
	}
	slices.SortStableFunc(chosen, func(a, b Candidate) int { return len(a.Text()) - len(b.Text()) })
	return chosen
}

// promise leans a little towards longer inputs, which fail more often, and away from large numbers.
func (e effort) promise() float64 {
	return math.Pow(float64(e.values), 0.2) * math.Pow(0.9, float64(e.large))
}

// weigh gives the worth of each feature that tells runs apart, and the features of each run. Those of a family that
// always go together count as one.
func weigh(having map[feature][]int, runs int) (worths []float64, owned [][]int) {
	var distinct [families]map[string][]int
	for f, members := range having {
		if distinct[f.family] == nil {
			distinct[f.family] = map[string][]int{}
		}
		if len(members) < runs {
			distinct[f.family][keyOf(members)] = members
		}
	}
	owned = make([][]int, runs)
	for f, groups := range distinct {
		for _, key := range slices.Sorted(maps.Keys(groups)) {
			for _, run := range groups[key] {
				owned[run] = append(owned[run], len(worths))
			}
			worths = append(worths, family(f).weight()/float64(len(groups)))
		}
	}
	return worths, owned
}

func keyOf(members []int) string {
	return string(lists.Map(members, func(run int) rune { return rune(run) }))
}

// ShortestFailure is nil if no run ended badly.
func ShortestFailure(runs []Run) *Run {
	failed := lists.Filter(runs, func(run Run) bool { return run.Verdict != "" && run.Verdict != judge.Accepted })
	if failed == nil {
		return nil
	}
	return new(slices.MinFunc(failed, func(a, b Run) int { return len(a.Text()) - len(b.Text()) }))
}
