package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"cfabs/internal/check"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/judge"
)

func (a *app) testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "run a solution on the samples and your own tests",
		UsageText: "cfabs test [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs test 2195D.cpp", "the name tells the problem",
			"cfabs test 2195A sol.py --watch", "again on every save",
			"cfabs test C --test 2 --show --debug", "one test, with its debug output",
		),
		Flags: slices.Concat([]cli.Flag{
			option("test", "run only the test `NAME`, such as 2 or found-1"),
			toggle("show", "show the output of tests that pass too, and whole interactions"), debugFlag(),
			toggle("list", "list the tests, and run none"),
		}, judgingFlags(), watchingFlags()),
		Action: func(c *cli.Context) error {
			if c.Bool("list") {
				return a.listTests(c)
			}
			f := flagReader{c: c}
			return a.try(c, &f, check.Options{Test: c.String("test"), Show: c.Bool("show"), Debug: c.Bool("debug")})
		},
	}
}

func judgingFlags() []cli.Flag {
	return []cli.Flag{
		option("time-limit", "CPU `TIME` for a test, such as 2s"),
		option("memory-limit", "memory in `MB`"),
		option("compare", "`MODE`: tokens, any-case, float:1e-6 or exact"),
		option("checker", "a testlib-style checker in `FILE`"),
		option("interactor", "a testlib-style interactor in `FILE`"),
		toggle("verbose", "show every test, phase and note"),
	}
}

func watchingFlags() []cli.Flag {
	return []cli.Flag{toggle("watch", "run again on every save"), eventsFlag()}
}

func eventsFlag() cli.Flag { return toggle("events", "print a line of JSON for each event") }

func debugFlag() cli.Flag {
	return toggle("debug", "build with -DLOCAL, the sanitizers and your debug_flags")
}

// readJudging adds the judging flags to the options.
func readJudging(f *flagReader, options *check.Options) {
	options.TimeLimit, options.MemoryLimit = f.duration("time-limit"), f.megabytes("memory-limit")
	options.Compare = f.comparison("compare")
	options.Checker, options.Interactor = f.file("checker"), f.file("interactor")
}

// try adds what `test` and `check` share to the options, and runs the trial.
func (a *app) try(c *cli.Context, f *flagReader, options check.Options) error {
	readJudging(f, &options)
	subject, err := a.findSubject(c, c.Args().Slice())
	if err = cmp.Or(f.err, err); err != nil {
		return err
	}
	options.Problem, options.Source, options.Named = subject.problem, subject.source, c.Args().Slice()
	if !c.Bool("watch") {
		tools, err := a.trialTools(c)
		if err != nil {
			return err
		}
		return a.conclude(check.Run(c.Context, options, tools.Tools))
	}
	if options.Source == "" {
		return errors.New("--watch needs a source file to watch, as in `cfabs test sol.cpp --watch`")
	}
	a.runsUntilInterrupted = true
	before := func() (check.Tools, error) {
		a.printer.Restart()
		tools, err := a.trialTools(c)
		return tools.Tools, err
	}
	return check.Watch(c.Context, options, before, func(found *result.Report, err error) {
		if err := a.conclude(found, err); err != nil {
			a.printer.Error(err)
		}
		a.printer.Note("Waiting for the next save; Ctrl-C stops.")
	})
}

// listTests looks up no problem for a file that is no solution, since an editor asks about each that is opened.
func (a *app) listTests(c *cli.Context) error {
	s, err := a.findSubject(c, c.Args().Slice())
	if err != nil {
		return err
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	if s.problem == nil && s.source != "" && (!tools.languages.IsSource(s.source) || workspace.IsHelper(s.source)) {
		a.printer.Listed(nil)
		return nil
	}
	found, err := check.Open(c.Context, s.options(), tools.Tools)
	if err != nil {
		return err
	}
	listing, err := found.List()
	if err == nil {
		a.printer.Listed(listing)
	}
	return err
}

// tools are a trial's, with the languages that they were made from.
type tools struct {
	check.Tools
	languages *lang.Table
	builder   *lang.Builder
}

func (a *app) trialTools(c *cli.Context) (t tools, err error) {
	self, err := os.Executable()
	if err != nil {
		return t, fmt.Errorf("cannot find cfabs's own executable: %w", err)
	}
	t.Tools = check.Tools{
		View:      a.printer.Show,
		NewRunner: func() trial.Runner { return new(judge.Runner) },
		BuiltIn:   judge.Command{Args: []string{self, "solution", "--run"}},
	}
	if t.Catalog, err = a.openCatalog(c); err != nil {
		return t, err
	}
	t.languages, t.Config, err = a.loadConfig()
	t.builder = lang.NewBuilder(t.languages, t.Catalog.Cache, a.printer.Note)
	t.Builder = t.builder
	return t, err
}

func (a *app) conclude(found *result.Report, err error) error {
	// A failure stands even when Ctrl-C cut its shrinking short; a pass does not.
	if err != nil && (found == nil || !found.Verdict().Failed() || !errors.Is(err, context.Canceled)) {
		return err
	}
	a.printer.Finish(found)
	a.exit = exitOf(found.Verdict())
	return err
}

func exitOf(verdict judge.Verdict) int {
	switch {
	case verdict.Failed():
		return exitFailed
	case verdict == judge.Undecided:
		return exitUndecided
	}
	return exitPassed
}
