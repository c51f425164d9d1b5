// Package cmd is the cfabs command line: flags and wiring, a file to a command.
package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"sync"
	"syscall"

	"github.com/urfave/cli/v2"

	"cfabs/internal/base/version"
	"cfabs/internal/program/proc"
	"cfabs/internal/program/proc/scratch"
	"cfabs/internal/view"
	"cfabs/internal/view/json"
	"cfabs/internal/view/terminal"
	"cfabs/problem"
)

// The exit codes are part of the contract.
const (
	exitPassed      = 0
	exitFailed      = 1
	exitTrouble     = 2
	exitUndecided   = 3
	exitInterrupted = 130
)

const (
	gcPercent       = 400
	softMemoryLimit = 100 * problem.MB
)

// Main runs cfabs with the process's arguments and streams, and returns its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A second Ctrl-C ends cfabs at once; its launchers then kill what they run.
	context.AfterFunc(ctx, stop)
	// A closed pipe must not end cfabs before it has removed its scratch folders.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	// Short runs then never collect garbage, and long ones stay small.
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(int64(softMemoryLimit))
	var sweeping sync.WaitGroup
	sweeping.Go(scratch.Sweep)
	defer sweeping.Wait()
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	return a.run(ctx, os.Args[1:])
}

// app is one run of cfabs.
type app struct {
	stdin, stdout, stderr *os.File
	printer               view.Printer
	// exit is the code for a command that returns no error.
	exit int
	// runsUntilInterrupted marks a command for which Ctrl-C is the ordinary end.
	runsUntilInterrupted bool
	toldOfConfig         bool
}

// run is the one place where errors become exit codes.
func (a *app) run(ctx context.Context, args []string) int {
	person := terminal.NewPrinter(a.stdout, a.stderr, terminal.Never)
	// Until the flags are parsed, a usage error must still honour --json.
	a.printer = person
	if slices.Contains(args, "--json") {
		a.printer = json.NewPrinter(person, false)
	}
	program := a.program()
	ceiling := proc.Inherited()
	args, err := flagsFirst(program, args)
	if err = cmp.Or(err, ceiling.Check()); err == nil {
		err = program.RunContext(ctx, append([]string{program.Name}, args...))
	}
	a.printer.Close()
	err = cmp.Or(err, a.printer.Lost())
	switch {
	case ctx.Err() != nil && a.runsUntilInterrupted:
		return exitInterrupted
	case ctx.Err() != nil:
		a.printer.Error(errors.New("interrupted"))
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE):
		// The reader, such as head, has all it wants.
	case err != nil:
		a.printer.Error(ceiling.Explain(err))
		return exitTrouble
	}
	return a.exit
}

func (a *app) program() *cli.App {
	program := &cli.App{
		Name:                  "cfabs",
		CustomAppHelpTemplate: bareHelp,
		Version:               version.Number,
		Writer:                a.stdout, ErrWriter: a.stderr,
		ExitErrHandler: func(*cli.Context, error) {},
		// A file's name may hold a comma.
		DisableSliceFlagSeparator: true,
		Commands: []*cli.Command{
			a.newCommand(), a.fetchCommand(), a.showCommand(), a.runCommand(), a.testCommand(), a.checkCommand(),
			a.reviewCommand(), a.addCommand(), a.bundleCommand(), a.submitCommand(), a.statusCommand(), a.specCommand(),
			a.genCommand(), a.validateCommand(), a.tableCommand(), a.solutionCommand(), a.cacheCommand(),
			a.completionCommand(),
		},
	}
	for _, command := range program.Commands {
		command.Flags = append(command.Flags, commonFlags()...)
		command.HideHelpCommand = true
		command.Before = a.applyCommonFlags
		command.OnUsageError = func(_ *cli.Context, err error, _ bool) error {
			return fmt.Errorf("%w; see `cfabs %s --help`", err, command.Name)
		}
	}
	return program
}

// examples lays out pairs of a command and what it does.
func examples(pairs ...string) string {
	text := "Examples:"
	for pair := range slices.Chunk(pairs, 2) {
		text += fmt.Sprintf("\n  %-39s %s", pair[0], pair[1])
	}
	return text
}
