//go:build linux || darwin

package proc

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"cfabs/internal/base/size"
)

// tree is a process group, and on Linux whatever left it. It only exists in the
// helper, so every child of this process belongs to it.
type tree struct {
	pid int
}

// Another thread's fork can hold a freshly written binary open for a moment.
const (
	busyRetries = 100
	busyPause   = 5 * time.Millisecond
)

const defaultStack = 8 * size.MB

func startTree(job Job, streams Streams) (*tree, error) {
	limitStack(job.Stack)
	attributes := &syscall.ProcAttr{
		Dir: job.Dir, Env: environment(job.Env), Sys: childAttributes(),
		Files: []uintptr{streams.Stdin.Fd(), streams.Stdout.Fd(), streams.Stderr.Fd()},
	}
	pid, err := syscall.ForkExec(job.Args[0], job.Args, attributes)
	for retry := 0; errors.Is(err, syscall.ETXTBSY) && retry < busyRetries; retry++ {
		time.Sleep(busyPause)
		pid, err = syscall.ForkExec(job.Args[0], job.Args, attributes)
	}
	if err == nil {
		return &tree{pid}, nil
	}
	if _, statErr := os.Stat(job.Args[0]); errors.Is(err, syscall.ENOENT) && statErr == nil {
		return nil, fmt.Errorf("cannot start %s: its interpreter or loader is missing; "+
			"check its #! line, which must not end in CRLF", job.Args[0])
	}
	if errors.Is(err, syscall.ENOENT) {
		return nil, fmt.Errorf("cannot start %s: %w; if it was removed, as by `cfabs cache clean`, run this again",
			job.Args[0], err)
	}
	if errors.Is(err, syscall.EACCES) {
		return nil, fmt.Errorf("cannot start %s: %w; its folder may be mounted %s, so move the program, "+
			"or the cache with --cache-dir", job.Args[0], err, NoExec)
	}
	return nil, fmt.Errorf("cannot start %s: %w", job.Args[0], err)
}

// limitStack sets the limit that the next child inherits. It is finite, since
// an unlimited stack changes the address layout and the size of threads' stacks.
func limitStack(stack size.Size) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = min(uint64(cmp.Or(stack, defaultStack)), limit.Max)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
}

// wait returns errStillRunning if the first process outlasts its patience.
func (t *tree) wait(patience time.Duration) (Outcome, error) {
	status, used, err := syscall.WaitStatus(0), reading{}, errStillRunning
	for deadline := time.Now().Add(patience); errors.Is(err, errStillRunning) && time.Now().Before(deadline); {
		if !awaitExit(t.pid, time.Until(deadline)) {
			time.Sleep(time.Millisecond)
		}
		status, used, err = waitFor(t.pid, syscall.WNOHANG)
	}
	outcome := Outcome{CPU: used.cpu, Memory: used.memory, ExitCode: status.ExitStatus()}
	if status.Signaled() {
		outcome.Crash = signalWords(status.Signal())
	}
	return outcome, err
}

func (t *tree) read() reading {
	var total reading
	for _, pid := range t.members() {
		one := readProcess(pid)
		total = reading{total.cpu + one.cpu, max(total.memory, one.memory), total.runnable || one.runnable}
	}
	return total
}

func (t *tree) kill() {
	// Listed first, while each process still hangs under its parent.
	members := t.members()
	_ = syscall.Kill(-t.pid, syscall.SIGKILL)
	for _, pid := range members {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

// release kills and reaps what outlived the first process, and returns what that used.
func (t *tree) release() reading {
	_ = syscall.Kill(-t.pid, syscall.SIGKILL)
	var total reading
	for {
		_, one, err := waitFor(-1, syscall.WNOHANG)
		switch {
		case errors.Is(err, errStillRunning):
			t.kill()
			time.Sleep(time.Millisecond)
		case err != nil:
			return total
		}
		total = reading{cpu: total.cpu + one.cpu, memory: max(total.memory, one.memory)}
	}
}

func waitFor(pid, options int) (status syscall.WaitStatus, used reading, err error) {
	var usage syscall.Rusage
	ended, err := syscall.Wait4(pid, &status, options, &usage)
	switch {
	case errors.Is(err, syscall.EINTR):
		return waitFor(pid, options)
	case err == nil && ended == 0:
		err = errStillRunning
	}
	cpu := time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	return status, reading{cpu: cpu, memory: size.Size(usage.Maxrss) * maxrssUnit}, err
}

func signalWords(signal syscall.Signal) string {
	switch signal {
	case syscall.SIGSEGV:
		return segmentationFault
	case syscall.SIGBUS:
		return "bus error (SIGBUS): a bad index or pointer"
	case syscall.SIGABRT:
		return "aborted (SIGABRT): a failed assertion or an uncaught exception"
	case syscall.SIGFPE:
		return "arithmetic error (SIGFPE): a division or remainder by zero"
	case syscall.SIGILL:
		return "illegal instruction (SIGILL): a missing return, or a target this CPU lacks"
	case syscall.SIGTRAP:
		return "trap (SIGTRAP): a missing return, or other undefined behaviour"
	case syscall.SIGKILL:
		return killedFromOutside
	}
	return fmt.Sprintf("%s (signal %d)", signal, int(signal))
}
