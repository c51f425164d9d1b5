package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
	"cfabs/problem"
)

// solveSamples keeps the regularities that every sample shows, since a solution may well rely on them.
func solveSamples(tree *shape, observed *observations, samples []problem.Sample) (outcome, bool) {
	d := newDraft(tree, samples, observed)
	for _, f := range d.fields {
		d.guessSize(f)
		d.guessRegularities(f)
	}
	d.root.walk(func(n *node) {
		if vertices := d.limits().vertexCount(n); vertices != nil && n.count.Plus(1).String() == vertices.String() {
			d.try(nil, blockTrait(n, traitTree))
		}
	})
	return d.finish()
}

// guessSize ties a string's length, or a sequence's values, to an earlier number.
func (d *draft) guessSize(f *Field) {
	sizes := lists.Filter(d.likelyCounts(f), func(e *expr.Expr) bool { return e.Op == expr.OpVar })
	slices.Reverse(sizes)
	if seen := d.observed.of(f); f.isText() && !f.isArray && seen.count >= enoughValues && seen.shortest == seen.longest {
		sizes = append(sizes, expr.Number(int64(seen.longest)))
	}
	for _, size := range sizes {
		switch {
		case f.isText() && !f.isArray:
			if d.try(nil, fact{kind: factLow, field: f, value: size}, fact{kind: factHigh, field: f, value: size}) == holds {
				return
			}
		case f.isSequence() && fieldOf(size).line != f.line && d.observed.of(f).low >= 1:
			if d.try(nil, atMost(expr.Number(1), element(f)), atMost(element(f), size)) == holds {
				if f.isArray && fieldOf(f.count) == fieldOf(size) {
					d.try(nil, trait(f, traitPermutation))
				}
				return
			}
		}
	}
}

// enoughValues is how many values it takes for a regularity to be more than chance.
const enoughValues = 3

// guessRegularities keeps l <= r, a least size, an order and the like when no sample breaks them.
func (d *draft) guessRegularities(f *Field) {
	const largestLeast = 4 // lower bounds above this are rare
	seen := d.observed.of(f)
	if f.isScalar() && !f.isSequence() && seen.low > 1 && (d.cases == nil || f.order > 0) {
		d.try(nil, atMost(expr.Number(min(int64(seen.low), largestLeast)), f.ref()))
	}
	switch at := slices.Index(f.line.fields, f); {
	case seen.count < enoughValues:
	case f.isText() && seen.letters.String() == "()":
		d.try(nil, trait(f, traitBalanced))
	case f.isArray && seen.count >= 3*enoughValues && !d.hasTrait(f, traitPermutation):
		d.try(nil, trait(f, traitSorted))
		d.try(nil, trait(f, traitDistinct))
	case f.isScalar() && at == 1 && f.line.fields[0].isScalar():
		first := f.line.fields[0].ref()
		if d.try(nil, atMost(first, f.ref())) != holds && !f.isSequence() {
			d.try(nil, atMost(f.ref(), first))
		}
	}
}
