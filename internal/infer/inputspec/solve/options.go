package solve

import (
	"slices"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// boundByOptions gives a field whose bounds differ from case to case the widest of them.
func boundByOptions(d *draft.Draft) {
	if !d.HasFact(fact.Fact.HasOptions) {
		return
	}
	for _, f := range d.Fields {
		for _, kind := range []fact.Kind{fact.Low, fact.High} {
			limits := d.Limits()
			if kind == fact.Low && len(limits[f].Lows) > 0 || kind == fact.High && len(limits[f].Highs) > 0 {
				continue
			}
			if bound := widest(limits, kind, boundsInOptions(d, f, kind)); bound != nil {
				d.Try(f.Source, fact.Fact{Kind: kind, Field: f, Value: bound})
			}
		}
	}
}

// boundsInOptions lists what bounds f on one side in some case, with the values of its fixed elements.
func boundsInOptions(d *draft.Draft, f *layout.Field, kind fact.Kind) []*expr.Expr {
	var bounds, values []*expr.Expr
	for _, t := range d.Accepted() {
		for _, option := range t.Options() {
			if option.Kind != fact.Condition {
				continue
			}
			if own := layout.FieldOf(option.Value); option.Text == "==" && (own == f || isCellOf(option.Value, f)) {
				values = append(values, option.Other)
			} else if b := fact.AtMost(option.Value, option.Other); t.HasOptions() && option.Text == "<=" &&
				b.Field == f && b.Kind == kind {
				bounds = append(bounds, b.Value)
			}
		}
	}
	if bounds == nil {
		return nil
	}
	return slices.Concat(bounds, values)
}

func isCellOf(e *expr.Expr, f *layout.Field) bool {
	return e.Op == expr.OpTotal && e.Name == "cell" && layout.FieldOf(e.Args[0]) == f
}

func widest(limits fact.Limits, kind fact.Kind, bounds []*expr.Expr) (all *expr.Expr) {
	name, covers := "max", func(a, b *expr.Expr) bool { return limits.SurelyAtMost(b, a, fact.ProofDepth) }
	if kind == fact.Low {
		name, covers = "min", func(a, b *expr.Expr) bool { return limits.SurelyAtMost(a, b, fact.ProofDepth) }
	}
	for _, bound := range bounds {
		switch {
		case all == nil || covers(bound, all):
			all = bound
		case !covers(all, bound):
			all = expr.Call(name, all, bound)
		}
	}
	return all
}
