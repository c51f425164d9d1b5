package proc

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"time"
)

// Attach runs a program as a shell would: on cfabs's own terminal, with no limit but its stack. The outcome has
// no memory figure, since a direct child is charged for its parent's. The program ends with ctx, and with
// cfabs even if that is killed.
func Attach(ctx context.Context, command Command, dir string, streams Streams) (Outcome, error) {
	// Linux ties the program's life to the thread that starts it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	started := time.Now()
	process, err := os.StartProcess(command.Args[0], command.Args, &os.ProcAttr{
		Dir: dir, Env: environment(command.Env), Files: []*os.File{streams.Stdin, streams.Stdout, streams.Stderr},
		Sys: prepareAttached(command),
	})
	if err != nil {
		return Outcome{}, fmt.Errorf("cannot start the program: %w", err)
	}
	defer tie(process)()
	defer context.AfterFunc(ctx, func() { _ = process.Kill() })()
	state, err := process.Wait()
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{
		CPU: state.UserTime() + state.SystemTime(), Wall: time.Since(started),
		ExitCode: state.ExitCode(), Crash: crashOf(state),
	}, ctx.Err()
}

// Detach starts a program that outlives cfabs, with no terminal and no streams.
func Detach(args ...string) error {
	nothing, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer nothing.Close()
	attributes := &os.ProcAttr{Files: []*os.File{nothing, nothing, nothing}, Sys: detached()}
	process, err := os.StartProcess(args[0], args, attributes)
	if err != nil {
		return err
	}
	// A cfabs that runs for long, as the listener does, should leave no zombie.
	go func() { _, _ = process.Wait() }()
	return nil
}
