// Package attach runs a program once on the user's own terminal, with no limits and no verdict.
package attach

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/term"

	"cfabs/internal/base/shell"
	"cfabs/internal/program/blame"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/proc"
	"cfabs/internal/program/proc/scratch"
	"cfabs/internal/result"
)

// Run is one such run.
type Run struct {
	// Source is the path that Program was built from.
	Source  string
	Program lang.Program
	// Input is nil where the program reads the terminal's standard input.
	Input    []byte
	Terminal proc.Streams
}

// Pass shows what a program prints. edit may be nil.
type Pass func(from io.Reader, toStderr bool, edit func([]byte) []byte)

// Start returns how the program ended, and where it crashed, if the sanitizers or its runtime say.
func (r Run) Start(ctx context.Context, pass Pass) (proc.Outcome, *result.Fault, error) {
	streams := r.Terminal
	if r.Input != nil {
		input, err := proc.NewSpool()
		if err == nil {
			defer input.Close()
			err = input.Fill(r.Input)
		}
		if err != nil {
			return proc.Outcome{}, nil, err
		}
		streams.Stdin = input.File
	}
	stdout, toStdout, outErr := os.Pipe()
	stderr, toStderr, err := os.Pipe()
	if err = errors.Join(err, outErr); err != nil {
		return proc.Outcome{}, nil, fmt.Errorf("cannot make a pipe: %w", err)
	}
	defer stdout.Close()
	defer stderr.Close()
	// A file or a pipe gets the output with no detour.
	if term.IsTerminal(int(streams.Stdout.Fd())) {
		streams.Stdout = toStdout
	}
	streams.Stderr = toStderr
	var passing sync.WaitGroup
	var last []byte
	passing.Go(func() { pass(stdout, false, nil) })
	passing.Go(func() {
		const reportSize = 64 << 10
		pass(stderr, true, func(text []byte) []byte {
			last = append(last[max(len(last)-reportSize, 0):], text...)
			return r.Program.Tidy(text)
		})
	})
	outcome, err := proc.Attach(ctx, r.Program.Command, "", streams)
	_, _ = toStdout.Close(), toStderr.Close()
	// A child of the program may hold the pipes for ever.
	defer time.AfterFunc(time.Second, func() { _, _ = stdout.Close(), stderr.Close() }).Stop()
	passing.Wait()
	if outcome.Succeeded() {
		return outcome, nil, err
	}
	return outcome, r.faultIn(last), err
}

func (r Run) faultIn(stderr []byte) *result.Fault {
	if found, ok := r.Program.Finding(stderr); ok {
		return &found
	}
	if crash, ok := blame.Crash(r.Source, r.Program.Tidy(stderr)); ok {
		return &result.Fault{What: crash.Message, File: crash.File, Line: crash.Line}
	}
	return nil
}

// Debug starts gdb, which runs the program at once and stops where it crashes.
func (r Run) Debug(ctx context.Context) error {
	if len(r.Program.Args) > 1 {
		return fmt.Errorf("gdb debugs compiled programs, and this is %s; use --debug instead", r.Program.Language)
	}
	gdb, err := exec.LookPath("gdb")
	if err != nil {
		return errors.New("--gdb needs gdb, which cfabs cannot find; install it, or use --debug")
	}
	start := "run"
	if r.Input != nil {
		folder, err := scratch.New()
		if err != nil {
			return err
		}
		defer folder.Remove()
		path := filepath.Join(folder.Path, "input")
		if err := os.WriteFile(path, r.Input, 0o600); err != nil {
			return err
		}
		start += " < " + shell.Word(filepath.ToSlash(path))
	}
	command := r.Program.Command
	command.Args = []string{gdb, "--quiet", "-ex", "set debuginfod enabled off", "-ex", start, command.Args[0]}
	// In gdb, Ctrl-C stops the program and not the debugger.
	signal.Reset(os.Interrupt)
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	_, err = proc.Attach(context.WithoutCancel(ctx), command, "", r.Terminal)
	return err
}
