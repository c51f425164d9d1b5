//go:build linux || darwin

package proc

import (
	"os"
	"syscall"
)

func prepareAttached(command Command) { limitStack(command.Stack) }

func crashOf(state *os.ProcessState) string {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return signalWords(status.Signal())
	}
	return ""
}

func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
