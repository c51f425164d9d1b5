package proc

import (
	"bytes"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"cfabs/problem"
)

const (
	maxrssUnit = problem.KB
	// clockTick is USER_HZ, which is 100 on every Linux that Go supports.
	clockTick = 10 * time.Millisecond
)

func namelessFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("cfabs", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "scratch file"), nil
}

// adoptOrphans makes a process that double-forks or calls setsid a child of this one.
func adoptOrphans() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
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
		memory:   problem.Size(number(statResident) * int64(os.Getpagesize())),
		runnable: fields[statState][0] == 'R' || fields[statState][0] == 'D',
	}
}
