package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
)

// guessValues gives the fields their kinds, and keeps the regularities that every sample
// shows, since a solution may well rely on them.
func (d *draft) guessValues() {
	for _, f := range d.fields {
		seen := d.observed.of(f)
		switch {
		case f.kind == kindKeyword || seen.count == 0 || seen.integers && !d.looksLikeDigits(f):
		case seen.reals && seen.decimals > 0:
			f.kind = kindReal
		default:
			f.kind, f.base = kindText, "s"
			d.name(f)
		}
	}
	for _, f := range d.fields {
		d.guessSize(f)
		d.guessRegularities(f)
	}
	d.root.walk(func(n *node) {
		if vertices := d.limits().vertexCount(n); vertices != nil && n.count.Plus(1).String() == vertices.String() {
			d.try(nil, blockTrait(n, traitTree))
		}
	})
}

// looksLikeDigits tells a string such as 1011 from a number by its length being in the input.
func (d *draft) looksLikeDigits(f *Field) bool {
	if f.isArray || len(f.line.fields) > 1 || d.observed.of(f).longest < 3 {
		return false
	}
	defer func() { f.size = nil }()
	return slices.ContainsFunc(d.likelyCounts(f), func(size *expr.Expr) bool {
		f.size = size
		var tables []table
		for _, sample := range d.samples {
			tables = append(tables, tableOf(sample.Input))
		}
		_, ok := observe(d.root, tables)
		return ok
	})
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
