package cmd

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"cfabs/internal/check"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/view"
	"cfabs/problem"
)

func (a *app) genCommand() *cli.Command {
	return &cli.Command{
		Name:      "gen",
		Usage:     "print one generated input",
		UsageText: "cfabs gen [PROBLEM] [FLAGS]",
		Description: examples(
			"cfabs gen 2195A --seed 7", "a small input",
			"cfabs gen 2195A --size 500", "one of about that length",
			"cfabs gen 2195A --size max > big.in", "one that fills the limits",
		),
		Flags:  append(generatingFlags(), option("size", "`SIZE`: small (the default), medium, max, or a length")),
		Action: a.gen,
	}
}

func (a *app) gen(c *cli.Context) error {
	f := flagReader{c: c}
	var helpers check.Helpers
	helpers.Generator, helpers.GeneratorArgs = f.program("gen")
	specPath, seed, size := f.file("spec"), f.seed(), f.size("size")
	if f.err != nil {
		return f.err
	}
	var input []byte
	var err error
	if helpers.Generator != "" {
		input, err = a.genByProgram(c, helpers, seed)
	} else {
		input, err = a.genBySpec(c, specPath, seed, size)
	}
	if err != nil {
		return err
	}
	return a.printer.Input(input, seed)
}

func (f *flagReader) size(name string) spec.Size {
	const mediumLength = 1000
	length, err := strconv.ParseFloat(f.c.String(name), 64)
	switch text := f.c.String(name); {
	case !f.c.IsSet(name) || text == "small":
		return inputs.ReadableSize()
	case text == "max":
		return spec.Size{Cases: 1}
	case text == "medium":
		length = mediumLength
	case err != nil || !(length >= 1 && length <= math.MaxInt32):
		f.reject(name, "small, medium, max, or a length such as 500")
	}
	return spec.Size{Length: int64(length), Cases: 1}
}

func (a *app) genByProgram(c *cli.Context, helpers check.Helpers, seed uint64) ([]byte, error) {
	if c.IsSet("size") {
		return nil, errors.New("your generator chooses the size itself; drop --size")
	}
	for _, arg := range c.Args().Slice() {
		if _, err := problem.ParseRef(arg); err != nil && !isFile(arg) || strings.Trim(arg, "0123456789") == "" {
			return nil, fmt.Errorf("%q is no problem; to pass it to the generator, write --gen '%s %[1]s'", arg,
				helpers.Generator)
		}
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return nil, err
	}
	return check.GenerateWith(c.Context, tools.Tools, helpers, seed)
}

func (a *app) genBySpec(c *cli.Context, specPath string, seed uint64, size spec.Size) ([]byte, error) {
	found, _, err := a.find(c, c.Args().Slice(), specPath)
	if err != nil {
		return nil, err
	}
	model, err := found.Model()
	if err != nil {
		return nil, err
	}
	id := found.ID
	if model.Unchecked() != nil {
		a.printer.Note(fmt.Sprintf("The spec is partial, so this input may be illegal; see `cfabs spec %s`.", id))
	}
	input, err := model.Example(c.Context, id, seed, size)
	if err == nil && size.Length == 0 {
		if reached := trial.Measure(model.Parse(input)); model.IsShortOfLimit(reached) {
			a.printer.Note(view.Sentence(result.Subject{}, result.Tell(result.SmallInputs{Reached: reached})))
		}
	}
	return input, err
}
