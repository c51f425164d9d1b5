package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
)

// variation is another reading of wording that is ambiguous. Applying it returns its undoing.
type variation func() (undo func())

// mostVariations bounds the search, which tries every pair of them.
const mostVariations = 40

// fit settles with the samples what the wording left open, and reports whether the
// shape then reads them all.
func (s *shape) fit(samples []table) (*observations, bool) {
	s.dropEmptyBlocks()
	if len(s.fields) == 0 {
		return nil, false
	}
	s.countRecordsNotLines()
	for depth := range 3 {
		if o, ok := s.vary(samples, depth); ok {
			s.fields = nil
			s.root.walk(func(n *node) { s.fields = append(s.fields, n.fields...) })
			return o, true
		}
	}
	return nil, false
}

func (s *shape) vary(samples []table, depth int) (*observations, bool) {
	if depth == 0 {
		return observe(s.root, samples)
	}
	variations := s.variations()
	for _, apply := range variations[:min(len(variations), mostVariations)] {
		undo := apply()
		if o, ok := s.vary(samples, depth-1); ok {
			return o, true
		}
		undo()
	}
	return nil, false
}

// dropEmptyBlocks removes "q queries follow" when the same lines were announced again.
func (s *shape) dropEmptyBlocks() {
	s.root.walk(func(n *node) {
		n.children = lists.Filter(n.children, func(child *node) bool { return child.kind == nodeLine || len(child.children) > 0 })
	})
}

// countRecordsNotLines turns "2q lines", two to a query, into q queries.
func (s *shape) countRecordsNotLines() {
	s.root.walk(func(n *node) {
		if c := n.count; c != nil && c.Op == expr.OpMul && len(n.children) > 1 && c.Args[0].Equals(int64(len(n.children))) {
			n.count = c.Args[1]
		}
	})
}

func (s *shape) variations() []variation {
	var all []variation
	s.root.walk(func(n *node) {
		if n.kind == nodeRepeat {
			all = append(all, s.blockVariations(n)...)
		}
		for _, f := range n.fields {
			all = append(all, s.fieldVariations(f)...)
		}
	})
	s.root.walk(func(n *node) {
		if n.kind == nodeLine && n.parent.kind != nodeEither {
			all = append(all, lineVariations(n)...)
		}
	})
	return all
}

// set is the variation that gives a place another value.
func set[T any](place *T, value T) variation {
	return func() func() {
		old := *place
		*place = value
		return func() { *place = old }
	}
}

// likelyCounts lists what an unstated length may be, the nearest earlier number first.
func (s *shape) likelyCounts(before *Field) []*expr.Expr {
	var counts, lessOne []*expr.Expr
	for _, f := range s.seenFrom(before.order)[:before.order] {
		if f.isScalar() && f.line.parent.encloses(before.line) && (s.cases == nil || f != fieldOf(s.cases.count)) {
			counts, lessOne = append(counts, f.ref()), append(lessOne, f.ref().Plus(-1))
		}
	}
	return append(counts, lessOne...)
}

func (s *shape) fieldVariations(f *Field) []variation {
	var all []variation
	spaced, single := *f, *f
	spaced.isArray, spaced.count, spaced.size, spaced.first = true, f.size, expr.Number(1), 1
	single.isArray, single.count = false, nil
	switch {
	case f.isArray && f.count == nil:
		for _, count := range s.likelyCounts(f) {
			all = append(all, set(&f.count, count))
		}
	case f.sketched && f.isText():
		for _, count := range s.likelyCounts(f) {
			numbers := *f
			numbers.kind, numbers.isArray, numbers.count, numbers.first = kindInteger, true, count, 1
			all = append(all, set(f, numbers))
		}
	case f.isScalar() && f.indexed && f.rows() == nil && len(lists.Filter(f.line.fields, func(f *Field) bool { return f.indexed })) == 1:
		for _, count := range s.likelyCounts(f) {
			many := *f
			many.isArray, many.count, many.first = true, count, 1
			all = append(all, set(f, many))
		}
	case f.isText() && f.size != nil && !f.isArray:
		all = append(all, set(f, spaced)) // "n characters", with spaces between them
	}
	if f.isArray && f.base == "" && f.count != nil {
		letters := *f
		letters.kind, letters.isArray, letters.count, letters.size = kindText, false, nil, f.count
		all = append(all, set(f, letters)) // "m integers" of one digit, with no spaces
	}
	if f.isArray && f.rows() != nil {
		all = append(all, set(f, single)) // "n lines contain n integers", one on each
	}
	return all
}

func (s *shape) blockVariations(n *node) []variation {
	first := n
	for first.kind != nodeLine {
		first = first.children[0]
	}
	var all []variation
	if n.count == nil {
		for _, count := range s.likelyCounts(first.fields[0]) {
			all = append(all, set(&n.count, count))
		}
		return all
	}
	if line := n.onlyLine(); line != nil && n.count.Equals(int64(len(line.fields))) {
		var lines []*node // "two lines contain the strings a and b"
		for _, f := range line.fields {
			lines = append(lines, &node{kind: nodeLine, fields: []*Field{f}, about: line.about})
		}
		all = append(all, rearrange(n.parent, []*node{n}, lines...))
	}
	if latestField(n.count) == nil {
		all = append(all, rearrange(n.parent, []*node{n}, n.children...))
	}
	// A line that was taken for a part of each record may come after the last one.
	if last := len(n.children) - 1; last > 0 {
		shorter := &node{kind: nodeRepeat, count: n.count, about: n.about, children: n.children[:last]}
		all = append(all, rearrange(n.parent, []*node{n}, shorter, n.children[last]))
	}
	return all
}

func lineVariations(line *node) []variation {
	var all []variation
	for cut := 1; cut < len(line.fields); cut++ {
		all = append(all, rearrange(line.parent, []*node{line},
			&node{kind: nodeLine, fields: line.fields[:cut], about: line.about},
			&node{kind: nodeLine, fields: line.fields[cut:], about: line.about}))
	}
	siblings := line.parent.children
	if at := slices.Index(siblings, line); at+1 < len(siblings) && siblings[at+1].kind == nodeLine {
		next := siblings[at+1]
		joined := &node{kind: nodeLine, fields: slices.Concat(line.fields, next.fields), about: slices.Concat(line.about, next.about)}
		all = append(all, rearrange(line.parent, []*node{line, next}, joined))
	}
	return all
}

// rearrange is the variation that replaces a run of parent's children.
func rearrange(parent *node, old []*node, with ...*node) variation {
	return func() func() {
		before := parent.children
		at := slices.Index(before, old[0])
		parent.children = slices.Concat(before[:at], with, before[at+len(old):])
		parent.relink()
		return func() {
			parent.children = before
			parent.relink()
		}
	}
}

// relink points everything under n back at what holds it.
func (n *node) relink() {
	n.walk(func(holder *node) {
		for _, child := range holder.children {
			child.parent = holder
		}
		for _, f := range holder.fields {
			f.line = holder
		}
	})
}
