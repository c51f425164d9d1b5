package proc

import (
	"cmp"
	"errors"
	"os"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// createSuspended makes a process that has not run yet, so that it can be put in a job
// before it starts another. os.StartProcess drops the thread handle needed to resume it.
func createSuspended(job Job, streams Streams) (created windows.ProcessInformation, err error) {
	var handles [3]windows.Handle
	for i, file := range []*os.File{streams.Stdin, streams.Stdout, streams.Stderr} {
		self := windows.CurrentProcess()
		if err := windows.DuplicateHandle(self,
			windows.Handle(file.Fd()), self, &handles[i], 0, true, windows.DUPLICATE_SAME_ACCESS); err != nil {
			return created, err
		}
		defer func() { _ = windows.CloseHandle(handles[i]) }()
	}
	// Without this list it would also inherit the streams of a launch on another thread.
	inherited, err := windows.NewProcThreadAttributeList(1)
	if err != nil {
		return created, err
	}
	defer inherited.Delete()
	listErr := inherited.Update(windows.PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
		unsafe.Pointer(&handles), unsafe.Sizeof(handles))
	path, pathErr := windows.UTF16PtrFromString(job.Args[0])
	line, lineErr := windows.UTF16PtrFromString(windows.ComposeCommandLine(job.Args))
	dir, dirErr := windows.UTF16PtrFromString(cmp.Or(job.Dir, "."))
	if err := errors.Join(listErr, pathErr, lineErr, dirErr); err != nil {
		return created, err
	}
	env := utf16.Encode([]rune(strings.Join(environment(job.Env), "\x00") + "\x00\x00"))
	startup := windows.StartupInfoEx{ProcThreadAttributeList: inherited.List()}
	startup.Cb, startup.Flags = uint32(unsafe.Sizeof(startup)), windows.STARTF_USESTDHANDLES
	startup.StdInput, startup.StdOutput, startup.StdErr = handles[0], handles[1], handles[2]
	flags := windows.CREATE_SUSPENDED | windows.CREATE_UNICODE_ENVIRONMENT | windows.EXTENDED_STARTUPINFO_PRESENT |
		consoleFlag(job.Command)
	err = windows.CreateProcess(path, line, nil, nil, true, flags, &env[0], dir, &startup.StartupInfo, &created)
	return created, err
}

// consoleFlag keeps a program from the user's console and its Ctrl-C. A hidden console costs a
// second process, so a compiled program gets none. A compiler or an interpreter's launcher needs
// one, as each program that it starts would otherwise open a window.
func consoleFlag(c Command) uint32 {
	if c.Home != "" && strings.HasPrefix(c.Args[0], c.Home) {
		return windows.DETACHED_PROCESS
	}
	return windows.CREATE_NO_WINDOW
}
