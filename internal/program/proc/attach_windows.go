package proc

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// prepareAttached has nothing to do, since the linker has set the stack.
func prepareAttached(Command) *syscall.SysProcAttr { return nil }

// tie has a process killed if cfabs is, through a job that closes with cfabs. Without one, the program still runs.
func tie(process *os.Process) (release func()) {
	job, err := newJobObject()
	if err != nil {
		return func() {}
	}
	_ = process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return func() { _ = windows.CloseHandle(job) }
}

func crashOf(state *os.ProcessState) string {
	return exceptionWords(windows.NTStatus(state.ExitCode()))
}

func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}
