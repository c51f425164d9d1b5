package result

import "fmt"

// Diagnostic is something to tell the user that is no verdict.
type Diagnostic struct {
	Code     Code
	Severity Severity
	// File is empty and Line zero where it is about no such place.
	File    string
	Line    int
	Message string
	// Bundled marks a fault that the source does not have once it is bundled.
	Bundled bool
}

// Severity is how much a diagnostic weighs.
type Severity string

const (
	// Error is a fault that Codeforces will surely meet, though no test here shows it.
	Error Severity = "error"
	// Warning points at a risk in the solution or its tests.
	Warning Severity = "warning"
	// Note says how far the verdict reaches.
	Note Severity = "note"
)

// Code names a kind of diagnostic for scripts and editors. Its text never changes.
type Code string

// The codes, which docs/commands.md lists.
const (
	LimitAssumed       Code = "limit-assumed"
	NearLimit          Code = "near-limit"
	StaticMemory       Code = "static-memory"
	NoStatement        Code = "no-statement"
	DoubtfulTest       Code = "doubtful-test"
	NotSaved           Code = "not-saved"
	DoubtfulSpec       Code = "doubtful-spec"
	DoubtfulGenerator  Code = "doubtful-generator"
	DoubtfulReference  Code = "doubtful-reference"
	Unverified         Code = "unverified"
	NoSanitizers       Code = "no-sanitizers"
	UndefinedBehaviour Code = "undefined-behaviour"
	UnfilledHelper     Code = "unfilled-helper"
	SavedAnswer        Code = "saved-answer"
	NotPortable        Code = "not-portable"
	WrongModulus       Code = "wrong-modulus"
	CompilerWarning    Code = "compiler-warning"
	OldTool            Code = "old-tool"
	Verified           Code = "verified"
	Exhaustive         Code = "exhaustive"
	FailedCheck        Code = "failed-check"
	SourceChanged      Code = "source-changed"
)

// Errorf makes an error.
func Errorf(code Code, format string, args ...any) Diagnostic {
	return Diagnostic{Code: code, Severity: Error, Message: fmt.Sprintf(format, args...)}
}

// Warnf makes a warning.
func Warnf(code Code, format string, args ...any) Diagnostic {
	return Diagnostic{Code: code, Severity: Warning, Message: fmt.Sprintf(format, args...)}
}

// Notef makes a note.
func Notef(code Code, format string, args ...any) Diagnostic {
	return Diagnostic{Code: code, Severity: Note, Message: fmt.Sprintf(format, args...)}
}

// At gives the diagnostic a place.
func (d Diagnostic) At(file string, line int) Diagnostic {
	d.File, d.Line = file, line
	return d
}
