package proc

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"
)

// Capture runs a tool, such as a compiler, in dir. It returns both output streams
// together and whether the tool succeeded. An error means that it could not be started,
// took longer than timeout, or was cancelled.
func Capture(ctx context.Context, tool Command, dir string, timeout time.Duration) (output []byte, ok bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	c := exec.CommandContext(ctx, tool.Args[0], tool.Args[1:]...)
	c.Dir, c.Env, c.WaitDelay = dir, append(os.Environ(), tool.Env...), time.Second
	output, err = c.CombinedOutput()
	if ctx.Err() != nil {
		return output, false, ctx.Err()
	}
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		return output, false, nil
	}
	return output, err == nil, err
}
