package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// noteGuard records the type of row that a sentence is about, as in "if t = 1, add v (v <= 9)".
func (r *reading) noteGuard() {
	m, ok := r.Prefix(`if/when/for guard=@relation`, r.Source.Tokens)
	if !ok || statement.HasWord(r.Source.Tokens[m.Length:], "if when otherwise else") {
		return
	}
	guard, ok := r.comparisonOf(lists.Last(m.Get("guard"))[0])
	if ok && guard.Text == "==" && isScalarName(guard.Value) && guard.Other.Op == expr.OpNumber {
		r.out.Guard = &guard
	}
}

// settleBoundsPerCase deals with the different bounds that types of rows give to a field which they share.
// Each holds only under its guard. One that has no guard is held against every row, and is reported.
func settleBoundsPerCase(all []fact.Finding) {
	var bounds []fact.Fact
	for _, found := range all {
		bounds = append(bounds, found.Facts...)
	}
	for i, found := range all {
		for at, own := range found.Facts {
			isRival := func(other fact.Fact) bool { return areRivals(own, other) }
			if !isBoundPerCase(own) || !slices.ContainsFunc(bounds, isRival) {
				continue
			}
			condition, ok := own.AsCondition()
			if !ok || found.Guard == nil || own.Tentative || layout.FieldOf(found.Guard.Value).Line != own.Field.Line {
				all[i].IsUnderstood = false
				continue
			}
			found.Facts[at] = fact.AnyOf(opposite(*found.Guard), condition)
			found.Facts[at].Source = own.Source
		}
	}
}

func isScalarName(e *expr.Expr) bool { return e.Op == expr.OpVar && layout.FieldOf(e).IsScalar() }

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
