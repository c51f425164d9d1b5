package proc

import (
	"context"
	"fmt"
	"os"
	"time"

	"cfabs/internal/base/size"
)

const (
	// A compiler that needs more is stuck, say on a template that never ends.
	toolMemory = 4096 * size.MB
	toolOutput = size.MB
	// Watched as closely as a solution is, rustc would take a tenth longer.
	toolGrace = 200 * time.Millisecond
)

// Capture runs a tool, such as a compiler, in dir. It returns both output streams
// together and whether the tool succeeded. An error means that it could not be started,
// was killed, took longer than timeout, or was cancelled.
func Capture(ctx context.Context, tool Command, dir string, timeout time.Duration) (output []byte, ok bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return nil, false, err
	}
	defer nothing.Close()
	spool, err := NewSpool()
	if err != nil {
		return nil, false, err
	}
	defer spool.Close()
	var launcher Launcher
	defer launcher.Close()

	job := Job{Command: tool, Dir: dir, Limits: Limits{Memory: toolMemory}, Grace: toolGrace}
	outcome, err := launcher.Run(ctx, job, Streams{nothing, spool.File, spool.File})
	if err != nil {
		return nil, false, err
	}
	output, err = spool.Ends(toolOutput)
	switch name := tool.Args[0]; {
	case outcome.Killed == OverMemory:
		err = fmt.Errorf("%s took more than %s of memory", name, toolMemory)
	case outcome.Crash == killedFromOutside:
		err = fmt.Errorf("%s was %s", name, outcome.Crash)
	}
	return output, outcome.Succeeded(), err
}
