package cmd

import (
	"github.com/urfave/cli/v2"

	"cfabs/internal/spec/infer"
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
			"cfabs spec 2195A > my.spec", "correct it, then use --spec",
		),
		Action: func(c *cli.Context) error {
			id, shape, err := a.findShape(c, "")
			if err != nil {
				return err
			}
			if shape.Status == infer.None {
				a.exit = exitUndecided
			}
			return a.printer.Spec(id, shape)
		},
	}
}

func (a *app) findShape(c *cli.Context, specPath string) (id problem.ID, shape trial.Shape, err error) {
	subject, err := a.parseSubject(c.Args().Slice())
	if err != nil {
		return id, shape, err
	}
	problems, err := a.openCatalog(c)
	if err != nil {
		return id, shape, err
	}
	p, err := trial.FindProblem(c.Context, problems, subject.problem, subject.source)
	if err != nil {
		return id, shape, err
	}
	shape, err = trial.LoadShape(p, subject.source, specPath)
	return p.ID, shape, err
}
