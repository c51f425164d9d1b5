// Package result is what `test` and `check` find, as plain data: the events of a run, and the
// Report that they add up to. The terminal and JSON are two views of it.
package result

import (
	"time"

	"cfabs/judge"
	"cfabs/problem"
)

// Subject says what is judged, and how.
type Subject struct {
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
	// Watching says that another run follows each save.
	Watching bool
	// Searching marks a `check`, which draws its inputs from Seed.
	Searching bool
	Seed      uint64
}

// Report is a whole run.
type Report struct {
	Subject
	Rows        []Row
	Diagnostics []Diagnostic
	Effort
}

// Effort is how much a `check` tried.
type Effort struct {
	Cases, Launches int
	// AnswersVerified says that generated inputs were held against right answers.
	AnswersVerified bool
}

// Verdict is that of the decisive row.
func (r *Report) Verdict() judge.Verdict {
	if row := r.Decisive(); row != nil {
		return row.Verdict
	}
	return judge.Accepted
}

// Decisive returns the row that gives the verdict, or nil if all passed.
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

// Worst returns the most time and memory of any launch.
func (r *Report) Worst() (cpu time.Duration, memory problem.Size) {
	for _, row := range r.Rows {
		cpu, memory = max(cpu, row.CPU), max(memory, row.Memory)
	}
	return cpu, memory
}

// Messages returns the texts of the diagnostics of one severity.
func (r *Report) Messages(severity Severity) (messages []string) {
	for _, diagnostic := range r.Diagnostics {
		if diagnostic.Severity == severity {
			messages = append(messages, diagnostic.Message)
		}
	}
	return messages
}
