package cmd

import (
	"github.com/urfave/cli/v2"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/round/workspace"
	"cfabs/internal/view"
)

func (a *app) specCommand() *cli.Command {
	return &cli.Command{
		Name:      "spec",
		Usage:     "print the input and output specs that check would use",
		UsageText: "cfabs spec [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs spec 2195A", "see what cfabs understood",
			"cfabs spec 2195A --explain", "see which rule took each sentence",
			"cfabs spec 2195A --save", "write input.spec, to correct it",
		),
		Flags: []cli.Flag{
			toggle("explain", "show which rule took each sentence"),
			toggle("save", "write tests/PROBLEM/input.spec, with the doubts as comments"),
			toggle("save-output", "write tests/PROBLEM/output.spec"),
		},
		Action: a.spec,
	}
}

func (a *app) spec(c *cli.Context) error {
	found, subject, err := a.find(c, c.Args().Slice())
	if err != nil {
		return err
	}
	specs := view.Specs{ID: found.ID}
	if specs.Input, err = found.Model(); err != nil {
		return err
	}
	if specs.Output, err = found.Output(); err != nil {
		return err
	}
	for _, file := range []struct{ flag, name, text string }{
		{"save", "input.spec", specs.Input.Draft(specs.ID)},
		{"save-output", "output.spec", specs.Output.Draft()},
	} {
		if !c.Bool(file.flag) {
			continue
		}
		path := workspace.OwnFile(subject.source, specs.ID, file.name)
		created, err := workspace.Create(path, []byte(file.text))
		if err != nil {
			return err
		}
		if created {
			specs.Saved = append(specs.Saved, path)
		} else {
			specs.Kept = append(specs.Kept, path)
		}
	}
	if specs.Input.Status == inputspec.None && specs.Saved == nil {
		a.exit = exitUndecided
	}
	return a.printer.Spec(specs, c.Bool("explain"))
}
