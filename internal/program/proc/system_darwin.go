package proc

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"cfabs/internal/base/size"
)

const maxrssUnit size.Size = 1

func namelessFile() (*os.File, error) {
	return unlinkedFile()
}

// childAttributes put a program in a process group of its own.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}

// macOS has no subreaper, so a process that leaves the group is out of reach.
func adoptOrphans() {}

// On macOS the tree is asked every millisecond, and the socket is simply read.
func awaitExit(int, time.Duration) bool { return false }
func awaitReadable(int, time.Duration)  {}

func (t *tree) members() []int {
	group, err := unix.SysctlKinfoProcSlice("kern.proc.pgrp", t.pid)
	if err != nil {
		return []int{t.pid}
	}
	pids := make([]int, len(group))
	for i, process := range group {
		pids[i] = int(process.Proc.P_pid)
	}
	return pids
}

// taskInfo is struct proc_taskinfo from <sys/proc_info.h>.
type taskInfo struct {
	_, resident, user, system, _, _ uint64
	_                               [10]int32
	running, _                      int32
}

const (
	procInfoCall   = 336 // SYS_proc_info, which x/sys does not wrap
	procInfoForPID = 2
	procTaskInfo   = 4
)

func readProcess(pid int) reading {
	var info taskInfo
	_, _, errno := syscall.Syscall6(procInfoCall, procInfoForPID, uintptr(pid), procTaskInfo, 0,
		uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	// Times come in ticks of the time base, which are nanoseconds only on Intel.
	ticksPerSecond, err := unix.SysctlUint64("hw.tbfrequency")
	if errno != 0 || err != nil {
		return reading{}
	}
	seconds := float64(info.user+info.system) / float64(ticksPerSecond)
	return reading{
		cpu:      time.Duration(seconds * float64(time.Second)),
		memory:   size.Size(info.resident),
		runnable: info.running > 0,
	}
}
