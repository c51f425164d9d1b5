package trial

import (
	"slices"
	"strconv"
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

	watching bool
}

// files are those that the user named.
func (o Options) files() []string {
	named := []string{o.Source, o.Checker, o.Interactor, o.Reference, o.Generator, o.Spec}
	return slices.DeleteFunc(named, func(path string) bool { return path == "" })
}

// judgingFlags are the arguments that another command needs in order to judge alike.
func (o Options) judgingFlags() (flags []string) {
	if o.TimeLimit > 0 {
		flags = append(flags, "--time-limit", o.TimeLimit.String())
	}
	if o.MemoryLimit > 0 {
		flags = append(flags, "--memory-limit", strconv.FormatInt(int64(o.MemoryLimit/problem.MB), 10))
	}
	if o.Compare != nil {
		flags = append(flags, "--compare", o.Compare.String())
	}
	if o.Checker != "" {
		flags = append(flags, "--checker", o.Checker)
	}
	if o.Interactor != "" {
		flags = append(flags, "--interactor", o.Interactor)
	}
	return flags
}
