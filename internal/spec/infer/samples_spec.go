package infer

import (
	"slices"

	"cfabs/internal/statement/expr"
)

// builder turns guessed parts into a shape.
type builder struct {
	shape
	slots []*Field
}

func (g *guesser) build(parts []part) *shape {
	b := &builder{shape: shape{root: &node{}}}
	scope := b.root
	if g.withCases {
		t := b.field(b.root.add(nodeLine), "t")
		b.cases = b.root.add(nodeCases)
		b.cases.count, scope = t.ref(), b.cases
	}
	for _, p := range parts {
		holder := scope
		if p.rows.isSet {
			holder = scope.add(nodeRepeat)
			holder.count = b.count(p.rows, nil)
		}
		if p.typed {
			b.alternatives(holder.add(nodeEither), g.keywordWidths(parts))
		} else {
			b.line(holder.add(nodeLine), p)
		}
	}
	return &b.shape
}

// keywordWidths gives the length of each kind of typed row over all the samples.
func (g *guesser) keywordWidths(parts []part) map[string]int {
	widths := map[string]int{}
	for _, rows := range g.tables {
		c := g.start(rows)
		for c.widths = widths; len(c.rows) > 0; {
			if before := len(c.rows); !c.readCase(parts) || len(c.rows) == before {
				break
			}
		}
	}
	return widths
}

func (b *builder) field(line *node, names string) *Field {
	f := &Field{base: names[:1], line: line, order: len(b.fields), first: 1}
	for _, letter := range names {
		if !slices.ContainsFunc(b.fields, func(other *Field) bool { return other.Name == string(letter) }) {
			f.base = string(letter)
			break
		}
	}
	line.fields, b.fields = append(line.fields, f), append(b.fields, f)
	b.name(f)
	return f
}

func (b *builder) line(line *node, p part) {
	for range p.singles {
		if p.rows.isSet {
			b.field(line, "xyzuvw")
		} else {
			b.slots = append(b.slots, b.field(line, "nmkqpr"))
		}
	}
	if p.array.isSet {
		length := b.count(p.array, line)
		f := b.field(line, "abcdef")
		f.isArray, f.count = true, length
	}
}

func (b *builder) alternatives(either *node, widths map[string]int) {
	keywords := make([]string, 0, len(widths))
	for keyword := range widths {
		keywords = append(keywords, keyword)
	}
	slices.Sort(keywords)
	for _, keyword := range keywords {
		line := either.add(nodeLine)
		f := b.field(line, "o")
		f.kind, f.base = kindKeyword, keyword
		for range widths[keyword] - 1 {
			b.field(line, "xyzuvw")
		}
	}
}

func (b *builder) count(n count, line *node) *expr.Expr {
	var e *expr.Expr
	switch {
	case n.scale == 0:
		return expr.Number(int64(n.offset))
	case n.slot == ownFirst:
		e = line.fields[0].ref()
	default:
		e = b.slots[n.slot].ref()
	}
	if n.scale != 1 {
		e = expr.Binary(expr.OpMul, expr.Number(int64(n.scale)), e)
	}
	return e.Plus(int64(n.offset))
}

// guessKinds tells reals and strings from integers.
func guessKinds(tree *shape, observed *observations, tables []table) {
	for _, f := range tree.fields {
		seen := observed.of(f)
		switch {
		case f.kind == kindKeyword || seen.count == 0:
		case seen.integers && (seen.longest < 3 || !isMeasured(tree, f, tables)):
		case seen.reals && seen.decimals > 0:
			f.kind = kindReal
		default:
			f.kind, f.base = kindText, "s"
			tree.name(f)
		}
	}
}

// isMeasured tells a string such as 1011 from a number by its length being in the input.
func isMeasured(tree *shape, f *Field, tables []table) bool {
	if f.isArray || len(f.line.fields) > 1 {
		return false
	}
	defer func() { f.size = nil }()
	return slices.ContainsFunc(tree.likelyCounts(f), func(size *expr.Expr) bool {
		f.size = size
		_, ok := observe(tree.root, tables)
		return ok
	})
}
