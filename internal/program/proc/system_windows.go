package proc

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"cfabs/internal/base/size"
)

// Windows counts processor time in these.
const timeUnit = 100 * time.Nanosecond

// memoryCounters is VM_COUNTERS.
type memoryCounters struct {
	_              [2]uintptr
	_              uint32
	peakWorkingSet uintptr
	_              [7]uintptr
}

func peakMemory(process windows.Handle) size.Size {
	var counters memoryCounters
	if windows.NtQueryInformationProcess(process, windows.ProcessVmCounters,
		unsafe.Pointer(&counters), uint32(unsafe.Sizeof(counters)), nil) != nil {
		return 0
	}
	return size.Size(counters.peakWorkingSet)
}

func threadCPU(thread windows.Handle) time.Duration {
	var created, exited, kernel, user int64
	// A failed call leaves the times at zero.
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes").Call(uintptr(thread),
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&exited)), uintptr(unsafe.Pointer(&kernel)),
		uintptr(unsafe.Pointer(&user)))
	return time.Duration(kernel+user) * timeUnit
}

func jobCPU(job windows.Handle) time.Duration {
	// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
	var accounting struct {
		user, kernel, _, _ int64
		_                  [4]uint32
	}
	if windows.QueryInformationJobObject(job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil) != nil {
		return 0
	}
	return time.Duration(accounting.user+accounting.kernel) * timeUnit
}

// jobMembers lists the first of a job's live processes.
func jobMembers(job windows.Handle) []uintptr {
	// JOBOBJECT_BASIC_PROCESS_ID_LIST
	var list struct {
		_, listed uint32
		pids      [64]uintptr
	}
	// A longer list is an error that still fills in what fits.
	_ = windows.QueryInformationJobObject(job, windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	return list.pids[:min(int(list.listed), len(list.pids))]
}
