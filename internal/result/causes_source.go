package result

import (
	"time"

	"cfabs/judge"
	"cfabs/problem"
)

// The causes that lie in the solution's source.
type (
	// NearTime is a run that took most of the limit, and NearMemory one that used most of it.
	NearTime struct {
		Test        string
		Took, Limit time.Duration
	}
	NearMemory struct {
		Test        string
		Used, Limit problem.Size
	}
	// LargeGlobals are global arrays above the memory limit, touched or not.
	LargeGlobals struct{ Size, Limit problem.Size }
	// Undefined is undefined behaviour on a stored test, or with no Test on a generated input.
	Undefined struct {
		Fault Fault
		Test  string
	}
	// CompilerSaid quotes a warning.
	CompilerSaid struct{ Text string }
	// OldTool quotes the way in which this machine's tools may be at fault.
	OldTool struct{ Advice string }
	// OtherModulus is one of the two usual moduli where the statement has the other.
	OtherModulus struct{ Has, Asked int64 }
	// TextChanged is a save of the diagnostic's file during the run.
	TextChanged struct{}
	// LastCheck is what stood against this text in its last check. It is stored, as JSON.
	LastCheck struct {
		// Verdict is the failure, or the suspected one; empty for another sign, which Remedy then tells.
		Verdict judge.Verdict `json:"verdict,omitempty"`
		Remedy  Remedy        `json:"remedy,omitempty"`
		Test    string        `json:"test,omitempty"`
		Fault   string        `json:"fault,omitempty"`
		// Input is the path of the input that showed it, if that is in a file.
		Input string `json:"input,omitempty"`
	}
)

func (NearTime) kind() Kind     { return Kind{"near-limit", Warning, SpeedUp, Harmless} }
func (NearMemory) kind() Kind   { return Kind{"near-limit", Warning, NoRemedy, Harmless} }
func (LargeGlobals) kind() Kind { return Kind{"static-memory", Warning, MendLine, Barring} }
func (Undefined) kind() Kind    { return Kind{"undefined-behaviour", Warning, MendLine, Barring} }
func (CompilerSaid) kind() Kind { return Kind{"compiler-warning", Warning, MendLine, Harmless} }
func (OldTool) kind() Kind      { return Kind{"old-tool", Warning, NoRemedy, Harmless} }
func (OtherModulus) kind() Kind { return Kind{"wrong-modulus", Warning, MendLine, Barring} }
func (TextChanged) kind() Kind  { return Kind{"source-changed", Warning, CheckAgain, Barring} }
func (LastCheck) kind() Kind    { return Kind{"failed-check", Warning, CheckAgain, Barring} }

// The causes that lie in how Codeforces differs from this machine.
type (
	// LongSource is a source above the size that the site takes.
	LongSource struct{ Size, Limit problem.Size }
	// LocalHeader is one that bundling puts into the source, and MissingHeader one that nothing can.
	LocalHeader   struct{ Name string }
	MissingHeader struct{ Name string }
	// MissingName is a name that the judge's compiler does not know.
	MissingName struct{ Name, Instead string }
	// NewerGo is a function that the judge's Go lacks.
	NewerGo struct{ Name string }
	// TargetPragma stands above the includes.
	TargetPragma struct{}
	// NarrowLong is a `long`, and NarrowShift a shifted literal of that type.
	NarrowLong  struct{}
	NarrowShift struct{ Literal string }
	// SmallRand is rand() or random_shuffle over a large range.
	SmallRand struct{ Name string }
	// LineEnds is a reader that fails on CR LF.
	LineEnds struct{}
	// SmallStack is a recursion that is too deep for the judge's stack.
	SmallStack struct{ Size problem.Size }
)

func notPortable(severity Severity) Kind { return Kind{"not-portable", severity, MendLine, Barring} }

func (LongSource) kind() Kind    { return notPortable(Warning) }
func (LocalHeader) kind() Kind   { return Kind{"not-portable", Error, Bundle, Harmless} }
func (MissingHeader) kind() Kind { return notPortable(Error) }
func (MissingName) kind() Kind   { return notPortable(Error) }
func (NewerGo) kind() Kind       { return notPortable(Error) }
func (TargetPragma) kind() Kind  { return notPortable(Warning) }
func (NarrowLong) kind() Kind    { return notPortable(Warning) }
func (NarrowShift) kind() Kind   { return notPortable(Warning) }
func (SmallRand) kind() Kind     { return notPortable(Warning) }
func (LineEnds) kind() Kind      { return notPortable(Warning) }
func (SmallStack) kind() Kind    { return notPortable(Warning) }
