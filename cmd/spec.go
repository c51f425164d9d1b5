package cmd

import (
	"github.com/urfave/cli/v2"

	"cfabs/internal/infer"
	"cfabs/internal/inputs"
	"cfabs/internal/trial"
	"cfabs/problem"
)

func (a *app) specCommand() *cli.Command {
	return &cli.Command{
		Name:      "spec",
		Usage:     "print the input spec that check would use",
		UsageText: "cfabs spec [PROBLEM] [FLAGS]",
		Description: examples(
			"cfabs spec 2195A", "see what cfabs understood",
			"cfabs spec 2195A --explain", "see which rule took each sentence",
			"cfabs spec 2195A > my.spec", "correct it, then use --spec",
		),
		Flags: []cli.Flag{toggle("explain", "show which rule took each sentence")},
		Action: func(c *cli.Context) error {
			id, model, err := a.findModel(c, "")
			if err != nil {
				return err
			}
			if model.Status == infer.None {
				a.exit = exitUndecided
			}
			return a.printer.Spec(id, model, c.Bool("explain"))
		},
	}
}

func (a *app) findModel(c *cli.Context, specPath string) (id problem.ID, model inputs.Model, err error) {
	subject, err := a.parseSubject(c.Args().Slice())
	if err != nil {
		return id, model, err
	}
	problems, err := a.openCatalog(c)
	if err != nil {
		return id, model, err
	}
	options := trial.Options{Problem: subject.problem, Source: subject.source, Spec: specPath}
	p, model, err := trial.FindModel(c.Context, problems, options)
	return p.ID, model, err
}
