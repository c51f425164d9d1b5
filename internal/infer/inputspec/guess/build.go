package guess

import (
	"slices"

	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// builder turns guessed parts into a shape.
type builder struct {
	layout.Tree
	slots []*layout.Field
}

func (g *guesser) build(parts []part) *layout.Tree {
	b := &builder{Tree: layout.Tree{Root: &layout.Node{}}}
	scope := b.Root
	if g.withCases {
		t := b.field(b.Root.Add(layout.Line), "t")
		b.Cases = b.Root.Add(layout.Cases)
		b.Cases.Count, scope = t.Ref(), b.Cases
	}
	for _, p := range parts {
		holder := scope
		if p.rows.isSet {
			holder = scope.Add(layout.Repeat)
			holder.Count = b.count(p.rows, nil)
		}
		if p.typed {
			b.alternatives(holder.Add(layout.Either), g.keywordWidths(parts))
		} else {
			b.line(holder.Add(layout.Line), p)
		}
	}
	return &b.Tree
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

func (b *builder) field(line *layout.Node, names string) *layout.Field {
	f := &layout.Field{Base: names[:1], Line: line, Order: len(b.Fields), First: 1}
	for _, letter := range names {
		if !slices.ContainsFunc(b.Fields, func(other *layout.Field) bool { return other.Name == string(letter) }) {
			f.Base = string(letter)
			break
		}
	}
	line.Fields, b.Fields = append(line.Fields, f), append(b.Fields, f)
	b.GiveName(f)
	return f
}

func (b *builder) line(line *layout.Node, p part) {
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
		f.IsArray, f.Count = true, length
	}
}

func (b *builder) alternatives(either *layout.Node, widths map[string]int) {
	keywords := make([]string, 0, len(widths))
	for keyword := range widths {
		keywords = append(keywords, keyword)
	}
	slices.Sort(keywords)
	for _, keyword := range keywords {
		line := either.Add(layout.Line)
		f := b.field(line, "o")
		f.Kind, f.Base = layout.Keyword, keyword
		for range widths[keyword] - 1 {
			b.field(line, "xyzuvw")
		}
	}
}

func (b *builder) count(n count, line *layout.Node) *expr.Expr {
	var e *expr.Expr
	switch {
	case n.scale == 0:
		return expr.Number(int64(n.offset))
	case n.slot == ownFirst:
		e = line.Fields[0].Ref()
	default:
		e = b.slots[n.slot].Ref()
	}
	if n.scale != 1 {
		e = expr.Binary(expr.OpMul, expr.Number(int64(n.scale)), e)
	}
	return e.Plus(int64(n.offset))
}

// guessKinds tells reals and strings from integers.
func guessKinds(tree *layout.Tree, observed *layout.Observations, tables []layout.Table) {
	for _, f := range tree.Fields {
		seen := observed.Of(f)
		switch {
		case f.Kind == layout.Keyword || seen.Count == 0:
		case seen.Integers && (seen.Longest < 3 || !isMeasured(tree, f, tables)):
		case seen.Reals && seen.Decimals > 0:
			f.Kind = layout.Real
		default:
			f.Kind, f.Base = layout.Text, "s"
			tree.GiveName(f)
		}
	}
}

// isMeasured tells a string such as 1011 from a number by its length being in the input.
func isMeasured(tree *layout.Tree, f *layout.Field, tables []layout.Table) bool {
	if f.IsArray || len(f.Line.Fields) > 1 {
		return false
	}
	defer func() { f.Size = nil }()
	return slices.ContainsFunc(tree.LikelyCounts(f), func(size *expr.Expr) bool {
		f.Size = size
		_, ok := layout.Observe(tree.Root, tables)
		return ok
	})
}
