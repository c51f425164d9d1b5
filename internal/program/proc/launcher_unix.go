//go:build linux || darwin

package proc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
)

// Launcher runs jobs one after another. Its zero value is ready; Close it after use.
type Launcher struct {
	helper *helper
}

// helper is cfabs's end of a running helper process.
type helper struct {
	pid    int
	socket *os.File
}

// Prepare does the launcher's own start-up ahead of the first Run.
func (l *Launcher) Prepare() error {
	if l.helper != nil {
		return nil
	}
	var err error
	if l.helper, err = startHelper(); err != nil {
		return fmt.Errorf("cannot start cfabs's launcher: %w", err)
	}
	return nil
}

// Run runs a job to its end. When ctx ends first, it kills the job and returns ctx's error.
func (l *Launcher) Run(ctx context.Context, job Job, streams Streams) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	if err := l.Prepare(); err != nil {
		return Outcome{}, err
	}
	stop := context.AfterFunc(ctx, l.helper.hangUp)
	answer, err := l.helper.ask(job, streams)
	if !stop() {
		l.Close()
		return answer.Outcome, ctx.Err()
	}
	if err != nil {
		l.Close()
		return Outcome{}, fmt.Errorf("cfabs's launcher died while running %s: %w", job.Args[0], err)
	}
	if answer.err != "" {
		return Outcome{}, errors.New(answer.err)
	}
	return answer.Outcome, nil
}

// Close ends the helper process.
func (l *Launcher) Close() {
	if l.helper == nil {
		return
	}
	l.helper.hangUp()
	_, _, _ = waitFor(l.helper.pid, 0)
	_ = l.helper.socket.Close()
	l.helper = nil
}

func startHelper() (*helper, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	ours, theirs, err := socketPair()
	if err != nil {
		return nil, err
	}
	defer syscall.Close(theirs)
	// In a session of its own the helper misses Ctrl-C, and its children have no terminal.
	pid, err := syscall.ForkExec(self, []string{helperName}, &syscall.ProcAttr{
		Env: environment(helperSettings()), Files: []uintptr{uintptr(theirs)}, Sys: &syscall.SysProcAttr{Setsid: true},
	})
	if err != nil {
		_ = syscall.Close(ours)
		return nil, err
	}
	return &helper{pid: pid, socket: os.NewFile(uintptr(ours), helperName)}, nil
}

func socketPair() (ours, theirs int, err error) {
	// The lock keeps a concurrent fork from inheriting the pair.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return 0, 0, err
	}
	syscall.CloseOnExec(pair[0])
	syscall.CloseOnExec(pair[1])
	return pair[0], pair[1], nil
}

func (h *helper) ask(job Job, streams Streams) (answer reply, err error) {
	request := encode(job.fields)
	rights := syscall.UnixRights(int(streams.Stdin.Fd()), int(streams.Stdout.Fd()), int(streams.Stderr.Fd()))
	sent, err := syscall.SendmsgN(int(h.socket.Fd()), request, rights, nil, 0)
	if err == nil && sent < len(request) {
		_, err = h.socket.Write(request[sent:])
	}
	if err != nil {
		return answer, err
	}
	err = decode(h.socket, answer.fields)
	return answer, err
}

// hangUp makes the helper kill what it runs, answer, and exit.
func (h *helper) hangUp() {
	if socket, err := h.socket.SyscallConn(); err == nil {
		_ = socket.Control(func(fd uintptr) { _ = syscall.Shutdown(int(fd), syscall.SHUT_WR) })
	}
}

func unlinkedFile() (*os.File, error) {
	file, err := os.CreateTemp("", "cfabs-")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
