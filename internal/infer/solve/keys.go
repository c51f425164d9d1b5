package solve

import (
	"slices"

	"cfabs/internal/infer/draft"
	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
)

// settleKey has the rows of a block differ in some of its columns, taken together.
func settleKey(d *draft.Draft, c fact.Claim, key []*layout.Field) draft.Verdict {
	rows := key[0].Rows()
	switch {
	case slices.ContainsFunc(key, func(f *layout.Field) bool { return implies(d, f, fact.Distinct) }):
		return draft.Holds
	case len(key) == 1:
		return d.Try(c.Source, fact.Trait(key[0], fact.Distinct))
	case d.BlockHas(rows, "tree graph"):
		if slices.Contains(key, rows.OnlyLine().Fields[0]) && slices.Contains(key, rows.OnlyLine().Fields[1]) &&
			!d.BlockHas(rows, fact.Multi) {
			return draft.Holds
		}
		return draft.Inexpressible
	}
	distinct := fact.BlockTrait(rows, fact.Distinct)
	if line := rows.OnlyLine(); line == nil || len(key) < len(line.Fields) {
		distinct.Key = slices.SortedFunc(slices.Values(key), func(a, b *layout.Field) int { return a.Order - b.Order })
	}
	return d.Try(c.Source, distinct)
}

// settleJoint deals the numbers from 1 to the arrays' total length between two of them.
func settleJoint(d *draft.Draft, c fact.Claim) draft.Verdict {
	a, b := c.Named[0], c.Named[1]
	facts := []fact.Fact{fact.Trait(a, fact.Distinct), fact.Trait(b, fact.Distinct), fact.Against(a, b, fact.Outside)}
	for _, f := range c.Named {
		facts = append(facts, fact.AtMost(expr.Number(1), layout.Element(f)), fact.AtMost(layout.Element(f), c.Count))
	}
	return d.Try(c.Source, facts...)
}

// settleSegments lists segments from left to right with gaps, which is legal however they may be listed or touch.
func settleSegments(d *draft.Draft, c fact.Claim) draft.Verdict {
	columns := lists.Filter(d.Fields, (*layout.Field).IsSequence)
	if len(columns) < 2 || !columns[0].IsScalar() || columns[0].Rows().OnlyLine() != columns[len(columns)-1].Line {
		return draft.Inexpressible
	}
	l, r := columns[0], columns[1]
	if _, _, isOrdered := d.Limits().SharedRange(l, r); !isOrdered || len(columns) > 3 {
		return draft.Inexpressible
	}
	row := &expr.Expr{Op: expr.OpIndex}
	apart := fact.Require(fact.Cell(r, row), "<", fact.Cell(l, row.Plus(1)))
	if d.HasFact(func(f fact.Fact) bool { return f.Text == "<" && f.Value.String() == apart.Value.String() }) {
		return draft.Holds
	}
	v := d.Try(c.Source, fact.Trait(l, fact.Increasing), apart)
	if v == draft.Holds {
		d.Narrow("Segments come from left to right and never touch, as in the samples; the statement says: " +
			c.Source.Text)
	}
	return v
}
