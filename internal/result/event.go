package result

import (
	"slices"
	"sync"

	"cfabs/judge"
)

// Event is one of Subject, Progress, Shrinking, Row, Diagnostic, Effort and Evidence. The Subject comes before any Row.
type Event interface{ isEvent() }

func (Subject) isEvent()    {}
func (Progress) isEvent()   {}
func (Shrinking) isEvent()  {}
func (Row) isEvent()        {}
func (Diagnostic) isEvent() {}
func (Effort) isEvent()     {}
func (Evidence) isEvent()   {}

// Progress says what the run is busy with, in place of the previous such text.
type Progress string

// Shrinking tells of a failure as soon as it is found, and again whenever its input gets shorter.
type Shrinking struct {
	Phase   string
	Verdict judge.Verdict
	Extent
	Input []byte
}

// Emit takes an event. It may be called from any goroutine.
type Emit func(Event)

// Log adds events up to a Report, and passes each on to a view as it comes.
type Log struct {
	view   Emit
	mu     sync.Mutex
	report Report
}

// NewLog returns an empty log.
func NewLog(view Emit) *Log {
	return &Log{view: view}
}

// Emit records an event. A diagnostic counts once, and a row that passed keeps only its figures.
func (l *Log) Emit(event Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch e := event.(type) {
	case Subject:
		l.report.Subject = e
	case Row:
		if e.Verdict == judge.Accepted && !e.Shown {
			e.Input, e.Answer, e.Output, e.Stderr, e.Transcript = nil, nil, nil, nil, nil
		}
		l.report.Rows = append(l.report.Rows, e)
		event = e
	case Diagnostic:
		if slices.Contains(l.report.Diagnostics, e) {
			return
		}
		l.report.Diagnostics = append(l.report.Diagnostics, e)
	case Evidence:
		l.report.Evidence = e
	case Effort:
		l.report.Cases += e.Cases
		l.report.Launches += e.Launches
		l.report.AnswersVerified = l.report.AnswersVerified || e.AnswersVerified
	}
	l.view(event)
}

// Report returns what has been recorded so far.
func (l *Log) Report() *Report {
	l.mu.Lock()
	defer l.mu.Unlock()
	report := l.report
	return &report
}
