package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

func printTable(out io.Writer, entries []entry) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "statements\tcount\texact\texact but narrowed\tpartial\tpartial from samples\tnone")
	for _, age := range []era{recent, middle, older} {
		t := tallyOf(entries, age)
		if t.total() == 0 {
			continue
		}
		fmt.Fprintf(w, "%s\t%d", age, t.total())
		for _, n := range []int{t.exact, t.narrowed, t.partial, t.fromSamples, t.none} {
			fmt.Fprintf(w, "\t%d (%.1f%%)", n, t.percent(n))
		}
		fmt.Fprintln(w)
	}
	w.Flush()
}

func printTimes(out io.Writer, entries []entry) {
	var times []time.Duration
	for _, e := range entries {
		times = append(times, e.took.Round(100*time.Microsecond))
	}
	slices.Sort(times)
	fmt.Fprintf(out, "\ntime to infer: median %v, 99%% within %v, longest %v\n",
		times[len(times)/2], times[len(times)*99/100], times[len(times)-1])
}
