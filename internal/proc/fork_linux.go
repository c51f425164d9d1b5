package proc

import (
	"errors"
	"runtime"
	"syscall"
	"unsafe"
)

// spawn starts a program in a process group of its own, to die with the helper.
//
// syscall.ForkExec is faster, but it shares the parent's memory until exec, and Linux then
// starts the program's peak at the size of the whole helper, code included: 7 MB or more.
// A true fork copies only the helper's heap, which is below 2 MB.
func spawn(job Job, streams [3]uintptr) (int, error) {
	if job.Unmeasured {
		return syscall.ForkExec(job.Args[0], job.Args, &syscall.ProcAttr{
			Dir: job.Dir, Env: environment(job.Env), Files: streams[:], Sys: &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL},
		})
	}
	path, pathErr := syscall.BytePtrFromString(job.Args[0])
	dir, dirErr := syscall.BytePtrFromString(job.Dir)
	args, argsErr := syscall.SlicePtrFromStrings(job.Args)
	env, envErr := syscall.SlicePtrFromStrings(environment(job.Env))
	if err := errors.Join(pathErr, dirErr, argsErr, envErr); err != nil {
		return 0, err
	}
	// The child writes why it failed to this pipe, which a successful exec closes.
	var pipe [2]int
	if err := syscall.Pipe2(pipe[:], syscall.O_CLOEXEC); err != nil {
		return 0, err
	}
	defer syscall.Close(pipe[0])
	child := &launch{path, dir, &args[0], &env[0], streams, uintptr(pipe[1]), 0}
	pid, errno := child.forkExec()
	runtime.KeepAlive(child)
	_ = syscall.Close(pipe[1])
	if errno != 0 {
		return 0, errno
	}
	var failure [1]byte
	n, err := syscall.Read(pipe[0], failure[:])
	for errors.Is(err, syscall.EINTR) {
		n, err = syscall.Read(pipe[0], failure[:])
	}
	if n == 1 {
		_, _, _ = waitFor(int(pid), 0)
		return 0, syscall.Errno(failure[0])
	}
	return int(pid), nil
}

// launch is all that the child needs, prepared before the fork.
type launch struct {
	path, dir *byte
	args, env **byte
	// streams are all above 2, since the helper's own three are open.
	streams [3]uintptr
	pipe    uintptr
	failure byte
}

// forkExec returns only in the parent. The child has no Go runtime behind it, so it
// must not allocate, grow its stack or call anything but raw system calls.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (l *launch) forkExec() (pid uintptr, errno syscall.Errno) {
	if pid, _, errno = syscall.RawSyscall6(syscall.SYS_CLONE, uintptr(syscall.SIGCHLD), 0, 0, 0, 0, 0); pid != 0 || errno != 0 {
		return pid, errno
	}
	_, _, _ = syscall.RawSyscall6(syscall.SYS_PRCTL, syscall.PR_SET_PDEATHSIG, uintptr(syscall.SIGKILL), 0, 0, 0, 0)
	_, _, errno = syscall.RawSyscall6(syscall.SYS_SETPGID, 0, 0, 0, 0, 0, 0)
	for fd := uintptr(0); fd < 3 && errno == 0; fd++ {
		_, _, errno = syscall.RawSyscall6(syscall.SYS_DUP3, l.streams[fd], fd, 0, 0, 0, 0)
	}
	if errno == 0 && *l.dir != 0 {
		_, _, errno = syscall.RawSyscall6(syscall.SYS_CHDIR, uintptr(unsafe.Pointer(l.dir)), 0, 0, 0, 0, 0)
	}
	if errno == 0 {
		_, _, errno = syscall.RawSyscall6(syscall.SYS_EXECVE, uintptr(unsafe.Pointer(l.path)), uintptr(unsafe.Pointer(l.args)), uintptr(unsafe.Pointer(l.env)), 0, 0, 0)
	}
	l.failure = byte(errno)
	_, _, _ = syscall.RawSyscall6(syscall.SYS_WRITE, l.pipe, uintptr(unsafe.Pointer(&l.failure)), 1, 0, 0, 0)
	_, _, _ = syscall.RawSyscall6(syscall.SYS_EXIT_GROUP, 1, 0, 0, 0, 0, 0)
	return 0, errno
}
