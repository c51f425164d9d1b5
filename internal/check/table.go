package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"cfabs/internal/check/inputs"
	"cfabs/internal/check/table"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec"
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
	t := table.Filler{Programs: make([]lang.Program, len(sources))}
	var work errgroup.Group
	for i, path := range sources {
		work.Go(func() (err error) {
			t.Programs[i], err = buildHelper(ctx, p.tools.Builder, "source", path)
			return err
		})
	}
	work.Go(func() error {
		built, err := p.programs()
		t.Rules, t.Rules.Memory = built.rules, max(p.MemoryLimit, helperMemory)
		return err
	})
	blank, err := p.blankTable(ctx, sources, count)
	if err = cmp.Or(work.Wait(), err); err != nil {
		return err
	}
	pool := warm.NewPool(p.tools.Builder, t.Programs...)
	t.NewRunner = func() trial.Runner { return pool.Wrap(p.tools.NewRunner()) }
	return t.Fill(ctx, blank, show)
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

func (p *Problem) blankTable(ctx context.Context, sources []string, count int) (blank result.Table, err error) {
	model, err := p.Model()
	if err != nil {
		return blank, err
	} else if model.Spec == nil {
		return blank, errors.New("this problem's input could not be worked out; edit the spec that " +
			fmt.Sprintf("`cfabs spec %s --save` writes", p.ID))
	}
	blank = result.Table{
		Problem: p.ID, Programs: sources, Pairs: model.Spec.IsPair() && !model.FromSamples,
		Doubtful: p.unchecked(model) != nil, Several: p.Rules.AllowsOthers(),
	}
	if count == 0 && blank.Pairs && len(sources) == 1 {
		count = squareRows
	}
	smallest, err := p.smallest(ctx, model, cmp.Or(count, listRows))
	if err != nil {
		return blank, err
	}
	for _, input := range smallest {
		row := result.TableRow{Input: input.Text()}
		if input.Cases() == 1 && !model.FromSamples {
			row.Values = named(input.CaseValues(0), model.Spec)
		}
		blank.Rows = append(blank.Rows, row)
	}
	if blank.Rows == nil {
		return blank, cmp.Or(ctx.Err(), fmt.Errorf("no tiny input of %s was found; try `cfabs gen %[1]s`", p.ID))
	}
	return blank, nil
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
