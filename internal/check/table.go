package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/judge"
)

// So many rows fit a screen, as a list and as a square of two numbers.
const listRows, squareRows = 20, 64

// Table runs some sources, or else the brute force, on the smallest inputs. A count of zero fills a screen. show gets
// the table now and then while it fills, and at last when it is full.
func (p *Problem) Table(ctx context.Context, sources []string, count int, show func(result.Table)) error {
	if p.interactive() {
		return fmt.Errorf("%s is interactive, so an input has no output to show; play the judge with `cfabs run %[1]s`",
			p.ID)
	}
	sources, err := p.orBrute(sources)
	if err != nil {
		return err
	}
	t := tabulator{programs: make([]lang.Program, len(sources))}
	var work errgroup.Group
	for i, path := range sources {
		work.Go(func() (err error) {
			t.programs[i], err = buildHelper(ctx, p.tools.Builder, "source", path)
			return err
		})
	}
	work.Go(func() error {
		built, err := p.programs()
		t.rules, t.rules.Memory = built.rules, max(p.MemoryLimit, helperMemory)
		return err
	})
	table, err := p.blankTable(ctx, sources, count)
	if err = cmp.Or(work.Wait(), err); err != nil {
		return err
	}
	pool := warm.NewPool(p.tools.Builder, t.programs...)
	t.newRunner = func() trial.Runner { return pool.Wrap(p.tools.NewRunner()) }
	return t.fill(ctx, table, show)
}

func (p *Problem) orBrute(sources []string) ([]string, error) {
	found, err := p.helpers()
	switch {
	case len(sources) > 0 || err != nil:
		return sources, err
	case len(found.References) > 0:
		return found.References, nil
	}
	for _, d := range found.unfilled {
		if d.Cause == (result.Unfilled{Role: result.Reference}) {
			return nil, fmt.Errorf("%s is not filled in yet; write the function that its first line names", d.File)
		}
	}
	return nil, fmt.Errorf("there is no brute force; write one with `cfabs new brute %s`, or name a source", p.ID)
}

func (p *Problem) blankTable(ctx context.Context, sources []string, count int) (table result.Table, err error) {
	model, err := p.Model()
	if err != nil {
		return table, err
	} else if model.Spec == nil {
		return table, errors.New("this problem's input could not be worked out; edit the spec that " +
			fmt.Sprintf("`cfabs spec %s --save` writes", p.ID))
	}
	table = result.Table{
		Problem: p.ID, Programs: sources, Pairs: model.Spec.IsPair() && !model.FromSamples,
		Doubtful: p.unchecked(model) != nil, Several: p.Rules.AllowsOthers(),
	}
	if count == 0 && table.Pairs && len(sources) == 1 {
		count = squareRows
	}
	smallest, err := p.smallest(ctx, model, cmp.Or(count, listRows))
	if err != nil {
		return table, err
	}
	for _, input := range smallest {
		row := result.TableRow{Input: input.Text()}
		if input.Cases() == 1 && !model.FromSamples {
			row.Values = named(input.CaseValues(0), model.Spec)
		}
		table.Rows = append(table.Rows, row)
	}
	if table.Rows == nil {
		return table, cmp.Or(ctx.Err(), fmt.Errorf("no tiny input of %s was found; try `cfabs gen %[1]s`", p.ID))
	}
	return table, nil
}

// smallest looks further where the model or a validator knows more than the spec, and turns inputs down.
func (p *Problem) smallest(ctx context.Context, model inputs.Model, count int) ([]*spec.Input, error) {
	const widening, mostTried = 4, 10_000
	for tried := count; ; tried *= widening {
		all := model.Spec.Smallest(ctx, tried)
		isAll := len(all) < tried
		legal, err := onlyLegal(ctx, p, slices.DeleteFunc(all, func(input *spec.Input) bool {
			_, err := model.Read(input.Text())
			return err != nil
		}))
		if err != nil || len(legal) >= count || isAll || tried > mostTried {
			return legal[:min(len(legal), count)], err
		}
	}
}

// tabulator runs the programs of a table.
type tabulator struct {
	programs  []lang.Program
	rules     judge.Rules
	newRunner func() trial.Runner
}

// fill runs the rows on several cores, and counts them in their order.
func (t tabulator) fill(ctx context.Context, table result.Table, show func(result.Table)) error {
	// Each worker pays for a start of each program, so more would not be faster.
	const mostWorkers, redraw = 4, 400 * time.Millisecond
	todo, done := make(chan int, len(table.Rows)), make([]chan result.TableRow, len(table.Rows))
	for i := range table.Rows {
		todo <- i
		done[i] = make(chan result.TableRow, 1)
	}
	close(todo)
	workers, working := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		workers.Go(func() error {
			runner := t.newRunner()
			defer runner.Close()
			for i := range todo {
				row, err := t.run(working, runner, table.Rows[i])
				if err != nil {
					return err
				}
				done[i] <- row
			}
			return nil
		})
	}
	filled, ticker := table, time.NewTicker(redraw)
	defer ticker.Stop()
	for filled.Rows = slices.Clone(table.Rows); filled.Filled < len(table.Rows); {
		select {
		case filled.Rows[filled.Filled] = <-done[filled.Filled]:
			filled.Filled++
		case <-ticker.C:
			show(filled)
		case <-working.Done():
			return cmp.Or(workers.Wait(), ctx.Err())
		}
	}
	show(filled)
	return workers.Wait()
}

func (t tabulator) run(ctx context.Context, runner trial.Runner, row result.TableRow) (result.TableRow, error) {
	q, judged := oracle.Ask(trial.Probe{Input: trial.Opaque(row.Input, 1)}), oracle.Solution{Rules: t.rules}
	var first *judge.Result
	for _, program := range t.programs {
		run, err := warm.Quick(runner).Run(ctx, program.Command, t.rules, row.Input)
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
