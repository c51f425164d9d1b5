package check

import (
	"slices"
	"strconv"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/strategy"
	"cfabs/internal/result"
	"cfabs/problem"
)

// Options are the user's choices. A zero field is one left open.
type Options struct {
	Problem *problem.Ref
	// Source is empty for the built-in solution.
	Source string
	// Bundle, if not empty, is built in its place, with none of the user's libraries in reach.
	// Inlined are the headers that went into it.
	Bundle      string
	Inlined     []string
	TimeLimit   time.Duration
	MemoryLimit problem.Size
	Compare     *problem.Comparison
	Helpers
	// Named are the arguments that Problem and Source come from.
	Named []string
	// Spec is a path.
	Spec string
	// Test picks one of the stored tests, and Show keeps the output of those that pass.
	Test  string
	Show  bool
	Debug bool
	// Search is nil for `test`.
	Search *Search

	watching bool
}

// Helpers are the paths of the user's other programs.
type Helpers struct {
	Checker, Interactor, Generator, Validator string
	References                                []string
	// GeneratorArgs follow its seed.
	GeneratorArgs []string
}

// Search is how a `check` generates inputs.
type Search struct {
	Seed uint64
	budget.Budget
	Jobs int
	Skip []strategy.Name
	// Against is the path of another version to compare with, in place of the one that was submitted.
	Against string
}

func (h Helpers) list() (all []result.Helper) {
	for _, path := range h.References {
		all = append(all, result.Helper{Role: result.Reference, Path: path})
	}
	all = append(all, result.Helper{Role: result.Checker, Path: h.Checker},
		result.Helper{Role: result.Interactor, Path: h.Interactor},
		result.Helper{Role: result.Generator, Path: h.Generator},
		result.Helper{Role: result.Validator, Path: h.Validator})
	return slices.DeleteFunc(all, func(helper result.Helper) bool { return helper.Path == "" })
}

// files are those that the user named.
func (o Options) files() []string {
	named := []string{o.Source, o.Spec}
	if o.Search != nil {
		named = append(named, o.Search.Against)
	}
	for _, helper := range o.list() {
		named = append(named, helper.Path)
	}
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
