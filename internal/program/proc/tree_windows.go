package proc

import (
	"cmp"
	"fmt"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// tree is a job object, which holds a process and all that it starts.
type tree struct {
	job, process, thread windows.Handle
}

func startTree(job Job, streams Streams) (*tree, error) {
	object, err := newJobObject()
	if err != nil {
		return nil, fmt.Errorf("cannot make a job object: %w", err)
	}
	created, err := createSuspended(job, streams)
	if err != nil {
		_ = windows.CloseHandle(object)
		return nil, fmt.Errorf("cannot start %s: %w", job.Args[0], err)
	}
	t := &tree{job: object, process: created.Process, thread: created.Thread}
	if err = windows.AssignProcessToJobObject(t.job, t.process); err == nil {
		_, err = windows.ResumeThread(t.thread)
	}
	if err != nil {
		_ = windows.TerminateProcess(t.process, 1)
		t.release()
		return nil, fmt.Errorf("cannot put %s under limits: %w", job.Args[0], err)
	}
	return t, nil
}

func newJobObject() (windows.Handle, error) {
	object, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from waiting on an error dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(object, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(object)
	}
	return object, err
}

// wait returns errStillRunning if the first process outlasts its patience.
func (t *tree) wait(patience time.Duration) (Outcome, error) {
	if event, err := windows.WaitForSingleObject(t.process, uint32(patience.Milliseconds())); err != nil ||
		event != windows.WAIT_OBJECT_0 {
		return Outcome{}, cmp.Or(err, errStillRunning)
	}
	var code uint32
	err := windows.GetExitCodeProcess(t.process, &code)
	return Outcome{ExitCode: int(code), Crash: exceptionWords(windows.NTStatus(code))}, err
}

func (t *tree) read() reading {
	// Wine keeps no times for a job, only for a thread.
	total := reading{cpu: max(jobCPU(t.job), threadCPU(t.thread)), memory: peakMemory(t.process)}
	for _, pid := range jobMembers(t.job) {
		if process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION,
			false, uint32(pid)); err == nil {
			total.memory = max(total.memory, peakMemory(process))
			_ = windows.CloseHandle(process)
		}
	}
	return total
}

func (t *tree) kill() {
	_ = windows.TerminateJobObject(t.job, 1)
}

// release kills what outlived the first process, and returns what the whole job used.
func (t *tree) release() reading {
	total := t.read()
	// The scratch folder cannot be removed while a process is in it.
	for deadline := time.Now().Add(time.Second); len(jobMembers(t.job)) > 0 && time.Now().Before(deadline); {
		t.kill()
		time.Sleep(time.Millisecond)
	}
	_ = windows.CloseHandle(t.thread)
	_ = windows.CloseHandle(t.process)
	_ = windows.CloseHandle(t.job)
	return total
}

func exceptionWords(code windows.NTStatus) string {
	const firstException = 0xC0000000
	words := map[windows.NTStatus]string{
		windows.STATUS_ACCESS_VIOLATION:       "access violation: a bad index or pointer",
		windows.STATUS_STACK_OVERFLOW:         "stack overflow: recursion too deep, or too large a local array",
		windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "arithmetic error: a division or remainder by zero",
		windows.STATUS_ILLEGAL_INSTRUCTION:    "illegal instruction: a missing return, or a target this CPU lacks",
		windows.STATUS_HEAP_CORRUPTION:        "heap corruption: a write outside an array",
		windows.STATUS_STACK_BUFFER_OVERRUN:   "aborted: a failed assertion or an uncaught exception",
		windows.STATUS_DLL_NOT_FOUND:          "a DLL that the program needs is missing: link it with -static",
	}[code]
	if words == "" && code>>16 == firstException>>16 {
		words = "unhandled exception"
	}
	if words == "" {
		return ""
	}
	return fmt.Sprintf("%s (0x%X)", words, uint32(code))
}

func namelessFile() (*os.File, error) {
	named, err := os.CreateTemp("", "cfabs-")
	if err != nil {
		return nil, err
	}
	if err := named.Close(); err != nil {
		return nil, err
	}
	return os.OpenFile(named.Name(), os.O_RDWR|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0)
}
