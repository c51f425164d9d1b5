package solve

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
	"cfabs/problem"
)

// Samples keeps the regularities that every sample shows, since a solution may well rely on them.
func Samples(tree *layout.Tree, observed *layout.Observations, samples []problem.Sample) (draft.Outcome, bool) {
	d := draft.New(tree, samples, observed)
	for _, f := range d.Fields {
		guessSize(d, f)
		guessRegularities(d, f)
	}
	d.Root.Walk(func(n *layout.Node) {
		if vertices := d.Limits().VertexCount(n); vertices != nil && n.Count.Plus(1).String() == vertices.String() {
			d.Try(nil, fact.BlockTrait(n, fact.Tree))
		}
	})
	return d.Finish()
}

// guessSize ties a string's length, or a sequence's values, to an earlier number.
func guessSize(d *draft.Draft, f *layout.Field) {
	sizes := lists.Filter(d.LikelyCounts(f), func(e *expr.Expr) bool { return e.Op == expr.OpVar })
	slices.Reverse(sizes)
	if seen := d.Observed.Of(f); f.IsText() && !f.IsArray && seen.Count >= enoughValues &&
		seen.Shortest == seen.Longest {
		sizes = append(sizes, expr.Number(int64(seen.Longest)))
	}
	for _, size := range sizes {
		switch {
		case f.IsText() && !f.IsArray:
			if d.Try(nil, fact.Sized(f, size)...) == draft.Holds {
				return
			}
		case f.IsSequence() && layout.FieldOf(size).Line != f.Line && d.Observed.Of(f).Low >= 1:
			if d.Try(nil, fact.AtMost(expr.Number(1), layout.Element(f)),
				fact.AtMost(layout.Element(f), size)) == draft.Holds {
				if f.IsArray && layout.FieldOf(f.Count) == layout.FieldOf(size) {
					d.Try(nil, fact.Trait(f, fact.Permutation))
				}
				return
			}
		}
	}
}

// enoughValues is how many values it takes for a regularity to be more than chance.
const enoughValues = 3

// guessRegularities keeps l <= r, a least size, an order and the like when no sample breaks them.
func guessRegularities(d *draft.Draft, f *layout.Field) {
	const largestLeast = 4 // lower bounds above this are rare
	seen := d.Observed.Of(f)
	if f.IsScalar() && !f.IsSequence() && seen.Low > 1 && (d.Cases == nil || f.Order > 0) {
		d.Try(nil, fact.AtMost(expr.Number(min(int64(seen.Low), largestLeast)), f.Ref()))
	}
	switch at := slices.Index(f.Line.Fields, f); {
	case seen.Count < enoughValues:
	case f.IsText() && seen.Letters.String() == "()":
		d.Try(nil, fact.Trait(f, fact.Balanced))
	case f.IsArray && seen.Count >= 3*enoughValues && !d.HasTrait(f, fact.Permutation):
		d.Try(nil, fact.Trait(f, fact.Sorted))
		d.Try(nil, fact.Trait(f, fact.Distinct))
	case f.IsScalar() && at == 1 && f.Line.Fields[0].IsScalar():
		first := f.Line.Fields[0].Ref()
		if d.Try(nil, fact.AtMost(first, f.Ref())) != draft.Holds && !f.IsSequence() {
			d.Try(nil, fact.AtMost(f.Ref(), first))
		}
	}
}
