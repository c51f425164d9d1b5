package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/urfave/cli/v2"

	"cfabs/internal/round/workspace"
	"cfabs/internal/view"
)

func (a *app) validateCommand() *cli.Command {
	return &cli.Command{
		Name:      "validate",
		Usage:     "say whether an input is legal",
		UsageText: "cfabs validate [PROBLEM] FILE [FLAGS]",
		Description: examples(
			"cfabs validate 2195A hack.txt", "exit 0 legal, 1 illegal, 3 not sure",
			"python3 gen.py | cfabs validate A -", "from standard input",
		),
		Flags: []cli.Flag{
			option("spec", "your input spec in `FILE`"),
			validatorFlag(),
			toggle("strict", "refuse stray white space, as in a hack"),
		},
		Action: a.validate,
	}
}

func (a *app) validate(c *cli.Context) error {
	args, f := c.Args().Slice(), flagReader{c: c}
	if len(args) == 0 {
		return errors.New("name the input, as in `cfabs validate 2195A hack.txt`")
	}
	path := args[len(args)-1]
	text, err := a.readText(path)
	options := f.inputOptions()
	if err = cmp.Or(f.err, err); err != nil {
		return err
	}
	found, err := a.findInputs(c, args[:len(args)-1], options)
	if err != nil {
		return err
	}
	v := view.Validity{ID: found.ID, Path: path}
	if v.Fault, v.Doubts, err = found.Validate(c.Context, text); err != nil {
		return err
	}
	model, _ := found.Model() // Validate has met any error
	v.Untidy = model.Untidy(text, found.Samples)
	if c.Bool("strict") && v.Untidy != nil {
		v.Fault, v.Untidy, v.Doubts = v.Untidy, nil, nil
	}
	switch {
	case v.Doubts != nil:
		a.exit = exitUndecided
	case v.Fault != nil:
		a.exit = exitFailed
	}
	a.printer.Validity(v)
	return nil
}

// readText reads a file, or standard input for "-".
func (a *app) readText(path string) ([]byte, error) {
	if path == "-" {
		// Nothing is left to tidy up, and Ctrl-C must end a wait for input.
		signal.Reset(os.Interrupt)
		return workspace.DecodeText("standard input", a.stdin, 0)
	}
	if !isFile(path) {
		return nil, fmt.Errorf("there is no file %q; check its name", path)
	}
	return workspace.ReadText(path)
}
