// Package proc starts, limits, measures and kills processes. It holds all of cfabs's
// system-specific code.
//
// A Launcher runs one Job at a time. Each system supplies a tree, which is a process
// with all that it forked, and one watchdog samples the tree and kills it at a limit.
// Limits are not left to the kernel: an address-space limit kills Go, the JVM and the
// sanitizers at start, and makes an overrun look like a crash.
//
// On Linux and macOS the tree and its watchdog live in a helper, a second copy of this
// executable that stays small. A child inherits its parent's peak memory, so a
// program started by cfabs itself would be charged for cfabs's largest input. The helper
// also sets the stack limit before exec, adopts orphans, and kills the tree when its
// socket closes, which happens even when cfabs is killed outright.
package proc

import (
	"os"
	"time"

	"cfabs/internal/base/size"
)

// Job is one launch of a program.
type Job struct {
	Command
	Dir string
	// OutputPath is a file that counts against Limits.Output, as Stdout does.
	OutputPath string
	// WaitedPath is a file that grows by a byte for each millisecond that another program has kept this one
	// waiting. That time counts against neither Limits.Idle nor Limits.Wall.
	WaitedPath string
	Limits     Limits
	// Grace is the least time between two looks at the limits. A look at a program with many threads is costly.
	Grace time.Duration
}

// Streams are a job's standard streams. The caller keeps and closes them.
type Streams struct {
	Stdin, Stdout, Stderr *os.File
}

// Limits say when to kill a job. A zero field is no limit.
type Limits struct {
	CPU, Wall time.Duration
	// Idle is how long the job may go on while doing next to nothing.
	Idle           time.Duration
	Memory, Output size.Size
}

// Reason says why a job was killed.
type Reason int

// The reasons; NotKilled is a job that ended by itself.
const (
	NotKilled Reason = iota
	OverCPU
	OverWall
	OverIdle
	OverMemory
	OverOutput
	Cancelled
)

// Outcome holds the facts of a finished job.
type Outcome struct {
	// CPU is user plus system time, of the program and all that it forked.
	CPU, Wall time.Duration
	// Idle is how long it had been doing next to nothing when it ended.
	Idle time.Duration
	// Memory is the peak resident size of its largest process.
	Memory size.Size
	// ExitCode is -1 after a signal.
	ExitCode int
	// Crash puts a fatal signal or exception into words; it is empty after a plain exit.
	Crash  string
	Killed Reason
}

// Succeeded reports that the job ended by itself with exit code 0.
func (o Outcome) Succeeded() bool {
	return o.Killed == NotKilled && o.ExitCode == 0
}

// Segfaulted reports a bad access to memory, which is also how a full stack shows.
func (o Outcome) Segfaulted() bool {
	return o.Crash == segmentationFault
}

// KilledFromOutside reports that something other than cfabs killed the job.
func (o Outcome) KilledFromOutside() bool {
	return o.Killed == NotKilled && o.Crash == killedFromOutside
}

const (
	killedFromOutside = "killed by the system (SIGKILL), perhaps for lack of memory"
	segmentationFault = "segmentation fault (SIGSEGV): a bad index or pointer, or a stack overflow"
)

// NoExec is in the text of the error for a program that its file system will not start.
const NoExec = "noexec"
