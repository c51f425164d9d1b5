// Package table runs some programs on the inputs of a table, and marks the rows on which they differ.
package table

import (
	"cmp"
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
)

// Filler has a program for each column.
type Filler struct {
	Programs  []lang.Program
	Rules     judge.Rules
	NewRunner func() trial.Runner
}

// Fill runs the rows on several cores, and counts them in their order. show gets the table now and then, and at last
// when it is full.
func (f Filler) Fill(ctx context.Context, blank result.Table, show func(result.Table)) error {
	const redraw = 400 * time.Millisecond
	done := lists.Map(blank.Rows, func(result.TableRow) chan result.TableRow { return make(chan result.TableRow, 1) })
	work, working := errgroup.WithContext(ctx)
	work.Go(func() error {
		return trial.Spread(ctx, len(done), f.NewRunner, func(ctx context.Context, runner trial.Runner, i int) error {
			row, err := f.run(ctx, runner, blank.Rows[i])
			if err == nil {
				done[i] <- row
			}
			return err
		})
	})
	filled, ticker := blank, time.NewTicker(redraw)
	defer ticker.Stop()
	for filled.Rows = slices.Clone(blank.Rows); filled.Filled < len(done); {
		select {
		case filled.Rows[filled.Filled] = <-done[filled.Filled]:
			filled.Filled++
		case <-ticker.C:
			show(filled)
		case <-working.Done():
			return cmp.Or(work.Wait(), ctx.Err())
		}
	}
	show(filled)
	return work.Wait()
}

func (f Filler) run(ctx context.Context, runner trial.Runner, row result.TableRow) (result.TableRow, error) {
	q, judged := oracle.Ask(trial.Probe{Input: trial.Opaque(row.Input, 1)}), oracle.Solution{Rules: f.Rules}
	var first *judge.Result
	for _, program := range f.Programs {
		run, err := warm.Quick(runner).Run(ctx, program.Command, f.Rules, row.Input)
		if err != nil {
			return row, err
		}
		run.Stderr = program.Tidy(run.Stderr)
		switch row.Runs = append(row.Runs, run); {
		case run.Verdict == judge.TimeLimit:
		case first == nil:
			first = &run
		case !row.Differs:
			likeness, _ := judged.Liken(ctx, runner, q, *first, run)
			row.Differs = likeness != oracle.Alike
		}
	}
	return row, ctx.Err()
}
