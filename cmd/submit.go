package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/urfave/cli/v2"

	"cfabs/internal/base/shell"
	"cfabs/internal/check"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/round/submit"
	"cfabs/internal/round/verdict"
	"cfabs/internal/view"
)

func (a *app) submitCommand() *cli.Command {
	return &cli.Command{
		Name:      "submit",
		Usage:     "test a source, hand it to your browser, and show the verdict",
		UsageText: "cfabs submit [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs submit C", "to cph-submit, or else the clipboard",
			"cfabs submit C --paste", "straight to the clipboard",
			"cfabs submit C --force", "although something stands against it",
		),
		Flags: append([]cli.Flag{
			toggle("force", "hand it over whatever stands against it"),
			toggle("paste", "do not wait for the extension"),
			option("port", fmt.Sprintf("the extension's port `N` (default %d)", submit.Port)),
			option("timeout", "wait this `TIME` for the verdict (default 3m)"), eventsFlag(),
		}, judgingFlags()...),
		Action: a.submit,
	}
}

func (a *app) submit(c *cli.Context) error {
	f := flagReader{c: c}
	subject, err := a.withSource(c)
	options := subject.options()
	readJudging(&f, &options)
	route := submit.Route{
		Host: c.String("host"), Port: cmp.Or(f.integer("port", 1, math.MaxUint16), submit.Port),
		Patience: submit.Patience, Desktop: submit.SystemDesktop(a.printer.Note),
	}
	patience := cmp.Or(f.duration("timeout"), verdict.Patience)
	if c.Bool("paste") {
		route.Patience = 0
	}
	if err = cmp.Or(f.err, err); err != nil {
		return err
	}
	// A submission cannot be taken back, and the newest file may be a backup.
	if len(subject.rivals) > 0 {
		return fmt.Errorf("this problem has several sources (%s, %s); name the one to submit, as in `cfabs submit %s`",
			subject.source, strings.Join(subject.rivals, ", "), shell.Path(subject.source))
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	await := a.prepareWait(c.Context, tools, patience)
	whole, path, err := makeBundle(c.Context, subject.source, tools)
	if err == nil {
		whole, err = a.inUTF8(whole)
	}
	if compile, refused := errors.AsType[*lang.CompileError](err); refused {
		return a.holdBack(c, options, tools, compile)
	} else if err != nil {
		return err
	}
	options.Bundle, options.Inlined = path, whole.Inlined
	found, err := check.Run(c.Context, options, tools.Tools)
	if err != nil && (found == nil || !c.Bool("force") || c.Err() != nil) {
		return err
	}
	if err != nil {
		a.printer.Note("The tests could not be finished: " + err.Error())
	}
	profile, _ := tools.languages.Of(subject.source)
	s := view.Submission{Report: found, Language: submit.LanguageFor(found.SiteLanguage(), profile.SiteID)}
	if !c.Bool("force") && !found.Ready() {
		a.exit = exitFailed
		a.printer.Submitted(s)
		return nil
	}
	handover := check.HandoverOf(subject.source, path, whole)
	// What is sent must be what was tested.
	if whole.IsStale() {
		return errors.New("the source was saved during its tests, so nothing was handed over; run this again")
	}
	a.printer.Cleared(found)
	a.printer.Progress(fmt.Sprintf("handing %s over as %s; Ctrl-C stops", found.Problem.ID, s.Language.Name))
	receipt, err := route.HandOver(c.Context,
		submit.Submission{Problem: found.Problem, Language: s.Language, Source: whole.Text, Path: subject.source})
	if err != nil {
		return err
	}
	s.Receipt = &receipt
	a.follow(s, tools.Catalog.Cache, handover, await)
	return nil
}

// holdBack reports a source that cannot be bundled as one that does not compile.
func (a *app) holdBack(c *cli.Context, options check.Options, tools tools, cause *lang.CompileError) error {
	p, err := check.Open(c.Context, options, tools.Tools)
	if err != nil {
		return err
	}
	row := check.BuildRow(options.Source, cause)
	found := &result.Report{Rows: []result.Row{row}, Diagnostics: row.Errors}
	found.Problem, found.Source = p.Problem, options.Source
	a.exit = exitFailed
	if !c.Bool("json") && !c.Bool("events") {
		return a.bundleFailed(c, options.Source, cause)
	}
	a.printer.Submitted(view.Submission{Report: found})
	return nil
}
