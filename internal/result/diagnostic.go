package result

// Diagnostic is something to tell the user that is no verdict: a cause at its place.
type Diagnostic struct {
	Cause Cause
	// File is empty and Line zero where it is about no such place.
	File string
	Line int
}

// Tell makes a diagnostic with no place.
func Tell(cause Cause) Diagnostic { return Diagnostic{Cause: cause} }

// At gives the diagnostic a place.
func (d Diagnostic) At(file string, line int) Diagnostic {
	d.File, d.Line = file, line
	return d
}

// Kind is that of its cause.
func (d Diagnostic) Kind() Kind { return KindOf(d.Cause) }

// Cause is a reason for a verdict or a diagnostic, as data. The views put it into words.
type Cause interface{ kind() Kind }

// KindOf tells how a cause is to be treated.
func KindOf(cause Cause) Kind { return cause.kind() }

// Kind is what causes of one type share. One that only explains a row has no Code and no Severity.
type Kind struct {
	Code     Code
	Severity Severity
	Remedy   Remedy
	Weight   Weight
}

// Severity is how a diagnostic is shown.
type Severity string

const (
	// Error is a fault that Codeforces will surely meet, though no test here shows it.
	Error Severity = "error"
	// Warning points at a risk in the solution or its tests.
	Warning Severity = "warning"
	// Note says how far the verdict reaches.
	Note Severity = "note"
)

// Weight is what a cause means for submitting.
type Weight int

const (
	// Harmless causes do not stand against it.
	Harmless Weight = iota
	// Barring ones do.
	Barring
	// Gap is a floor of a check that was not reached, which bars too.
	Gap
)

// Code names a kind of diagnostic for scripts and editors. Its text never changes; docs/commands.md lists them.
type Code string

// Remedy is what would settle a cause, or an undecided row.
type Remedy string

// The remedies.
const (
	NoRemedy        Remedy = ""
	WriteChecker    Remedy = "write-checker"
	WriteInteractor Remedy = "write-interactor"
	WriteSpec       Remedy = "write-spec"
	WriteAnswer     Remedy = "write-answer"
	WriteGenerator  Remedy = "write-generator"
	// ChooseComparison is for a difference in letter case or in the last decimals.
	ChooseComparison Remedy = "choose-comparison"
	MendTest         Remedy = "mend-test"
	MendGenerator    Remedy = "mend-generator"
	MendHelper       Remedy = "mend-helper"
	// MendLine is for a fault of the solution's at a known place.
	MendLine Remedy = "mend-line"
	SpeedUp  Remedy = "speed-up"
	// WriteBrute is for outputs that differ from run to run, or with the order of the cases.
	WriteBrute Remedy = "write-brute"
	// MendChance is for a failure that was seen once and did not come again.
	MendChance Remedy = "mend-chance"
	// TellApart is for two versions of the solution that differ.
	TellApart Remedy = "tell-apart"
	// NameProblem is for a failed sample of a problem that was only guessed.
	NameProblem Remedy = "name-problem"
	// Bundle is for a fault that the source does not have once `submit` has bundled it.
	Bundle     Remedy = "bundle"
	CheckAgain Remedy = "check-again"
)
