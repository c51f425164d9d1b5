package cmd

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"cfabs/internal/trial"
)

func (a *app) genCommand() *cli.Command {
	return &cli.Command{
		Name:      "gen",
		Usage:     "print one generated input",
		UsageText: "cfabs gen [PROBLEM] [FLAGS]",
		Description: examples(
			"cfabs gen 2195A --seed 7", "a small input",
			"cfabs gen 2195A --size max > big.in", "one that fills the limits",
		),
		Flags:  append(generatingFlags(), option("size", "`SIZE`: small (the default) or max")),
		Action: a.gen,
	}
}

func (a *app) gen(c *cli.Context) error {
	f := flagReader{c: c}
	generator, specPath, seed := f.file("gen"), f.file("spec"), f.seed()
	largest := f.choice("size", "small", "max") == "max"
	if f.err != nil {
		return f.err
	}
	var input []byte
	var err error
	if generator != "" {
		input, err = a.genByProgram(c, generator, seed)
	} else {
		input, err = a.genBySpec(c, specPath, seed, largest)
	}
	if err != nil {
		return err
	}
	return a.printer.Input(input, seed)
}

func (a *app) genByProgram(c *cli.Context, path string, seed uint64) ([]byte, error) {
	if c.IsSet("size") {
		return nil, errors.New("your generator chooses the size itself; drop --size")
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return nil, err
	}
	return trial.GenerateWith(c.Context, tools, path, seed)
}

func (a *app) genBySpec(c *cli.Context, specPath string, seed uint64, largest bool) ([]byte, error) {
	id, model, err := a.findModel(c, specPath)
	if err != nil {
		return nil, err
	}
	if model.Unchecked() != nil {
		a.printer.Note(fmt.Sprintf("The spec is partial, so this input may be illegal; see `cfabs spec %s`.", id))
	}
	return model.Example(id, seed, largest)
}
