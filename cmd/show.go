package cmd

import "github.com/urfave/cli/v2"

func (a *app) showCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "print a statement",
		UsageText: "cfabs show [PROBLEM] [FLAGS]",
		Description: examples(
			"cfabs show 2195A", "with readable formulas",
			"cfabs show C | less", "in a round's folder",
		),
		Action: func(c *cli.Context) error {
			found, _, err := a.find(c, c.Args().Slice())
			if err == nil {
				a.printer.Statement(found.Problem)
			}
			return err
		},
	}
}
