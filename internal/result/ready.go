package result

import (
	"slices"

	"cfabs/judge"
)

// Ready says that nothing known stands against submitting. The report, its JSON and `submit` all go by it.
func (r *Report) Ready() bool {
	return !slices.ContainsFunc(r.Rows, Row.Bars) && !slices.ContainsFunc(r.Diagnostics, Diagnostic.Bars)
}

// Bars holds for a failure and for a sign of one. A mere lack of means, such as of a checker, is neither.
func (r Row) Bars() bool {
	if r.Verdict != judge.Undecided {
		return r.Verdict.Failed()
	}
	signs := []Remedy{MendLine, SpeedUp, WriteBrute, ChooseComparison}
	return r.Suspected != "" || slices.Contains(signs, r.Remedy)
}

// Bars holds for a diagnostic that stands against submitting, whatever the tests say.
func (d Diagnostic) Bars() bool {
	risks := []Code{NotPortable, WrongModulus, UndefinedBehaviour, StaticMemory, FailedCheck, SourceChanged}
	return !d.Bundled && (d.Severity == Error || slices.Contains(risks, d.Code))
}
