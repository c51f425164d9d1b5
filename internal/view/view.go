// Package view has what the views of a result share: the Printer that a command talks to, and the wording of
// every cause. Its packages terminal and json are the views themselves.
package view

import (
	"io"

	"cfabs/internal/check/inputs"
	"cfabs/internal/program/bundle"
	"cfabs/internal/program/proc"
	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
	"cfabs/internal/round/scaffold"
	"cfabs/internal/round/start"
	"cfabs/internal/round/workspace"
	"cfabs/internal/spec"
	"cfabs/problem"
)

// Printer writes all of a command's output. It is safe for concurrent use.
type Printer interface {
	Note(text string)
	Progress(text string)
	Error(err error)
	Close()
	Lost() error

	// Show takes the events of `test`, `check` or `submit`, which the next six conclude.
	Show(event result.Event)
	Finish(r *result.Report)
	Restart()
	Cleared(r *result.Report)
	Handed(s Submission)
	Judging(s problem.Submission)
	Submitted(s Submission)

	Questions(r *result.Review)
	Listed(l *result.Listing)

	Pass(from io.Reader, toStderr bool, edit func([]byte) []byte)
	Ended(outcome proc.Outcome, fault *result.Fault)
	CompileError(source, output string)
	Bundle(b bundle.Bundle, copied bool) error

	Listening(url string)
	Received(arrival catalog.Arrival, files []start.File)
	Fetched(entries []catalog.Entry, fault error)
	Problems(entries []catalog.Entry, fault error)
	Statement(shown problem.Problem)
	Started(files []start.File)
	Status(all []result.Standing)
	Helper(r scaffold.Request, path string, line int, created bool)
	Added(id problem.ID, added []workspace.Added, warnings []string)

	Spec(s Specs, explain bool) error
	// Table may be called several times, as the table fills.
	Table(t result.Table)
	Validity(v Validity)
	Input(text []byte, seed uint64) error
	CacheList(c CacheContents)
	CacheCleaned(c CacheContents)
	CachePath(path string) error
}

// CacheContents is what a cache holds.
type CacheContents struct {
	Path       string
	Problems   []problem.Problem
	Builds     int
	BuildsSize problem.Size
}

// Specs are what `cfabs spec` shows.
type Specs struct {
	ID     problem.ID
	Input  inputs.Model
	Output inputs.Output
	// Saved lists the files that --save wrote, and Kept those that were there already.
	Saved, Kept []string
}

// Validity is what `cfabs validate` found.
type Validity struct {
	ID   problem.ID
	Path string
	// Fault is nil for an input that the spec reads.
	Fault *spec.Error
	// Untidy is where a legal input has white space that a hack must not.
	Untidy *spec.Error
	// Doubts are why the spec may not have the last word.
	Doubts []string
}
