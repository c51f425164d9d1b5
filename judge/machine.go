package judge

import (
	"errors"
	"fmt"
	"os"

	"cfabs/internal/program/proc"
)

// machineFault returns what, other than the program, may have made a run fail. Such a run gets no verdict.
func (f facts) machineFault(ceiling proc.Ceiling, limits proc.Limits) error {
	// Some runtimes go on in silence when their output is cut off.
	if ceiling.FileSize > 0 && f.largestStream >= ceiling.FileSize {
		return fmt.Errorf("the program's output met this shell's limit of %s for a file (ulimit -f), "+
			"so it was not judged; use a shell without that limit", ceiling.FileSize)
	}
	if f.Succeeded() || f.Killed != proc.NotKilled || f.CPU > limits.CPU || f.Memory > limits.Memory {
		return nil
	}
	outOfStack := f.Segfaulted() || f.printedAny([]string{"stack-overflow", "overflowed its stack", "RecursionError"})
	// A growing array needs room for two copies.
	tight := ceiling.AddressSpace > 0 && ceiling.AddressSpace < 2*(limits.Memory+f.program.Stack)
	switch {
	case f.program.Home != "" && isGone(f.program.Home):
		return errors.New("the program's build was removed during the run, as by `cfabs cache clean`; run this again")
	case f.KilledFromOutside():
		return fmt.Errorf("the program was %s, so it was not judged; free some memory and run this again", f.Crash)
	case outOfStack && ceiling.Stack > 0 && ceiling.Stack < f.program.Stack:
		return fmt.Errorf("the program crashed, perhaps only because this shell limits the stack to %s (ulimit -s) "+
			"where it should have %s; run this in a shell without that limit", ceiling.Stack, f.program.Stack)
	case tight && (f.Segfaulted() || f.printedAny(f.program.OutOfMemory)),
		ceiling.AddressSpace > 0 && f.couldNotReserve():
		return fmt.Errorf("the program failed, perhaps only because this shell limits memory to %s "+
			"(ulimit -v or -d); run this in a shell without that limit", ceiling.AddressSpace)
	}
	return nil
}

// couldNotReserve reports a runtime that asked for far more addresses than it would have used.
// A JVM says so on standard output, and so ends with nothing on standard error.
func (f facts) couldNotReserve() bool {
	return f.ExitCode == 1 && len(f.stderr) == 0 || f.printedAny([]string{
		"failed to reserve", "failed to allocate", "Could not create the Java", "insufficient memory",
		"can't start new thread", "unable to create native thread", "failed to spawn thread", "pthread_create",
		"Cannot allocate memory", "failed to map segment",
	})
}

func isGone(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, os.ErrNotExist)
}
