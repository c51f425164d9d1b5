package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"cfabs/internal/infer/inputspec"
)

// audit is a seeded draw of specs.
type audit struct {
	era    era
	status inputspec.Status
	// outputs draws the output specs of problems with several right answers, in place of input specs.
	outputs bool
	count   int
	seed    uint64
}

func (a audit) takes(e entry) bool {
	if a.outputs {
		return e.era == a.era && e.hasSeveralAnswers() && e.output.Status == a.status
	}
	return e.era == a.era && e.result.Status == a.status
}

// print puts each spec under its whole statement.
func (a audit) print(out io.Writer, entries []entry) error {
	pool := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !a.takes(e) })
	if len(pool) == 0 {
		return fmt.Errorf("no %s specs among the %s statements; see -help", a.status, a.era)
	}
	rand.New(rand.NewPCG(a.seed, 0)).Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	for i, e := range pool[:min(a.count, len(pool))] {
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
		if a.outputs {
			printSection(out, "first answer", e.problem.Samples[0].Output)
			printSection(out, "output spec", e.output.Text)
			printSection(out, "doubt", e.output.Doubt)
		}
	}
	return nil
}

func printSection(out io.Writer, title, text string) {
	if text = strings.TrimSpace(text); text != "" {
		fmt.Fprintf(out, "--- %s\n%s\n", title, strings.ReplaceAll(text, "$$$", "$"))
	}
}
