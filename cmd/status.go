package cmd

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"cfabs/internal/check"
	"cfabs/internal/result"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
)

func (a *app) statusCommand() *cli.Command {
	return &cli.Command{
		Name:        "status",
		Usage:       "show the round, a line for each problem",
		UsageText:   "cfabs status [FLAGS]",
		Description: examples("cfabs status", "in the folder of a round"),
		Action:      a.status,
	}
}

func (a *app) status(c *cli.Context) error {
	round, err := workspace.RoundIn(".")
	switch {
	case err != nil:
		return err
	case c.Args().Present():
		return errors.New("status takes no argument; run it in the folder of the round")
	case round == nil:
		return errors.New("this folder has no round; go to the round's folder, or start one as in `cfabs new 2195`")
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	store, contest := tools.Catalog.Cache, round.Contest.Contest
	ids := store.ProblemsOf(contest)
	if len(ids) == 0 {
		ids = round.Problems(tools.languages.IsSource)
	}
	if len(ids) == 0 {
		return noSourceYet(contest)
	}
	watcher, err := tools.watcher()
	if err == nil {
		err = watcher.Refresh(c.Context, contest)
	}
	if err != nil && !errors.Is(err, errNoHandle) && c.Err() == nil {
		a.printer.Note(fmt.Sprintf("The verdicts may be out of date: %v.", err))
	}
	var all []result.Standing
	for _, id := range ids {
		subject, err := a.findSubject(c, []string{id.String()})
		if err != nil {
			return err
		}
		s := check.StandingOf(store, id, subject.source)
		if p, err := store.Problem(id); err == nil {
			language, _ := tools.languages.Of(s.Source)
			s.Title, s.Untouched = p.Title, start.IsUntouched(s.Source, language, p)
		}
		s.Others = subject.rivals
		all = append(all, s)
	}
	a.printer.Status(all)
	return nil
}
