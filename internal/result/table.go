package result

import (
	"cfabs/judge"
	"cfabs/problem"
)

// Table is the smallest inputs of a problem, beside what some programs make of them.
type Table struct {
	Problem problem.ID
	// Programs are their paths.
	Programs []string
	// Pairs says that each input is two integers.
	Pairs bool
	// Doubtful says that an input may be illegal, and Several that outputs which differ may all be right.
	Doubtful, Several bool
	Rows              []TableRow
	// Filled counts the first rows, which have been run.
	Filled int
}

// TableRow is one input, with a run of each program once it is filled.
type TableRow struct {
	Input []byte
	// Values is nil where the input cannot be shown by name.
	Values []Value
	Runs   []judge.Result
	// Differs goes by the problem's own comparison. A run that took too long differs from none.
	Differs bool
}
