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

	// Shown keeps the evidence of a row that passed.
	Shown bool
	// The rest is evidence, kept only for a row that did not pass.

	// Answer is nil when none is known.
	Input, Answer []byte
	// Origin is the path of the reference that gave the answer, if one did.
	Origin string
	// Values has the input by name, where a spec reads it: each case of a few, or else only that of Case.
	Values [][]Value
	// Case is the one that holds the mismatch, if that is known.
	Case *Case
	// Fault is what the sanitizers found on this input.
	Fault *Fault
	// Errors place a compile error or a crash in the user's source.
	Errors []Diagnostic
	// Generated is set for an input that cfabs or the user's generator made.
	Generated *Generated
	// Causes add to the message, the first one innermost.
	Causes []Cause
	// Remedy is set for a row that is undecided.
	Remedy Remedy
	// Suspected is the failure that an undecided row would be, if its test were beyond doubt.
	Suspected judge.Verdict
}

// Value is one variable of an input, or those of a repeated line with a line of Text for each row.
type Value struct{ Name, Text string }

// Undecided is a row for something that could not be judged at all.
func Undecided(name string, cause Cause) Row {
	row := Row{Name: name, Causes: []Cause{cause}, Remedy: cause.kind().Remedy}
	row.Verdict = judge.Undecided
	return row
}

// TestError says that a stored test could not be judged. Doubt, if not nil, is why the test may be at fault.
type TestError struct {
	Test  string
	Err   error
	Doubt Cause
}

func (e *TestError) Error() string { return "on " + e.Test + ", " + e.Err.Error() }
func (e *TestError) Unwrap() error { return e.Err }

// Tally sums up a phase's inputs that did not fail.
type Tally struct {
	Phase string
	// Verified is how many of the Cases were.
	Cases, Verified int
	Launches        int
	// Largest is the size of the largest input, and LargestVerified that of the largest verified one.
	Largest, LargestVerified Bound
	// CPU, Wall and Memory are the worst of any one launch.
	CPU, Wall time.Duration
	Memory    problem.Size
	Queries   judge.Queries
}

// Bound is how large a size got. Its Name is empty where inputs have no known size.
type Bound struct {
	Name  string
	Value int64
}

// Max returns the greater bound.
func (b Bound) Max(other Bound) Bound {
	if b.Name == "" || other.Value > b.Value {
		return other
	}
	return b
}

// Add counts another tally in.
func (t *Tally) Add(other Tally) {
	t.Cases, t.Verified, t.Launches = t.Cases+other.Cases, t.Verified+other.Verified, t.Launches+other.Launches
	t.CPU, t.Wall, t.Memory = max(t.CPU, other.CPU), max(t.Wall, other.Wall), max(t.Memory, other.Memory)
	t.Queries = t.Queries.Max(other.Queries)
	t.Largest, t.LargestVerified = t.Largest.Max(other.Largest), t.LargestVerified.Max(other.LargestVerified)
}

// Row shows the phase as passed.
func (t Tally) Row() Row {
	passed := judge.Result{Verdict: judge.Accepted, CPU: t.CPU, Wall: t.Wall, Memory: t.Memory, Queries: t.Queries}
	return Row{Name: t.Phase, Result: passed, Tally: &t}
}

// Case is one of the test cases in an input.
type Case struct {
	Number, Of int
	Input      []byte
	// PassesAlone points at state left from the cases before.
	PassesAlone bool
	// Alone is the solution's run on this case alone, if that fails too.
	Alone *judge.Result
	// Output and Answer are the case's own parts, where an output spec tells them; else they are nil.
	Output, Answer []byte
}

// Fault is undefined behaviour at a place in the user's code. Line is zero if no place is known.
type Fault struct {
	What string
	Kind FaultKind
	File string
	Line int
	// Code is the text of that line.
	Code string
	// BadRead marks a read outside an array, which often leaves the output as it is.
	BadRead bool
	// Exhausted marks a lack of stack or memory, of which a sanitized build needs more.
	Exhausted bool
}

// FaultKind sorts faults by the repair that would make them harmless.
type FaultKind int

// The kinds. Trap mode does not say which of the two before it a fault is.
const (
	OtherFault FaultKind = iota
	Overflow
	ShortArray
	Trapped
	// LongProduct is the overflow of a product of 64-bit integers.
	LongProduct
	// Wrapped is an overflow in a language that defines it.
	Wrapped
	// Unset is an output that depends on memory which was never set.
	Unset
)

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
	// Growth is the power of the input's length that the time grew with; zero if that is not known.
	Growth float64
	// Features describe an input that was too slow.
	Features []Feature
}

// Extent is the size of an input.
type Extent struct {
	Cases, Tokens int
}
