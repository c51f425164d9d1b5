package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"cfabs/internal/infer"
)

func printTable(out io.Writer, entries []entry) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "statements\tpart\tcount\texact\texact but narrowed\tpartial\tpartial from samples\tnone")
	for _, age := range []era{recent, middle, older} {
		for _, side := range []part{tuning, fresh1, fresh2} {
			t := tallyOf(entries, group{side, age})
			if t.total() == 0 {
				continue
			}
			fmt.Fprintf(w, "%s\t%s\t%d", age, side, t.total())
			for _, n := range []int{t.exact, t.narrowed, t.partial, t.fromSamples, t.none} {
				fmt.Fprintf(w, "\t%d (%.1f%%)", n, t.percent(n))
			}
			fmt.Fprintln(w)
		}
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

// printReasons ranks the misses by kind.
func printReasons(out io.Writer, entries []entry) {
	counts := map[string]map[era]int{}
	for _, e := range entries {
		if e.result.Status == infer.Exact {
			continue
		}
		reason := reasonFor(e.result)
		if counts[reason] == nil {
			counts[reason] = map[era]int{}
		}
		counts[reason][e.era]++
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\nfirst reason for a miss\trecent\t1000-1620")
	for _, reason := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b][recent]-counts[a][recent], strings.Compare(a, b))
	}) {
		fmt.Fprintf(w, "%s\t%d\t%d\n", reason, counts[reason][recent], counts[reason][middle])
	}
	w.Flush()
}

// reasonFor sorts a miss by the words of the first sentence that was not understood.
func reasonFor(result infer.Result) string {
	switch {
	case result.Status == infer.None:
		return "no shape in the wording or the samples"
	case result.FromSamples:
		return "the wording gave no shape that reads the samples"
	}
	first := strings.ToLower(result.Ignored[0])
	for _, kind := range []struct{ reason, words string }{
		{"a range, length or alphabet was not found", "follows the samples"},
		{"inputs could not be generated with a constraint", "could be generated"},
		{"a promise that an answer exists", "exist|possible|at least one"},
		{"a property of a graph or a tree", "graph|tree|edge|vertex|vertices"},
		{"distinct values or a permutation", "distinct|different|permutation|no two"},
		{"a sum", "sum |total"},
		{"another guarantee", "guarantee|constraint"},
		{"a formula", "<|>|="},
	} {
		if slices.ContainsFunc(strings.Split(kind.words, "|"), func(word string) bool {
			return strings.Contains(first, word)
		}) {
			return kind.reason
		}
	}
	return "another sentence"
}
