package trial

import (
	"fmt"
	"time"

	"cfabs/problem"
)

// Options are the user's choices. A zero field is one left open.
type Options struct {
	Problem *problem.Ref
	// Source is empty for the built-in solution.
	Source      string
	TimeLimit   time.Duration
	MemoryLimit problem.Size
	Compare     *problem.Comparison
	// Checker, Interactor, Reference, Generator and Spec are paths.
	Checker, Interactor        string
	Reference, Generator, Spec string
	// Generate makes it a `check`, which alone uses Reference, Generator and what follows.
	Generate bool
	Seed     uint64
	Cases    int
	Time     time.Duration
	Jobs     int
}

func (o Options) judgingFlags() (flags []string) {
	add := func(given bool, name string, value any) {
		if given {
			flags = append(flags, name, fmt.Sprint(value))
		}
	}
	add(o.TimeLimit > 0, "--time-limit", o.TimeLimit)
	add(o.MemoryLimit > 0, "--memory-limit", int64(o.MemoryLimit/problem.MB))
	add(o.Compare != nil, "--compare", o.Compare)
	add(o.Checker != "", "--checker", o.Checker)
	add(o.Interactor != "", "--interactor", o.Interactor)
	return flags
}
