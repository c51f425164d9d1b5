package proc

import "cfabs/problem"

// Command says how to start a program.
type Command struct {
	// Args starts with the program's absolute path.
	Args []string
	// Env holds NAME=value pairs that are added to cfabs's own environment.
	Env []string
	// Stack is the stack limit, where the system sets it at launch; zero leaves it alone.
	Stack problem.Size
	// OutOfMemory lists what the program's runtime prints when it dies for want of memory.
	OutOfMemory []string
}
