package proc

import (
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// memoryFloor keeps the helper small. Linux starts a child's peak at its parent's, so
// the helper's own size is the least that any program can be reported to use.
type memoryFloor struct {
	lowered time.Time
}

// Often enough that the helper's garbage stays below a megabyte or so.
const lowerInterval = 100 * time.Millisecond

func (f *memoryFloor) lower() {
	switch {
	case f.lowered.IsZero():
		dropExecutablePages()
	case time.Since(f.lowered) > lowerInterval:
		debug.FreeOSMemory()
	default:
		return
	}
	const resetPeak = "5"
	_ = os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0)
	f.lowered = time.Now()
}

// dropExecutablePages unmaps the code that only start-up needed; a page comes back when used.
func dropExecutablePages() {
	maps, _ := os.ReadFile("/proc/self/maps")
	here := uint64(reflect.ValueOf(dropExecutablePages).Pointer())
	for line := range strings.Lines(string(maps)) {
		span, _, _ := strings.Cut(line, " ")
		first, last, _ := strings.Cut(span, "-")
		from, _ := strconv.ParseUint(first, 16, 64)
		to, _ := strconv.ParseUint(last, 16, 64)
		if from <= here && here < to {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(from), uintptr(to-from), unix.MADV_DONTNEED)
		}
	}
}
