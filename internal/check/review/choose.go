package review

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/judge"
)

// Choose takes up to so many of the runs that ended well, and then the shortest one that did not.
func Choose(runs []Run, count int) []Run {
	ended := lists.Filter(runs, func(run Run) bool { return run.Verdict == judge.Accepted })
	chosen := slices.Clip(ended[:min(len(ended), count)])
	if failed := lists.Filter(runs, func(run Run) bool { return run.Verdict != judge.Accepted }); failed != nil {
		chosen = append(chosen, slices.MinFunc(failed, func(a, b Run) int { return len(a.Text()) - len(b.Text()) }))
	}
	return chosen
}
