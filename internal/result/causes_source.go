package result

import (
	"time"

	"cfabs/judge"
	"cfabs/problem"
)

// The causes that lie in the solution's source.
type (
	// NearTime is a run that took most of the limit.
	NearTime struct {
		Test        string
		Took, Limit time.Duration
	}
	// NearMemory is a run that used most of the limit.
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

// Within a twentieth of the limit, the noise of one run decides the verdict.
func (c NearTime) kind() Kind {
	if c.Took > c.Limit-c.Limit/20 {
		return Kind{"near-limit", Warning, SpeedUp, Barring}
	}
	return Kind{"near-limit", Warning, SpeedUp, Harmless}
}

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
	// LocalHeader is one that bundling puts into the source.
	LocalHeader struct{ Name string }
	// Missing is a header, module, name or file that the judge lacks. Instead is empty if nothing stands in for it.
	Missing struct{ Name, Instead string }
	// TargetPragma stands above the includes.
	TargetPragma struct{}
	// JavaPackage is a `package` line.
	JavaPackage struct{}
	// ThreadStack is one of 256 MB or more in Python.
	ThreadStack struct{}
	// Refused marks the row for a source that was not run, as one of these gives its verdict.
	Refused struct{}
	// OtherCompiler is the only kind of the site's that builds the source: for a Name, or else for a target pragma.
	OtherCompiler struct{ Language, Name string }
	// Narrow has the first lines that depend on the size of `long` and on the range of rand(); zero is none.
	Narrow struct{ Long, Rand int }
	// NotImitated is a build like the judge's that could not be had.
	NotImitated struct{ Err error }
	// DeepCache is a recursion through Python's cache that is too deep for the judge's version.
	DeepCache struct{}
	// SlowCin is that of libc++, which a time-out may be due to.
	SlowCin struct{}
	// ShortDouble is a `long double` of 8 bytes, which a wrong answer may be due to.
	ShortDouble struct{}
	// LineEnds is a reader that fails on CR LF.
	LineEnds struct{}
	// SmallStack is a recursion that is too deep for the judge's stack.
	SmallStack struct{ Size problem.Size }
)

func notPortable(severity Severity) Kind { return Kind{"not-portable", severity, MendLine, Barring} }

func (LongSource) kind() Kind    { return notPortable(Warning) }
func (LocalHeader) kind() Kind   { return Kind{"not-portable", Error, Bundle, Harmless} }
func (Missing) kind() Kind       { return notPortable(Error) }
func (TargetPragma) kind() Kind  { return notPortable(Error) }
func (JavaPackage) kind() Kind   { return notPortable(Error) }
func (ThreadStack) kind() Kind   { return notPortable(Error) }
func (Refused) kind() Kind       { return Kind{Remedy: MendLine} }
func (OtherCompiler) kind() Kind { return Kind{"not-portable", Warning, NoRemedy, Harmless} }
func (Narrow) kind() Kind        { return notPortable(Warning) }
func (NotImitated) kind() Kind   { return notPortable(Warning) }
func (DeepCache) kind() Kind     { return notPortable(Warning) }
func (SlowCin) kind() Kind       { return Kind{Remedy: SpeedUp, Weight: Barring} }
func (ShortDouble) kind() Kind   { return Kind{Remedy: MendLine, Weight: Barring} }
func (LineEnds) kind() Kind      { return notPortable(Warning) }
func (SmallStack) kind() Kind    { return notPortable(Warning) }

// SiteLanguage is the one to submit in: that of the build, unless Codeforces' compiler for it would fail.
func (r *Report) SiteLanguage() string {
	for _, d := range r.Diagnostics {
		if other, ok := d.Cause.(OtherCompiler); ok {
			return other.Language
		}
	}
	return r.Language
}
