package cmd

import (
	"cmp"
	"errors"
	"math"
	"runtime"
	"slices"

	"github.com/urfave/cli/v2"

	"cfabs/internal/check"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/strategy"
)

const mostJobs = 256

func usualJobs() int { return runtime.GOMAXPROCS(0) + 1 }

func (a *app) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "run all of test, then generated cases; shrink a failure",
		UsageText: "cfabs check [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs check D.cpp", "crashes, time-outs, leaked state",
			"cfabs check D.cpp --ref brute.py", "wrong answers too",
			"cfabs check D.cpp --against old.cpp", "where two versions differ",
			"cfabs check D.cpp --gen g.py --time 1m", "your generator, for a minute",
		),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringSliceFlag{
				Name: "ref", Usage: "a trusted, perhaps slow, solution in `FILE`; may repeat", KeepSpace: true,
			},
			option("against", "another version in `FILE`, to find where they differ"),
		}, generatingFlags(), []cli.Flag{
			option("cases", "stop after `N` random cases"),
			option("time", "search for this `TIME`, such as 1m"),
			option("jobs", "`N` runs at once (default: the cores plus one)"),
			option("skip", "leave out the `KINDS` of input: "+joined(strategy.Names(), ",")),
		}, judgingFlags(), watchingFlags()),
		Action: a.check,
	}
}

func generatingFlags() []cli.Flag {
	return []cli.Flag{
		option("gen", "your generator in `FILE`; gets a seed argument"),
		option("spec", "your input spec in `FILE`"),
		validatorFlag(),
		option("seed", "the same `N` gives the same inputs"),
	}
}

func validatorFlag() cli.Flag { return option("validator", "a testlib-style validator in `FILE`") }

func (a *app) check(c *cli.Context) error {
	if c.IsSet("ref") && c.IsSet("interactor") {
		return errors.New("the interactor judges the answers itself; drop --ref")
	}
	f := flagReader{c: c}
	options := check.Options{Spec: f.file("spec"), Search: &check.Search{
		Seed: f.seed(), Skip: f.strategies("skip"), Against: f.file("against"),
		Budget: budget.Budget{Cases: f.integer("cases", 1, math.MaxInt32), Time: f.duration("time")},
		// One job to spare keeps every core busy while a worker waits for its next launch.
		Jobs: cmp.Or(f.integer("jobs", 1, mostJobs), usualJobs()),
	}}
	options.References = f.files("ref")
	options.Validator = f.file("validator")
	options.Generator, options.GeneratorArgs = f.program("gen")
	return a.try(c, &f, options)
}
