package solve

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
)

func settleOrDoubtDistinct(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	verdict := draft.Inexpressible
	if context.mayRepeat || !isDoubtfulDistinct(d, c) {
		verdict = settleDistinct(d, c, context)
	}
	if verdict == draft.Holds && mayMeanRows(d, c) {
		return draft.Inexpressible
	}
	if verdict == draft.Inexpressible && namesWideRow(c) {
		allDiffer(d, c, lists.Filter(c.Named, (*layout.Field).IsScalar)) // the likelier reading
	}
	return verdict
}

// isDoubtfulDistinct reports whether a passing "distinct" has two readings that the samples cannot tell apart.
func isDoubtfulDistinct(d *draft.Draft, c fact.Claim) bool {
	if c.Strength != fact.Hinted || c.OfRows || c.OfPair {
		return false
	}
	mayGain := func(f *layout.Field) bool {
		return !implies(d, f, fact.Distinct) && d.Check(fact.Trait(f, fact.Distinct)) == draft.Holds
	}
	if namesWideRow(c) {
		return true // within each row, or down the columns
	}
	if !isAside(c) {
		return false
	}
	fields := candidates(d, c, func(f *layout.Field) bool { return f.IsArray || f.Rows().OnlyLine() != nil })
	// The word may only repeat what is known of another list, and an order with ties speaks against it.
	isMet := slices.ContainsFunc(fields, func(f *layout.Field) bool { return implies(d, f, fact.Distinct) })
	return slices.ContainsFunc(lists.Filter(fields, mayGain), func(f *layout.Field) bool {
		return isMet || d.HasTrait(f, fact.Sorted+" "+fact.Nonincreasing)
	})
}

// mayMeanRows reports whether "all requests are distinct", which names no column, was put on one.
// A position may well be a single column.
func mayMeanRows(d *draft.Draft, c fact.Claim) bool {
	return c.Strength == fact.Stated && len(c.Named) == 0 && !c.OfPoints && d.HasFact(func(f fact.Fact) bool {
		return f.Source == c.Source && f.Kind == fact.Modifier && f.Text == fact.Distinct && f.Field != nil &&
			f.Field.IsScalar() && len(f.Field.Line.Fields) > 1
	})
}

// namesWideRow recognises a claim on three or more columns of one row.
func namesWideRow(c fact.Claim) bool {
	columns := lists.Filter(c.Named, func(f *layout.Field) bool {
		return f.IsScalar() && f.IsSequence() && f.Line == c.Named[0].Line
	})
	return len(columns) > 2
}
