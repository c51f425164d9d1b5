package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"cfabs/internal/infer"
)

// printAudit prints a seeded draw of specs, each under its whole statement.
func printAudit(out io.Writer, entries []entry, age era, status infer.Status, count int, seed uint64) error {
	pool := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return e.era != age || e.result.Status != status
	})
	if len(pool) == 0 {
		return fmt.Errorf("no %s specs among the %s statements; see -help", status, age)
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	for i, e := range pool[:min(count, len(pool))] {
		fmt.Fprintf(out, "=== %d. %s\n", i+1, e.id)
		if s := e.problem.Statement; s != nil {
			printSection(out, "story", s.Story)
			printSection(out, "input", s.Input)
			printSection(out, "output", s.Output)
			printSection(out, "note", s.Note)
		}
		printSection(out, "first sample", e.problem.Samples[0].Input)
		printSection(out, "spec", e.result.Text)
		printSection(out, "narrowed", strings.Join(e.result.Narrowed, "\n"))
		printSection(out, "ignored", strings.Join(e.result.Ignored, "\n"))
	}
	return nil
}

func printSection(out io.Writer, title, text string) {
	if text = strings.TrimSpace(text); text != "" {
		fmt.Fprintf(out, "--- %s\n%s\n", title, strings.ReplaceAll(text, "$$$", "$"))
	}
}
