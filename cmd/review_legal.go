package cmd

import (
	"context"
	"errors"

	"cfabs/internal/check"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/view/terminal"
)

// inquiry asks about failures on inputs that may be illegal, until one is settled or none is left.
type inquiry struct {
	person  *terminal.Printer
	options check.Options
	tools   check.Tools
	seed    uint64
	// count is that of the questions about outputs.
	count int
}

// inquire returns what is left of a review to ask; nil if it is over.
func (a *app) inquire(ctx context.Context, in inquiry, r *result.Review) (_ *result.Review, err error) {
	for err == nil && r != nil && r.IsInDoubt() {
		dialogue := in.person.Dialogue(r, a.stdin)
		if dialogue == nil {
			return r, nil
		}
		var key terminal.Key
		switch key, err = askLegal(ctx, dialogue, r); key {
		case terminal.Yes:
			return nil, a.admit(in.person, r)
		case terminal.No:
			r, err = a.refuse(ctx, in, r)
			in.seed++
		case terminal.Skip:
			r.Questions = r.Questions[1:]
		default:
			r = nil
		}
		if key == terminal.No && err == nil && r != nil && !r.IsInDoubt() {
			in.person.NoOtherFailure(r)
		}
	}
	if errors.Is(err, terminal.ErrInterrupted) {
		a.exit, err = exitInterrupted, nil
		r = nil
	}
	return r, err
}

// askLegal takes one key for the whole input, as the sentences in doubt need not be all that it may break. An "always"
// for several sentences goes through them, and saves each at once.
func askLegal(ctx context.Context, d *terminal.Dialogue, r *result.Review) (terminal.Key, error) {
	doubts := r.Questions[0].Doubts
	key, err := d.AskLegal(ctx, doubts, true)
	for err == nil && key == terminal.Ever {
		var left []string
		for _, sentence := range doubts {
			isHarmless := true
			if len(doubts) > 1 && err == nil {
				isHarmless, err = d.AskHarmless(ctx, sentence)
			}
			if err != nil || !isHarmless {
				left = append(left, sentence)
			} else if err = workspace.AddHarmless(r.Source, r.Problem.ID, sentence); err == nil {
				d.TellHarmless()
			}
		}
		if doubts, key = left, terminal.Yes; err == nil && left != nil {
			key, err = d.AskLegal(ctx, doubts, false)
		}
	}
	if err != nil {
		key = terminal.Quit
	}
	return key, err
}

func (a *app) admit(person *terminal.Printer, r *result.Review) error {
	q := r.Questions[0]
	path, err := workspace.Admit(r.Source, r.Problem.ID, q.Failure.Test, q.Input, q.Failure.Answer, q.Failure.Reference)
	if path != "" {
		a.exit = exitFailed
		person.Admitted(r, path)
	}
	return err
}

// refuse sets the input aside and checks again, as the check that found it did. It returns nil after a sure failure.
func (a *app) refuse(ctx context.Context, in inquiry, r *result.Review) (*result.Review, error) {
	q := r.Questions[0]
	path, err := workspace.Refuse(r.Source, r.Problem.ID, q.Failure.Test, q.Input)
	if err != nil {
		return nil, err
	}
	in.person.Refused(path)
	options, tools := in.options, in.tools
	options.Search = &check.Search{Seed: in.seed, Jobs: usualJobs()}
	if isFile(q.Failure.Reference) {
		options.References = []string{q.Failure.Reference}
	}
	tools.View = func(event result.Event) {
		if _, isHeading := event.(result.Subject); !isHeading {
			in.tools.View(event)
		}
	}
	if report, err := check.Run(ctx, options, tools); err != nil || report.Verdict().Failed() {
		return nil, a.conclude(report, err)
	}
	if r, err = check.Review(ctx, in.options, tools, in.count); err == nil {
		a.exit = exitOfReview(r)
	}
	return r, err
}

func exitOfReview(r *result.Review) int {
	if r.IsInDoubt() && !r.Verdict().Failed() {
		return exitUndecided
	}
	return exitOf(r.Verdict())
}
