package proc

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"cfabs/problem"
)

// Windows counts processor time in these.
const timeUnit = 100 * time.Nanosecond

func resume(process windows.Handle) error {
	status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(uintptr(process))
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// memoryCounters is VM_COUNTERS.
type memoryCounters struct {
	_              [2]uintptr
	_              uint32
	peakWorkingSet uintptr
	_              [7]uintptr
}

func readProcess(process windows.Handle) reading {
	var used reading
	var created, exited, kernel, user windows.Filetime
	if windows.GetProcessTimes(process, &created, &exited, &kernel, &user) == nil {
		used.cpu = span(kernel) + span(user)
	}
	var counters memoryCounters
	if windows.NtQueryInformationProcess(process, windows.ProcessVmCounters,
		unsafe.Pointer(&counters), uint32(unsafe.Sizeof(counters)), nil) == nil {
		used.memory = problem.Size(counters.peakWorkingSet)
	}
	return used
}

func span(units windows.Filetime) time.Duration {
	return time.Duration(int64(units.HighDateTime)<<32|int64(units.LowDateTime)) * timeUnit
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
