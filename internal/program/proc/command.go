package proc

import (
	"os"
	"runtime"
	"slices"
	"strings"

	"cfabs/internal/base/size"
)

// Command says how to start a program.
type Command struct {
	// Args starts with the program's absolute path.
	Args []string
	// Env holds NAME=value pairs that are added to cfabs's own environment.
	Env []string
	// Stack is the stack limit, where the system sets it at launch; zero is the usual 8 MB.
	Stack size.Size
	// OutOfMemory lists what the program's runtime prints when it dies for want of memory.
	OutOfMemory []string
	// Uncaught lists what the runtime prints for an uncaught exception. Its exit code is
	// then often 1 or 2, which from a checker would read as a verdict.
	Uncaught []string
	// Home is the folder that cfabs built the program in, if it did. Without it, a failure is no verdict.
	Home string
}

// environment is this process's own, with the added variables replacing their namesakes.
func environment(added []string) []string {
	merged := os.Environ()
	for _, pair := range added {
		name, _, _ := strings.Cut(pair, "=")
		merged = append(slices.DeleteFunc(merged, func(old string) bool {
			oldName, _, _ := strings.Cut(old, "=")
			return oldName == name || (runtime.GOOS == "windows" && strings.EqualFold(oldName, name))
		}), pair)
	}
	return merged
}
