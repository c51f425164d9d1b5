package proc

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// prepareAttached has nothing to do, since the linker has set the stack.
func prepareAttached(Command) {}

func crashOf(state *os.ProcessState) string {
	return exceptionWords(windows.NTStatus(state.ExitCode()))
}

func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}
