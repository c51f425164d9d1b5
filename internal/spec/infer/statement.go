package infer

import (
	"fmt"
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// applyDefaults bounds the fields that are still open by what other facts and descriptions imply.
func (d *draft) applyDefaults(defaults []fact) {
	for _, bound := range slices.Concat(defaults, d.impliedBounds()) {
		if bound.field == nil {
			continue
		}
		l := d.limits()[bound.field]
		if bound.kind == factLow && (len(l.lows) == 0 || !d.hasOwnLow(bound.field) && !d.followsAlready([]fact{bound})) ||
			bound.kind == factHigh && len(l.highs) == 0 {
			d.try(bound.source, bound)
		}
	}
	// From 0 <= x+y alone x could be negative, which no author means unless a sample shows it.
	for _, f := range d.fields {
		if l := d.limits()[f]; f.kind == kindInteger && len(l.lows) > 0 && l.span.low < 0 && !d.hasOwnLow(f) {
			d.try(f.source, atMost(expr.Number(0), element(f)))
		}
	}
}

// hasOwnLow reports whether the statement bounds f from below other than through a sum with its neighbours.
func (d *draft) hasOwnLow(f *Field) bool {
	return d.hasFact(func(t fact) bool {
		if t.kind != factLow || t.field != f {
			return false
		}
		other := latestField(t.value)
		return other == nil || other.line != f.line || t.value.Op != expr.OpSub
	})
}

// impliedBounds says that no term of a capped sum, and no factor of a capped product, is above the cap.
func (d *draft) impliedBounds() []fact {
	var bounds []fact
	for _, f := range d.accepted() {
		// x <= sum(a) stands below a, and x needs a bound of its own on the way there.
		if f.kind == factRequire && f.text == "<=" && boundedField(f.value) != nil {
			if high := d.limits().span(f.other).high; high < expr.Largest {
				bounds = append(bounds, fact{kind: factHigh, field: boundedField(f.value), value: expr.Number(int64(high)), source: f.source})
			}
		}
		if f.kind != factSumCap && (f.kind != factRequire || !lists.Among(f.text, "<= ==")) {
			continue
		}
		if f.value.Op == expr.OpNumber && f.value.Value > 0 && f.other.Op == expr.OpMul {
			for _, factor := range f.other.Collect(expr.OpVar) {
				bounds = append(bounds, fact{kind: factLow, field: fieldOf(factor), value: expr.Number(1), source: f.source})
			}
		}
		if f.value.Has(expr.OpSub) || f.value.Has(expr.OpDiv) || f.value.Has(expr.OpMod) {
			continue
		}
		for _, part := range f.value.Collect(expr.OpVar) {
			if later(fieldOf(part), latestField(f.other)) == fieldOf(part) {
				bounds = append(bounds, fact{kind: factHigh, field: fieldOf(part), value: f.other, source: f.source})
			}
		}
	}
	return bounds
}

// reportOpenFields lists the fields whose range or alphabet had to be taken from the samples.
func (d *draft) reportOpenFields() {
	limits := d.limits()
	for _, f := range d.fields {
		has := func(kind factKind) bool {
			return d.hasFact(func(t fact) bool { return t.kind == kind && t.field == f })
		}
		missing := ""
		switch {
		case f.kind == kindKeyword || has(factChoices) || d.hasTrait(f, traitPermutation):
		case f.isText() && !has(factAlphabet):
			missing = "alphabet"
		case f.isText() && !f.isArray && len(limits[f].highs) == 0:
			missing = "length"
		case !f.isText() && (len(limits[f].lows) == 0 || len(limits[f].highs) == 0):
			missing = "range"
		}
		if missing != "" {
			d.ignore(&statement.Sentence{Text: fmt.Sprintf("No %s was found for %s, so it follows the samples.", missing, f.Name)})
		}
	}
}

// followsAlready reports whether the facts are bounds that the accepted ones imply.
func (d *draft) followsAlready(facts []fact) bool {
	limits := d.limits()
	return !slices.ContainsFunc(facts, func(f fact) bool {
		switch f.kind {
		case factLow:
			return !slices.ContainsFunc(limits[f.field].lows, func(low *expr.Expr) bool { return limits.surelyAtMost(f.value, low, proofDepth) })
		case factHigh:
			return !slices.ContainsFunc(limits[f.field].highs, func(high *expr.Expr) bool { return limits.surelyAtMost(high, f.value, proofDepth) })
		}
		return true
	})
}
