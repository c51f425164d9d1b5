package cmd

import (
	"errors"
	"io"
	"os/signal"

	"github.com/urfave/cli/v2"

	"cfabs/solution"
)

func (a *app) solutionCommand() *cli.Command {
	return &cli.Command{
		Name:      "solution",
		Usage:     "print the built-in solution of 2195D, ready to submit as Go",
		UsageText: "cfabs solution [FLAGS]",
		Description: examples(
			"cfabs solution > 2195D.go", "one file for Go 1.22",
			"cfabs gen 2195D | cfabs solution --run", "the answer to an input",
		),
		Flags: []cli.Flag{toggle("run", "solve standard input instead")},
		Action: func(c *cli.Context) error {
			if c.Args().Present() {
				return errors.New("solution takes no arguments: only 2195D has a built-in one")
			}
			if c.Bool("run") {
				// Nothing is left to tidy up, and Ctrl-C must end a wait for input.
				signal.Reset()
				return solution.Solve(a.stdin, a.stdout)
			}
			_, err := io.WriteString(a.stdout, solution.Source())
			return err
		},
	}
}
