package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/internal/trial"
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
			"cfabs test C.cpp --checker check.cpp", "where several answers are right",
		),
		Flags: judgingFlags(),
		Action: func(c *cli.Context) error {
			f := flagReader{c: c}
			return a.try(c, &f, trial.Options{})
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
		toggle("watch", "run again on every save"),
	}
}

// try adds what `test` and `check` share to the options, and runs the trial.
func (a *app) try(c *cli.Context, f *flagReader, options trial.Options) error {
	options.TimeLimit, options.MemoryLimit = f.duration("time-limit"), f.megabytes("memory-limit")
	options.Compare, options.Checker, options.Interactor = f.comparison("compare"), f.file("checker"), f.file(
		"interactor")
	subject, err := a.parseSubject(c.Args().Slice())
	if err = cmp.Or(f.err, err); err != nil {
		return err
	}
	options.Problem, options.Source = subject.problem, subject.source
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	if !c.Bool("watch") {
		return a.conclude(trial.Run(c.Context, options, tools))
	}
	if options.Source == "" {
		return errors.New("--watch needs a source file to watch, as in `cfabs test sol.cpp --watch`")
	}
	a.runsUntilInterrupted = true
	return trial.Watch(c.Context, options, tools, a.printer.Restart, func(found *result.Report, err error) {
		if err := a.conclude(found, err); err != nil {
			a.printer.Error(err)
		}
		a.printer.Note("Waiting for the next save; Ctrl-C stops.")
	})
}

func (a *app) trialTools(c *cli.Context) (tools trial.Tools, err error) {
	self, err := os.Executable()
	if err != nil {
		return tools, fmt.Errorf("cannot find cfabs's own executable: %w", err)
	}
	tools = trial.Tools{
		View:      a.printer.Show,
		NewRunner: func() stress.Runner { return new(judge.Runner) },
		BuiltIn:   judge.Command{Args: []string{self, "solution", "--run"}},
	}
	if tools.Catalog, err = a.openCatalog(c); err != nil {
		return tools, err
	}
	tools.Builder, err = a.newBuilder(tools.Catalog.Cache)
	return tools, err
}

func (a *app) conclude(found *result.Report, err error) error {
	// A failure stands even when Ctrl-C cut its shrinking short; a pass does not.
	if err != nil && (found == nil || !found.Verdict().Failed() || !errors.Is(err, context.Canceled)) {
		return err
	}
	a.printer.Finish(found)
	switch {
	case found.Verdict().Failed():
		a.exit = exitFailed
	case found.Verdict() == judge.Undecided:
		a.exit = exitUndecided
	default:
		a.exit = exitPassed
	}
	return err
}
