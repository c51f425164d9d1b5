package proc

import (
	"bytes"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"
	"unsafe"

	"cfabs/internal/base/size"
)

const (
	maxrssUnit = size.KB
	// clockTick is USER_HZ, which is 100 on every Linux that Go supports.
	clockTick = 10 * time.Millisecond
)

func namelessFile() (*os.File, error) {
	// Importing x/sys for this one call would make the helper wait for the set-up of many other packages.
	const closeOnExec = 1
	if memfdCreate, known := map[string]uintptr{"amd64": 319, "arm64": 279}[runtime.GOARCH]; known {
		name := []byte("cfabs\x00")
		if fd, _, errno := syscall.Syscall(memfdCreate, uintptr(unsafe.Pointer(&name[0])), closeOnExec, 0); errno == 0 {
			return os.NewFile(fd, "scratch file"), nil
		}
	}
	return unlinkedFile()
}

// childAttributes put a program in a process group of its own, to die with the helper.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// adoptOrphans makes a process that double-forks or calls setsid a child of this one.
func adoptOrphans() {
	const setChildSubreaper = 36
	_, _, _ = syscall.Syscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0)
}

// awaitExit blocks until a child ends, a signal comes or the time is up. It reports false
// where the kernel cannot do that.
func awaitExit(pid int, patience time.Duration) bool {
	const pidfdOpen = 434
	fd, _, errno := syscall.RawSyscall(pidfdOpen, uintptr(pid), 0, 0)
	if errno != 0 {
		return false
	}
	defer syscall.Close(int(fd))
	awaitReadable(int(fd), patience)
	return true
}

// awaitReadable is a raw call. The helper has nothing else to run, and a wait that Go's
// scheduler knows of keeps its monitor thread spinning.
func awaitReadable(fd int, patience time.Duration) {
	const readable = 1
	poll := struct {
		fd          int32
		events, got int16
	}{int32(fd), readable, 0}
	timeout := syscall.NsecToTimespec(max(patience, 0).Nanoseconds())
	_, _, _ = syscall.RawSyscall6(syscall.SYS_PPOLL,
		uintptr(unsafe.Pointer(&poll)), 1, uintptr(unsafe.Pointer(&timeout)), 0, 0, 0)
}

func (t *tree) members() []int {
	members := children(os.Getpid())
	if len(members) == 0 {
		// This kernel does not list children.
		return []int{t.pid}
	}
	for i := 0; i < len(members); i++ {
		members = append(members, children(members[i])...)
	}
	return members
}

func children(pid int) []int {
	tasks := "/proc/" + strconv.Itoa(pid) + "/task/"
	threads, _ := os.ReadDir(tasks)
	var pids []int
	for _, thread := range threads {
		list, _ := os.ReadFile(tasks + thread.Name() + "/children")
		for field := range bytes.FieldsSeq(list) {
			if child, err := strconv.Atoi(string(field)); err == nil {
				pids = append(pids, child)
			}
		}
	}
	return pids
}

// Positions in /proc/PID/stat, counted from the field after the name.
const (
	statState    = 0
	statTimes    = 11 // user, system, and the same for reaped children
	statResident = 21
)

func readProcess(pid int) reading {
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= statResident {
		return reading{}
	}
	number := func(i int) int64 {
		n, _ := strconv.ParseInt(string(fields[i]), 10, 64)
		return n
	}
	ticks := number(statTimes) + number(statTimes+1) + number(statTimes+2) + number(statTimes+3)
	return reading{
		cpu:      time.Duration(ticks) * clockTick,
		memory:   size.Size(number(statResident) * int64(os.Getpagesize())),
		runnable: fields[statState][0] == 'R' || fields[statState][0] == 'D',
	}
}
