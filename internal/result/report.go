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
	// Helpers are the user's files that take part, whether named or found in the tests folder.
	Helpers []Helper
	// Headers are the local files that the programs include.
	Headers []string
	// Flags are the arguments that another command needs in order to judge alike.
	Flags []string
	// Named are the problem and the source as the user gave them; nil if neither was given.
	Named []string
	// Debug marks a build whose time and memory prove nothing.
	Debug bool
	// Watching says that another run follows each save.
	Watching bool
	// Searching marks a `check`, which draws its inputs from Seed.
	Searching bool
	Seed      uint64
}

// Helper is a file of the user's with its part in the judging.
type Helper struct {
	Role Role
	Path string
	// Found says that no flag named it.
	Found bool
}

// Role is what a helper does.
type Role string

// The roles.
const (
	Reference  Role = "reference"
	Checker    Role = "checker"
	Interactor Role = "interactor"
	Generator  Role = "generator"
	Validator  Role = "validator"
)

// Paths lists the helpers of one role.
func (s Subject) Paths(role Role) (paths []string) {
	for _, helper := range s.Helpers {
		if helper.Role == role {
			paths = append(paths, helper.Path)
		}
	}
	return paths
}

// Report is a whole run.
type Report struct {
	Subject
	Rows        []Row
	Diagnostics []Diagnostic
	Effort
	Evidence Evidence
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
		if row.Verdict == judge.Undecided && (doubt == nil || row.weight() > doubt.weight()) {
			doubt = row
		}
	}
	return doubt
}

// weight puts a likely bug before a lack of means, and a shrunk input before a stored one.
func (r Row) weight() (weight int) {
	if r.Remedy == MendLine || r.Remedy == MendChance || r.Remedy == SpeedUp ||
		r.Remedy == WriteSpec && r.Generated != nil {
		weight += 2
	}
	if r.Generated != nil {
		weight++
	}
	return weight
}

// Worst returns the most time and memory of any launch.
func (r *Report) Worst() (cpu time.Duration, memory problem.Size) {
	for _, row := range r.Rows {
		cpu, memory = max(cpu, row.CPU), max(memory, row.Memory)
	}
	return cpu, memory
}

// MostQueries is that of the games that passed; zero if no interactor told of any.
func (r *Report) MostQueries() (most judge.Queries) {
	for _, row := range r.Rows {
		most = most.Max(row.Queries)
	}
	return most
}

// Find returns the first diagnostic whose cause has the type C.
func Find[C Cause](r *Report) (Diagnostic, bool) {
	for _, d := range r.Diagnostics {
		if _, is := d.Cause.(C); is {
			return d, true
		}
	}
	return Diagnostic{}, false
}

// Has reports whether Find would find one.
func Has[C Cause](r *Report) bool {
	_, found := Find[C](r)
	return found
}
