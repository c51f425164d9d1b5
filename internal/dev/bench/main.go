// Command bench measures cfabs beside what a contestant would use in its place, in one run.
// It needs Linux, g++, Python, Java, git and bash, and runs from the repository's root:
//
//	go run ./internal/dev/bench [-soak 5m]
package main

import (
	"flag"
	"fmt"
	"os"
	"text/tabwriter"
)

func main() {
	soak := flag.Duration("soak", 0, "also follow cfabs's memory through a check of this length")
	flag.Parse()
	l := newLab()
	rows, memory := append(l.rows(), l.releaseRows()...), l.memory(*soak)
	l.close()
	if l.err != nil {
		fmt.Fprintln(os.Stderr, "bench:", l.err)
		os.Exit(1)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "work\tbaseline\tcfabs\tratio\ttarget\t")
	for _, row := range rows {
		fmt.Fprintln(table, row)
	}
	_ = table.Flush()
	fmt.Print(memory)
}
