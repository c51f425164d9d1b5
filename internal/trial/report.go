package trial

import (
	"time"

	"cfabs/internal/lang"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// Report is the result of `test` or `check`, which every view is made from.
type Report struct {
	// Problem has the limits and the comparison that were used.
	Problem problem.Problem
	// Reason says why this problem was chosen; empty if the user named it.
	Reason string
	// Source is empty for the built-in solution.
	Source, Language string
	// Flags are the arguments that another command needs in order to judge alike.
	Flags []string
	// SpecPath is where a spec of the user's own is looked for.
	SpecPath string
	// Watching says that another trial follows each save.
	Watching bool
	Verdict  judge.Verdict
	Rows     []Row
	// Warnings point at a risk in the solution or its tests. Notes say how far the verdict reaches.
	Warnings, Notes []string
	// Check is nil for `test`.
	Check *Check
}

// Check is what `check` adds to a report.
type Check struct {
	Seed            uint64
	Cases, Launches int
	AnswersVerified bool
}

// Row is one test, or a whole phase of generated ones.
type Row struct {
	Name string
	judge.Result
	// Tally is set for a phase.
	Tally *stress.Tally

	// The rest is evidence, kept only for a row that did not pass.

	// Answer is nil when none is known.
	Input, Answer []byte
	// Case is the one that holds the mismatch, if that is known.
	Case *Case
	// Fault is what the sanitizers found on this input.
	Fault *lang.Finding
	// Generated is set for an input that cfabs or the user's generator made.
	Generated *Generated
}

// Case is one of the test cases in an input.
type Case struct {
	Number, Of int
	Input      []byte
	// PassesAlone points at state left from the cases before.
	PassesAlone bool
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

// Observer follows a trial as it goes. Progress may come from any goroutine.
type Observer interface {
	// Start comes once the report has its problem and language.
	Start(*Report)
	Row(Row)
	// Progress replaces the previous such text.
	Progress(text string)
}

// Worst returns the most time and memory of any launch.
func (r *Report) Worst() (cpu time.Duration, memory problem.Size) {
	for _, row := range r.Rows {
		cpu, memory = max(cpu, row.CPU), max(memory, row.Memory)
	}
	return cpu, memory
}

// Decisive returns the row that gave the verdict, or nil if all passed.
func (r *Report) Decisive() *Row {
	var doubt *Row
	for i := range r.Rows {
		row := &r.Rows[i]
		if row.Verdict.Failed() {
			return row
		}
		if row.Verdict == judge.Undecided && (doubt == nil || row.Generated != nil) {
			doubt = row
		}
	}
	return doubt
}
