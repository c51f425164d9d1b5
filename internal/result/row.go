package result

import (
	"time"

	"cfabs/judge"
	"cfabs/problem"
)

// Row is one test, or a whole phase of generated ones.
type Row struct {
	Name string
	judge.Result
	// Tally is set for a phase.
	Tally *Tally

	// The rest is evidence, kept only for a row that did not pass.

	// Answer is nil when none is known.
	Input, Answer []byte
	// Case is the one that holds the mismatch, if that is known.
	Case *Case
	// Fault is what the sanitizers found on this input.
	Fault *Fault
	// Generated is set for an input that cfabs or the user's generator made.
	Generated *Generated
}

// Undecided is a row for something that could not be judged at all.
func Undecided(name, message string) Row {
	return Row{Name: name, Result: judge.Result{Verdict: judge.Undecided, Message: message}}
}

// Tally sums up a phase's inputs that did not fail.
type Tally struct {
	Phase string
	// Verified is how many of the Cases were.
	Cases, Verified int
	Launches        int
	// CPU, Wall and Memory are the worst of any one launch.
	CPU, Wall time.Duration
	Memory    problem.Size
}

// Row shows the phase as passed.
func (t Tally) Row() Row {
	passed := judge.Result{Verdict: judge.Accepted, CPU: t.CPU, Wall: t.Wall, Memory: t.Memory}
	return Row{Name: t.Phase, Result: passed, Tally: &t}
}

// Case is one of the test cases in an input.
type Case struct {
	Number, Of int
	Input      []byte
	// PassesAlone points at state left from the cases before.
	PassesAlone bool
}

// Fault is undefined behaviour at a place in the user's code. Line is zero if no place is known.
type Fault struct {
	What string
	File string
	Line int
	// Code is the text of that line.
	Code string
}

// Generated tells where a generated input came from and went.
type Generated struct {
	// Original is its size before shrinking.
	Original, Final Extent
	// CutShort says that shrinking ran out of budget.
	CutShort bool
	// Path is where it was saved; empty if that failed. `test` runs it if Kept.
	Path string
	Kept bool
	// Unchecked lists the rules that the input may break.
	Unchecked []string
}

// Extent is the size of an input.
type Extent struct {
	Cases, Tokens int
}
