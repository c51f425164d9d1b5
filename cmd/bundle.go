package cmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"cfabs/internal/program/bundle"
	"cfabs/internal/program/lang"
	"cfabs/internal/round/submit"
)

func (a *app) bundleCommand() *cli.Command {
	return &cli.Command{
		Name:      "bundle",
		Usage:     "print a source as one file, with your headers in it",
		UsageText: "cfabs bundle [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs bundle A.cpp > out.cpp", "checked to compile alone",
			"cfabs bundle --copy", "the newest source, to the clipboard",
		),
		Flags:  []cli.Flag{toggle("copy", "put it on the clipboard instead")},
		Action: a.bundle,
	}
}

func (a *app) bundle(c *cli.Context) error {
	subject, err := a.withSource(c)
	if err != nil {
		return err
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	whole, path, err := makeBundle(c.Context, subject.source, tools)
	if err == nil {
		_, err = tools.builder.Build(c.Context, path, lang.Options{Alone: true, ForSite: true})
	}
	if err == nil && (c.Bool("copy") || c.Bool("json")) {
		whole, err = a.inUTF8(whole)
	}
	if err == nil && c.Bool("copy") {
		err = submit.SystemDesktop(a.printer.Note).Copy(whole.Text)
	}
	if err != nil {
		return a.bundleFailed(c, subject.source, err)
	}
	return a.printer.Bundle(whole, c.Bool("copy"))
}

// bundleFailed makes a verdict of an error that is the source's fault.
func (a *app) bundleFailed(c *cli.Context, source string, err error) error {
	compile, ok := errors.AsType[*lang.CompileError](err)
	if !ok || c.Bool("json") {
		return err
	}
	a.printer.CompileError("The bundle of "+source, compile.Output)
	a.exit = exitFailed
	return nil
}

func (a *app) inUTF8(whole bundle.Bundle) (bundle.Bundle, error) {
	whole, notice, err := whole.InUTF8()
	if notice != "" {
		a.printer.Note(notice)
	}
	return whole, err
}

// makeBundle also returns the path of a file with its text: the source itself, if it needs no other.
func makeBundle(ctx context.Context, source string, tools tools) (bundle.Bundle, string, error) {
	language, isSource := tools.languages.Of(source)
	if !isSource {
		return bundle.Bundle{}, "", fmt.Errorf("%s is no source in a known language; name the source file", source)
	}
	whole, err := bundle.Make(ctx, tools.builder, source, language)
	if err != nil || !whole.Changed {
		return whole, source, err
	}
	path, err := whole.Store(tools.Catalog.Cache, source)
	return whole, path, err
}
