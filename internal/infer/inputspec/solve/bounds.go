package solve

import (
	"fmt"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// applyDefaults bounds the fields that are still open by what other facts and descriptions imply.
func applyDefaults(d *draft.Draft, defaults []fact.Fact) {
	for _, bound := range slices.Concat(defaults, impliedBounds(d)) {
		if bound.Field == nil {
			continue
		}
		l := d.Limits()[bound.Field]
		if bound.Kind == fact.Low &&
			(len(l.Lows) == 0 || !hasOwnLow(d, bound.Field) && !followsAlready(d, []fact.Fact{bound})) ||
			bound.Kind == fact.High && len(l.Highs) == 0 {
			d.Try(bound.Source, bound)
		}
	}
	// From 0 <= x+y alone x could be negative, which no author means unless a sample shows it.
	for _, f := range d.Fields {
		if l := d.Limits()[f]; f.Kind == layout.Integer && len(l.Lows) > 0 && l.Span.Low < 0 && !hasOwnLow(d, f) {
			d.Try(f.Source, fact.AtMost(expr.Number(0), layout.Element(f)))
		}
	}
}

// borrowBounds gives bounds from other sections to the fields that have no upper one.
func borrowBounds(d *draft.Draft, bounds []fact.Fact) {
	limits := d.Limits()
	for _, f := range d.Fields {
		own := lists.Filter(bounds, func(b fact.Fact) bool { return b.Field == f })
		if len(own) > 0 && len(limits[f].Highs) == 0 {
			d.Try(own[0].Source, own...)
		}
	}
}

// applyCodes gives a field with no bounds the numbers that its description names, if the samples have them all.
func applyCodes(d *draft.Draft, codes map[*layout.Field]fact.Interval) {
	limits := d.Limits()
	for _, f := range d.Fields {
		span, ok := codes[f]
		seen := d.Observed.Of(f)
		if ok && len(limits[f].Highs) == 0 && span == (fact.Interval{Low: seen.Low, High: seen.High}) &&
			float64(len(seen.Words)) > span.High-span.Low {
			d.Try(f.Source, fact.AtMost(expr.Number(int64(span.Low)), layout.Element(f)),
				fact.AtMost(layout.Element(f), expr.Number(int64(span.High))))
		}
	}
}

// boundCases lets a cap on a sum be the only limit on the number of cases.
func boundCases(d *draft.Draft) {
	at := slices.IndexFunc(d.Accepted(), func(f fact.Fact) bool {
		return f.Kind == fact.SumCap && layout.Latest(f.Other) == nil
	})
	if d.Cases == nil || at < 0 {
		return
	}
	if t := layout.FieldOf(d.Cases.Count); len(d.Limits()[t].Highs) == 0 {
		d.Try(t.Source, fact.AtMost(expr.Number(1), t.Ref()), fact.AtMost(t.Ref(), d.Accepted()[at].Other))
	}
}

// hasOwnLow reports whether the statement bounds f from below other than through a sum with its neighbours.
func hasOwnLow(d *draft.Draft, f *layout.Field) bool {
	return d.HasFact(func(t fact.Fact) bool {
		if t.Kind != fact.Low || t.Field != f {
			return false
		}
		other := layout.Latest(t.Value)
		return other == nil || other.Line != f.Line || t.Value.Op != expr.OpSub
	})
}

// impliedBounds says that no term of a capped sum, and no factor of a capped product, is above the cap.
func impliedBounds(d *draft.Draft) []fact.Fact {
	var bounds []fact.Fact
	for _, f := range d.Accepted() {
		// x <= sum(a) stands below a, and x needs a bound of its own on the way there.
		if f.Kind == fact.Condition && f.Text == "<=" && fact.BoundedField(f.Value) != nil {
			if high := d.Limits().Span(f.Other).High; high < expr.Largest {
				bounds = append(bounds, fact.Fact{Kind: fact.High, Field: fact.BoundedField(f.Value),
					Value: expr.Number(int64(high)), Source: f.Source})
			}
		}
		if f.Kind == fact.Low && fact.BoundedField(f.Value) != nil {
			bounds = append(bounds, boundsThrough(d, f)...)
		}
		if f.Kind != fact.SumCap && (f.Kind != fact.Condition || !lists.Among(f.Text, "<= ==")) {
			continue
		}
		if f.Value.Op == expr.OpNumber && f.Value.Value > 0 && f.Other.Op == expr.OpMul {
			for _, factor := range f.Other.Collect(expr.OpVar) {
				bounds = append(bounds,
					fact.Fact{Kind: fact.Low, Field: layout.FieldOf(factor), Value: expr.Number(1), Source: f.Source})
			}
		}
		// What is said of one letter bounds no length.
		if mayShrink(f.Value) || f.Value.Has(expr.OpLiteral) || f.Other.Has(expr.OpLiteral) {
			continue
		}
		for _, part := range f.Value.Collect(expr.OpVar) {
			if layout.Later(layout.FieldOf(part), layout.Latest(f.Other)) == layout.FieldOf(part) {
				bounds = append(bounds,
					fact.Fact{Kind: fact.High, Field: layout.FieldOf(part), Value: f.Other, Source: f.Source})
			}
		}
	}
	return bounds
}

// mayShrink reports whether e can be less than one of its parts.
func mayShrink(e *expr.Expr) bool {
	return e.Has(expr.OpSub) || e.Has(expr.OpDiv) || e.Has(expr.OpMod)
}

// boundsThrough finds n <= 9 in n <= m <= min(n*n, 9), where the bound of m names n itself.
func boundsThrough(d *draft.Draft, low fact.Fact) (bounds []fact.Fact) {
	for _, high := range d.Limits()[low.Field].Highs {
		for _, limit := range high.Args {
			if high.Op == expr.OpCall && high.Name == "min" && layout.Latest(limit) == nil {
				bounds = append(bounds,
					fact.Fact{Kind: fact.High, Field: fact.BoundedField(low.Value), Value: limit, Source: low.Source})
			}
		}
	}
	return bounds
}

// reportOpenFields lists the fields whose range or alphabet had to be taken from the samples.
func reportOpenFields(d *draft.Draft) {
	limits := d.Limits()
	for _, f := range d.Fields {
		has := func(kind fact.Kind) bool {
			return d.HasFact(func(t fact.Fact) bool { return t.Kind == kind && t.Field == f })
		}
		missing := ""
		switch {
		case f.Kind == layout.Keyword || has(fact.Choices) || d.HasTrait(f, fact.Permutation):
		case f.IsText() && !has(fact.Alphabet):
			missing = "alphabet"
		case f.IsText() && !f.IsArray && len(limits[f].Highs) == 0:
			missing = "length"
		case !f.IsText() && (len(limits[f].Lows) == 0 || len(limits[f].Highs) == 0):
			missing = "range"
		}
		if missing != "" {
			d.Ignore(&statement.Sentence{
				Text:   fmt.Sprintf("No %s was found for %s, so it follows the samples.", missing, f.Name),
				Tokens: []statement.Token{f.Mention()}, FromSamples: true,
			})
		}
	}
}

// followsAlready reports whether the facts are bounds that the accepted ones imply.
func followsAlready(d *draft.Draft, facts []fact.Fact) bool {
	limits := d.Limits()
	return !slices.ContainsFunc(facts, func(f fact.Fact) bool {
		switch f.Kind {
		case fact.Low:
			return !slices.ContainsFunc(limits[f.Field].Lows, func(low *expr.Expr) bool {
				return limits.SurelyAtMost(f.Value, low, fact.ProofDepth)
			})
		case fact.High:
			return !slices.ContainsFunc(limits[f.Field].Highs, func(high *expr.Expr) bool {
				return limits.SurelyAtMost(high, f.Value, fact.ProofDepth)
			})
		}
		return true
	})
}

// joinCaps settles whether "the sum of n and m" caps n+m. It does not if n alone may reach
// the cap; otherwise that reading is the one that is legal either way.
func joinCaps(d *draft.Draft, caps []fact.Fact) {
	limits := d.Limits()
	for _, joint := range caps {
		isOpen := func(part *expr.Expr) bool {
			return layout.FieldOf(part).IsArray || layout.FieldOf(part).Rows() != nil ||
				limits[layout.FieldOf(part)].Span.High >= limits.Span(joint.Other).Low
		}
		if layout.Latest(joint.Other) == nil && d.Cases != nil &&
			!slices.ContainsFunc(joint.Value.Collect(expr.OpVar), isOpen) {
			d.Try(joint.Source, joint)
		}
	}
}
