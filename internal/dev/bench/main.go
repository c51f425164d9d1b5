// Command bench measures cfabs beside what a contestant would use in its place, taking turns between the two.
// It needs Linux, git, bash and the compilers of the rows that are chosen, and runs from the repository's root:
//
//	go run ./internal/dev/bench [-run 'edit/(go|rust)'] [-list] [-cfabs BINARY] [-soak 5m]
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"
)

func main() {
	pattern := flag.String("run", "", "measure only the rows whose names match this `pattern`")
	list := flag.Bool("list", false, "print the rows' names and baselines, and measure nothing")
	binary := flag.String("cfabs", "", "measure this `binary`, in place of one built from here")
	soak := flag.Duration("soak", 0, "also follow cfabs's memory through a check of this length")
	flag.Parse()
	chosen, err := regexp.Compile(*pattern)
	if err == nil && *list {
		for _, r := range rows() {
			fmt.Printf("%-24s %s\n", r.name, r.baseline)
		}
	} else if err == nil {
		err = measure(chosen, *binary, *soak)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func measure(chosen *regexp.Regexp, binary string, soak time.Duration) error {
	all := slices.DeleteFunc(rows(), func(r row) bool { return !chosen.MatchString(r.name) })
	memory := chosen.MatchString("memory")
	if len(all) == 0 && !memory {
		return fmt.Errorf("no row matches %q; -list shows them", chosen)
	}
	l := newLab(binary)
	defer l.close()
	l.prepare()
	fmt.Printf(rowFormat, "row", "baseline", "cfabs", "ratio", "of CPU", "target")
	for _, r := range all {
		figures := r.measure(l)
		if l.err != nil {
			return fmt.Errorf("%s: %w", r.name, l.err)
		}
		fmt.Print(r.line(figures))
	}
	if memory {
		fmt.Print(l.memory(soak))
	}
	return l.err
}
