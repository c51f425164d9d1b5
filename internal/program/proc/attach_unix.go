//go:build linux || darwin

package proc

import (
	"os"
	"syscall"
)

func prepareAttached(command Command) *syscall.SysProcAttr {
	limitStack(command.Stack)
	attributes := childAttributes()
	// Only cfabs's own group may read the terminal.
	attributes.Setpgid = false
	return attributes
}

func crashOf(state *os.ProcessState) string {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return signalWords(status.Signal())
	}
	return ""
}

func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
