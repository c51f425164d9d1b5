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
	options, seed, size := f.inputOptions(), f.seed(), f.size("size")
	if f.err != nil {
		return f.err
	}
	var input []byte
	var err error
	if helpers.Generator != "" {
		input, err = a.genByProgram(c, helpers, seed)
	} else {
		input, err = a.genBySpec(c, options, seed, size)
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
	if c.IsSet("validator") {
		return nil, errors.New("with --gen this prints what the generator does; pipe that into `cfabs validate`")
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

func (a *app) genBySpec(c *cli.Context, options check.Options, seed uint64, size spec.Size) ([]byte, error) {
	found, err := a.findInputs(c, c.Args().Slice(), options)
	if err != nil {
		return nil, err
	}
	input, doubtful, err := found.Example(c.Context, seed, size)
	if doubtful {
		a.printer.Note(fmt.Sprintf("The spec is partial, so this input may be illegal; see `cfabs spec %s`.", found.ID))
	}
	if model, _ := found.Model(); err == nil && size.Length == 0 {
		if reached := trial.Measure(model.Parse(input)); model.IsShortOfLimit(reached) {
			a.printer.Note(view.Sentence(result.Subject{}, result.Tell(result.SmallInputs{Reached: reached})))
		}
	}
	return input, err
}

// inputOptions has the flags that say what a legal input is.
func (f *flagReader) inputOptions() check.Options {
	return check.Options{Spec: f.file("spec"), Helpers: check.Helpers{Validator: f.file("validator")}}
}

// findInputs is find for a command that goes by those options, and so may run the validator.
func (a *app) findInputs(c *cli.Context, args []string, options check.Options) (*check.Problem, error) {
	s, err := a.findSubject(c, args)
	if err != nil {
		return nil, err
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return nil, err
	}
	options.Problem, options.Source = s.problem, s.source
	found, err := check.Open(c.Context, options, tools.Tools)
	if err != nil {
		return nil, err
	}
	for _, unfilled := range found.UnfilledValidator() {
		a.printer.Note(view.Sentence(result.Subject{}, unfilled))
	}
	return found, nil
}
