// Command infertable measures how often an input spec is inferred from the real
// statements in $CFABS_CORPUS, and prints specs beside their statements for an audit.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"cfabs/internal/infer/inputspec"
)

func main() {
	if err := run(os.Args[1:], os.Getenv("CFABS_CORPUS"), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "infertable:", err)
		os.Exit(2)
	}
}

func run(args []string, corpusDir string, out io.Writer) error {
	flags := flag.NewFlagSet("infertable", flag.ContinueOnError)
	var (
		count    = flags.Int("audit", 0, "print `N` random specs beside their statements instead of the table")
		seed     = flags.Uint64("seed", 1, "the seed of the audit's draw")
		isFresh  = flags.Bool("fresh", false, "take the contests that no rule is written from, instead of the others")
		isNewest = flags.Bool("newest", false, "take the statements of the third file, which no rule is written from")
		age      = flags.String("era", string(recent), "the statements to draw from: recent, 1000-1620 or older")
		status   = flags.String("status", string(inputspec.Exact), "the specs to draw: exact, partial or none")
		outputs  = flags.Bool("outputs", false, "draw output specs of problems with several right answers")
		large    = flags.Bool("large", false, "measure the largest inputs of the exact specs from contest 1000 on")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	side := tuning
	switch {
	case *isNewest:
		side = newest
	case *isFresh:
		side = fresh
	}
	entries, err := measure(corpusDir, side)
	if err != nil {
		return err
	}
	if *count > 0 {
		return audit{era(*age), inputspec.Status(*status), *outputs, *count, *seed}.print(out, entries)
	}
	if *large {
		printLarge(out, entries)
		return nil
	}
	printTable(out, entries)
	printOutputs(out, entries)
	printSamplesOnly(out, entries)
	printTimes(out, entries)
	return nil
}
