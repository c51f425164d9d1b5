package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/statement"
)

// doubtBoundsPerCase reports a bound that one type of row has for a field which the types share,
// as in "if t = 1, add v (v <= 9); if t = 2, find v (v <= 99)". The spec holds every row to it.
func doubtBoundsPerCase(all []fact.Finding) {
	var bounds []fact.Fact
	for _, found := range all {
		bounds = append(bounds, found.Facts...)
	}
	for i, found := range all {
		for _, own := range found.Facts {
			if isBoundPerCase(own) && slices.ContainsFunc(bounds, func(b fact.Fact) bool { return areRivals(own, b) }) {
				all[i].IsUnderstood = false
			}
		}
	}
}

func isBoundPerCase(f fact.Fact) bool {
	return (f.Kind == fact.Low || f.Kind == fact.High) && f.Field != nil && f.Source != nil &&
		statement.HasWord(f.Source.Tokens, "if when otherwise type")
}

// areRivals reports whether two bounds cannot both be meant for every row.
func areRivals(own, other fact.Fact) bool {
	if other.Kind != own.Kind || other.Field != own.Field || other.Value.String() == own.Value.String() {
		return false
	}
	areNumbers := layout.Latest(own.Value) == nil && layout.Latest(other.Value) == nil
	return areNumbers || other.Source != own.Source && isBoundPerCase(other)
}
