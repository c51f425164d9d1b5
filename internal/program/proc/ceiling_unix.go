//go:build linux || darwin

package proc

import (
	"math"
	"runtime"
	"syscall"

	"cfabs/internal/base/size"
)

// Inherited returns the ceiling of this process and of all that it starts.
func Inherited() Ceiling {
	// A low soft limit would crash cfabs itself.
	liftSoftLimit(syscall.RLIMIT_AS)
	c := Ceiling{
		AddressSpace: size.Size(hardLimit(syscall.RLIMIT_AS)), FileSize: size.Size(hardLimit(syscall.RLIMIT_FSIZE)),
		OpenFiles: int(hardLimit(syscall.RLIMIT_NOFILE)),
	}
	// macOS always has these two, and a compiled program gets its stack from the linker there.
	if runtime.GOOS == "linux" {
		c.reservable = c.AddressSpace
		c.Stack = size.Size(hardLimit(syscall.RLIMIT_STACK))
		if data := size.Size(hardLimit(syscall.RLIMIT_DATA)); c.AddressSpace == 0 || data > 0 && data < c.AddressSpace {
			c.AddressSpace = data
		}
	}
	return c
}

func hardLimit(resource int) int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) != nil || limit.Max >= math.MaxInt64 {
		return 0
	}
	return max(int64(limit.Max), 1)
}

// liftSoftLimits leaves a program only the limits that cfabs cannot help.
func liftSoftLimits() {
	for _, resource := range []int{syscall.RLIMIT_AS, syscall.RLIMIT_DATA, syscall.RLIMIT_FSIZE, syscall.RLIMIT_CPU} {
		liftSoftLimit(resource)
	}
}

func liftSoftLimit(resource int) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) == nil && limit.Cur != limit.Max {
		limit.Cur = limit.Max
		_ = syscall.Setrlimit(resource, &limit)
	}
}
