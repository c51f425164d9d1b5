package cmd

import (
	"github.com/urfave/cli/v2"

	"cfabs/internal/base/lists"
	"cfabs/internal/check"
	"cfabs/internal/round/workspace"
)

const mostTableRows = 10_000

func (a *app) tableCommand() *cli.Command {
	return &cli.Command{
		Name:      "table",
		Usage:     "print the smallest inputs beside their outputs",
		UsageText: "cfabs table [PROBLEM] [SOURCE...] [FLAGS]",
		Description: examples(
			"cfabs table C", "the brute force's, to guess a pattern",
			"cfabs table C --rows 100", "more of them",
			"cfabs table C brute.py C.cpp", "rows that differ are marked",
		),
		Flags: []cli.Flag{
			option("rows", "`N` inputs (default 20, or 64 of two numbers)"),
			option("spec", "your input spec in `FILE`"),
			validatorFlag(),
			option("time-limit", "CPU `TIME` for a run, such as 10s"),
		},
		Action: a.table,
	}
}

func (a *app) table(c *cli.Context) error {
	round, err := workspace.RoundIn(".")
	if err != nil {
		return err
	}
	var sources, others []string
	for _, arg := range c.Args().Slice() {
		// A compiled solution may be named like its problem.
		if _, err := refOf(arg, round); isFile(arg) && (err != nil || others != nil) {
			sources = append(sources, arg)
		} else {
			others = append(others, arg)
		}
	}
	if len(others) <= 1 {
		others = append(others, lists.First(sources)...)
	}
	f := flagReader{c: c}
	options := check.Options{Spec: f.file("spec"), TimeLimit: f.duration("time-limit")}
	options.Validator = f.file("validator")
	rows := f.integer("rows", 1, mostTableRows)
	if f.err != nil {
		return f.err
	}
	found, err := a.findInputs(c, others, options)
	if err != nil {
		return err
	}
	a.printer.Progress("building")
	return found.Table(c.Context, sources, rows, a.printer.Table)
}
