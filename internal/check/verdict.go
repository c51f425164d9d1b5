package check

import (
	"slices"

	"cfabs/internal/check/variant"
	"cfabs/internal/program/portability"
	"cfabs/internal/result"
	"cfabs/judge"
)

// facts are what is known of one input once it has been run, compared and explained.
type facts struct {
	// row has the verdict of the run and of the comparison.
	row result.Row
	// variant is the one that the run was made by; nil for the solution as it is.
	variant *variant.Variant
	// doubt is why a stored test may be at fault; nil if it is not.
	doubt result.Cause
	// byGenerator says that the user's generator made the input.
	byGenerator bool
	code        portability.Source
	// onlyHere says that the run ends well with the judge's rand().
	onlyHere bool
	// unproved says that the answer is the solution's own, and nothing shows which of the two is wrong.
	unproved bool
}

// objection is the one ordered list of why a failure may not be held against the solution. It is nil if it may.
func (f facts) objection() result.Cause {
	// libc++ reads less than this in a few hundredths of a second.
	const longInput = 256 << 10
	code, unlike := f.code, f.code.Program.Unlike
	mayBeIllegal := f.row.Generated != nil && f.row.Generated.Unchecked != nil
	switch {
	case !f.row.Verdict.Failed():
		return nil
	case f.doubt != nil:
		return f.doubt
	case f.variant != nil && f.variant.Means == variant.Reports:
		return result.OnlySanitized{}
	case mayBeIllegal && f.byGenerator:
		return result.GeneratedIllegal{}
	case mayBeIllegal:
		return result.DoubtfulInput{}
	case f.unproved:
		return result.UnprovedChange{}
	case f.onlyHere:
		return result.LargeRand{}
	case f.variant != nil && f.variant.Means == variant.Suggests:
		return result.RoughImitation{}
	case unlike.SlowCin && f.row.Verdict == judge.TimeLimit && len(f.row.Input) >= longInput && code.LineOf("cin") > 0:
		return result.SlowCin{}
	case unlike.ShortDouble && f.row.Verdict == judge.WrongAnswer && code.UsesLongDouble():
		return result.ShortDouble{}
	}
	return nil
}

// verdict is the row as it is reported. Nothing changes its verdict after this.
func (f facts) verdict() result.Row {
	row, objection := f.row, f.objection()
	if objection == nil {
		return row
	}
	if objection != (result.OnlySanitized{}) {
		row.Suspected = row.Verdict
	}
	row.Verdict, row.Remedy = judge.Undecided, result.KindOf(objection).Remedy
	row.Causes = append(slices.Clip(row.Causes), objection)
	return row
}
