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
	signs := []Remedy{MendLine, MendChance, SpeedUp, WriteBrute, ChooseComparison}
	return slices.Contains(signs, r.Remedy) ||
		slices.ContainsFunc(r.Causes, func(cause Cause) bool { return cause.kind().Weight != Harmless })
}

// Bars holds for a diagnostic that stands against submitting, whatever the tests say.
func (d Diagnostic) Bars() bool { return d.Kind().Weight != Harmless }

// Gaps are the codes of the floors that a check did not reach.
func (r *Report) Gaps() (codes []Code) {
	for _, d := range r.Diagnostics {
		if kind := d.Kind(); kind.Weight == Gap && !slices.Contains(codes, kind.Code) {
			codes = append(codes, kind.Code)
		}
	}
	return codes
}
