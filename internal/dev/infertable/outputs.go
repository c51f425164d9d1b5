package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"cfabs/internal/infer/inputspec"
	"cfabs/problem"
)

func (e entry) hasSeveralAnswers() bool { return e.problem.Comparison.Mode == problem.MultipleAnswers }

// printOutputs counts the output specs of the problems with several right answers.
func printOutputs(out io.Writer, entries []entry) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\nseveral answers\tcount\texact output spec\tof which open-ended")
	for _, age := range []era{recent, middle, older} {
		var count, exact, open int
		for _, e := range entries {
			if e.era != age || !e.hasSeveralAnswers() {
				continue
			}
			count++
			if e.output.Status == inputspec.Exact {
				exact++
			}
			if e.output.OpenEnded {
				open++
			}
		}
		fmt.Fprintf(w, "%s\t%d\t%d (%.1f%%)\t%d\n", age, count, exact, 100*float64(exact)/float64(max(count, 1)), open)
	}
	w.Flush()
}
