package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"cfabs/internal/infer"
)

func printTable(out io.Writer, entries []entry) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "statements\thalf\tcount\texact\tpartial\tpartial from samples\tnone\texact or partial")
	for _, g := range []group{{heldOut, recent}, {tuning, recent}, {heldOut, older}, {tuning, older}} {
		t := tallyOf(entries, g)
		fmt.Fprintf(w, "%s\t%s\t%d", g.era, g.half, t.total())
		for _, n := range []int{t.exact, t.partial, t.fromSamples, t.none, t.total() - t.none} {
			fmt.Fprintf(w, "\t%d (%.1f%%)", n, t.percent(n))
		}
		fmt.Fprintln(w)
	}
	w.Flush()
}

// printReasons reads only the tuning half, so that whoever adds rules learns nothing of the other.
func printReasons(out io.Writer, entries []entry) {
	counts := map[string]map[era]int{}
	for _, e := range entries {
		if e.half != tuning || e.result.Status == infer.Exact {
			continue
		}
		reason := reasonFor(e.result)
		if counts[reason] == nil {
			counts[reason] = map[era]int{}
		}
		counts[reason][e.era]++
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\nfirst reason for a miss, tuning half\trecent\tolder")
	for _, reason := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b][recent]-counts[a][recent], strings.Compare(a, b))
	}) {
		fmt.Fprintf(w, "%s\t%d\t%d\n", reason, counts[reason][recent], counts[reason][older])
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
