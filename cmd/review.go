package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"cfabs/internal/check"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/view/terminal"
)

const usualQuestions, mostQuestions = 8, 100

func (a *app) reviewCommand() *cli.Command {
	return &cli.Command{
		Name:      "review",
		Usage:     "judge a few tiny outputs by eye, one key for each",
		UsageText: "cfabs review [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs review A", "eight questions, in about a minute",
			"cfabs review A --rows 3", "only three",
			"cfabs review A --json", "list them, and ask nothing",
		),
		Flags: slices.Concat([]cli.Flag{option("rows", "ask `N` questions (default 8)"), validatorFlag()},
			judgingFlags(), []cli.Flag{eventsFlag()}),
		Action: a.review,
	}
}

func (a *app) review(c *cli.Context) error {
	f := flagReader{c: c}
	count := cmp.Or(f.integer("rows", 1, mostQuestions), usualQuestions)
	subject, err := a.withSource(c)
	options := subject.options()
	options.Validator = f.file("validator")
	readJudging(&f, &options)
	if err = cmp.Or(f.err, err); err != nil {
		return err
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	found, err := check.Review(c.Context, options, tools.Tools, count)
	if err != nil {
		return err
	}
	a.exit = exitOfReview(found)
	if person, ok := a.printer.(*terminal.Printer); ok {
		found, err = a.inquire(c.Context, inquiry{person, options, tools.Tools, f.seed(), count}, found)
		if err != nil || found == nil {
			return err
		}
		if dialogue := person.Open(found, a.stdin); dialogue != nil {
			return a.converse(c.Context, person, dialogue, found)
		}
	}
	a.printer.Questions(found)
	return nil
}

// step is what became of a question. A skipped one has no path.
type step struct {
	key  terminal.Key
	path string
}

// converse saves each reply at once, so that none is lost to Ctrl-C.
func (a *app) converse(ctx context.Context, person *terminal.Printer, d *terminal.Dialogue, r *result.Review) error {
	var steps []step
	var err error
	for next := (step{}); len(steps) < len(r.Questions) && next.key != terminal.Quit && err == nil; {
		switch next, err = ask(ctx, d, r, len(steps)); {
		case errors.Is(err, workspace.ErrSameAnswer):
			person.Error(err)
			err = nil
		case err == nil && next.key == terminal.Undo:
			if last := len(steps) - 1; steps[last].path != "" {
				_, err = workspace.Retract(r.Source, r.Problem.ID, r.Questions[last].Input, r.Questions[last].Output)
			}
			steps = steps[:len(steps)-1]
		case next.path != "" || err == nil:
			steps = append(steps, next)
		}
	}
	right, wrong := 0, []string(nil)
	for _, done := range steps {
		switch done.key {
		case terminal.Yes:
			right++
		case terminal.No:
			wrong, a.exit = append(wrong, done.path), exitFailed
		}
	}
	person.Reviewed(r, right, wrong)
	if errors.Is(err, terminal.ErrInterrupted) {
		a.exit, err = exitInterrupted, nil
	}
	return err
}

// ask puts one question, and records a yes or a no.
func ask(ctx context.Context, d *terminal.Dialogue, r *result.Review, at int) (step, error) {
	key, err := d.Ask(ctx, at)
	if err != nil || key != terminal.Yes && key != terminal.No {
		return step{key: key}, err
	}
	q := r.Questions[at]
	reply := workspace.Reply{Input: q.Input, Mark: result.MarkOf(q.Output, key == terminal.Yes)}
	if key == terminal.No {
		// The no stands even if its answer is cut short.
		if reply.Answer, err = d.Answer(ctx, at); err != nil {
			reply.Answer = nil
		}
	}
	added, notSaved := workspace.Record(r.Source, r.Problem.ID, reply)
	if notSaved != nil {
		return step{}, notSaved
	}
	return step{key, added.Path}, err
}
