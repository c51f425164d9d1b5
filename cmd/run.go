package cmd

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/urfave/cli/v2"

	"cfabs/cache"
	"cfabs/internal/program/attach"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/proc"
	"cfabs/internal/round/workspace"
	"cfabs/problem"
)

func (a *app) runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "run a solution once, and show all that it prints",
		UsageText: "cfabs run [PROBLEM] [SOURCE] [FLAGS]",
		Description: examples(
			"cfabs run C", "on typed or piped input",
			"cfabs run C --test 1 --case 3 --debug", "on one case of sample 1",
			"cfabs run C --test found-1 --gdb", "in the debugger",
		),
		Flags: []cli.Flag{
			option("test", "take the input from the test `NAME`, such as 1 or found-1"),
			option("case", "take only case `N` of it"),
			debugFlag(), toggle("gdb", "start gdb on that input"),
		},
		Action: a.runOnce,
	}
}

func (a *app) runOnce(c *cli.Context) error {
	if c.Bool("json") {
		return errors.New("run passes the program's own output on; for a report, use `cfabs test --json`")
	}
	subject, err := a.withSource(c)
	if err != nil {
		return err
	}
	tools, err := a.trialTools(c)
	if err != nil {
		return err
	}
	input, err := a.inputToRun(c)
	if err != nil {
		return err
	}
	a.printer.Progress("building")
	program, err := tools.builder.Build(c.Context, subject.source,
		lang.Options{Debug: c.Bool("debug"), Symbols: c.Bool("gdb")})
	a.printer.Close()
	if compile, ok := errors.AsType[*lang.CompileError](err); ok {
		a.printer.CompileError(subject.source, compile.Output)
		a.exit = exitFailed
		return nil
	}
	if err == nil && input == nil && !a.isTyped() && !a.converses(tools.Catalog.Cache, subject) {
		input, err = a.awaitInput(c.Context)
	}
	if err != nil {
		return err
	}
	run := attach.Run{
		Source: subject.source, Program: program, Input: input,
		Terminal: proc.Streams{Stdin: a.stdin, Stdout: a.stdout, Stderr: a.stderr},
	}
	if c.Bool("gdb") {
		return run.Debug(c.Context)
	}
	if input == nil && a.isTyped() {
		a.printer.Note("Type the input, or the judge's replies; " + endOfInput() + " ends it.")
	}
	outcome, fault, err := run.Start(c.Context, a.printer.Pass)
	if err != nil {
		return err
	}
	a.printer.Ended(outcome, fault)
	if !outcome.Succeeded() {
		a.exit = exitFailed
	}
	return nil
}

// converses holds where standard input may be a judge that waits for the program's replies. It asks no site.
func (a *app) converses(store *cache.Cache, s subject) bool {
	if info, err := a.stdin.Stat(); err == nil && info.Mode().IsRegular() {
		return false
	}
	ref, _, _ := workspace.Identify(s.source, store)
	p, err := store.Problem(cmp.Or(s.problem, &ref).ID)
	return err == nil && p.Comparison.Mode == problem.Interactive
}

// awaitInput reads standard input to its end, as the file of a test would be read.
func (a *app) awaitInput(ctx context.Context) ([]byte, error) {
	a.printer.Progress("reading the input to its end")
	defer a.printer.Close()
	var text []byte
	read := make(chan error, 1)
	go func() {
		var err error
		text, err = workspace.DecodeText("standard input", a.stdin, 0)
		read <- err
	}()
	select {
	case err := <-read:
		return append([]byte{}, text...), err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// inputToRun is nil where no stored test is asked for.
func (a *app) inputToRun(c *cli.Context) ([]byte, error) {
	f := flagReader{c: c}
	number := f.integer("case", 1, math.MaxInt32)
	if f.err != nil || !c.IsSet("test") && number == 0 {
		return nil, f.err
	}
	found, _, err := a.find(c, c.Args().Slice())
	if err != nil {
		return nil, err
	}
	if found.Comparison.Mode == problem.Interactive {
		return nil, errors.New("an interactive problem has no input to give; drop --test and play the judge, " +
			"or run `cfabs test --show`")
	}
	return found.Input(cmp.Or(c.String("test"), "1"), number)
}
