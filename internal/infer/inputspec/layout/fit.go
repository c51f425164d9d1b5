package layout

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
)

// variation is another reading of wording that is ambiguous. Applying it returns its undoing.
type variation func() (undo func())

// mostVariations bounds the search, which tries every pair of them.
const mostVariations = 40

// Fit settles with the samples what the wording left open, and reports whether the
// shape then reads them all.
func (s *Tree) Fit(samples []Table, mayRepair bool) (*Observations, bool) {
	s.DropEmptyBlocks()
	if len(s.Fields) == 0 {
		return nil, false
	}
	s.countRecordsNotLines()
	o, ok := s.varyLeast(samples)
	if !ok && mayRepair {
		o, ok = s.repair(samples)
	}
	if ok {
		s.Fields = nil
		s.Root.Walk(func(n *Node) { s.Fields = append(s.Fields, n.Fields...) })
	}
	return o, ok
}

func (s *Tree) varyLeast(samples []Table) (*Observations, bool) {
	for depth := range 3 {
		if o, ok := s.vary(samples, depth); ok {
			return o, true
		}
	}
	return nil, false
}

func (s *Tree) vary(samples []Table, depth int) (*Observations, bool) {
	if depth == 0 && !s.isCounted() {
		return nil, false
	}
	if depth == 0 {
		o, ok := Observe(s.Root, samples)
		return o, ok && (len(samples) == 0 || s.showsGuesses(o))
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

// showsGuesses reports whether each guessed count is above 1 in some sample. A count of 1 fits any line.
func (s *Tree) showsGuesses(o *Observations) bool {
	ok := true
	s.Root.Walk(func(n *Node) {
		ok = ok && (!n.isGuessed || slices.ContainsFunc(o.counts[n], func(count int64) bool { return count > 1 })) &&
			!slices.ContainsFunc(n.Fields, func(f *Field) bool { return f.isGuessed && o.Of(f).Count <= o.Visits[n] })
	})
	return ok
}

// isCounted reports whether every block and array has a length, which a line that no sample has may lack.
func (s *Tree) isCounted() bool {
	ok := true
	s.Root.Walk(func(n *Node) {
		ok = ok && (n.Kind != Repeat || n.Count != nil) &&
			!slices.ContainsFunc(n.Fields, func(f *Field) bool { return f.IsArray && f.Count == nil })
	})
	return ok
}

// DropEmptyBlocks removes "q queries follow" when the same lines were announced again.
func (s *Tree) DropEmptyBlocks() {
	s.Root.Walk(func(n *Node) {
		n.Children = lists.Filter(n.Children, func(child *Node) bool {
			return child.Kind == Line || len(child.Children) > 0
		})
	})
}

// countRecordsNotLines turns "2q lines", two to a query, into q queries.
func (s *Tree) countRecordsNotLines() {
	s.Root.Walk(func(n *Node) {
		if c := n.Count; c != nil && c.Op == expr.OpMul && len(n.Children) > 1 &&
			c.Args[0].Equals(int64(len(n.Children))) {
			n.Count = c.Args[1]
		}
	})
}

func (s *Tree) variations() []variation {
	var all []variation
	s.Root.Walk(func(n *Node) {
		if n.Kind == Repeat {
			all = append(all, s.blockVariations(n)...)
		}
		for _, f := range n.Fields {
			all = append(all, s.fieldVariations(f)...)
		}
	})
	s.Root.Walk(func(n *Node) {
		if n.Kind == Line && n.Parent.Kind != Either {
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

// LikelyCounts lists what an unstated length may be, the nearest earlier number first.
func (s *Tree) LikelyCounts(before *Field) []*expr.Expr {
	var counts, lessOne []*expr.Expr
	for _, f := range s.seenFrom(before.Order)[:before.Order] {
		if f.IsScalar() && f.Line.Parent.Encloses(before.Line) && (s.Cases == nil || f != FieldOf(s.Cases.Count)) {
			counts, lessOne = append(counts, f.Ref()), append(lessOne, f.Ref().Plus(-1))
		}
	}
	return append(counts, lessOne...)
}

func (s *Tree) fieldVariations(f *Field) []variation {
	var all []variation
	spaced := *f
	spaced.IsArray, spaced.Count, spaced.Size, spaced.First = true, f.Size, expr.Number(1), 1
	switch {
	case f.IsArray && f.Count == nil:
		for _, count := range s.LikelyCounts(f) {
			all = append(all, both(set(&f.Count, count), set(&f.isGuessed, true)))
		}
	case f.Sketched && f.IsText():
		for _, count := range s.LikelyCounts(f) {
			numbers := *f
			numbers.Kind, numbers.IsArray, numbers.Count, numbers.First = Integer, true, count, 1
			all = append(all, set(f, numbers))
		}
	case f.IsScalar() && f.Indexed && f.Rows() == nil &&
		len(lists.Filter(f.Line.Fields, func(f *Field) bool { return f.Indexed })) == 1:
		for _, count := range s.LikelyCounts(f) {
			all = append(all, asArray(f, count))
		}
	case f.IsText() && f.Size != nil && !f.IsArray:
		all = append(all, set(f, spaced)) // "n characters", with spaces between them
	}
	return append(all, tokenVariations(f)...)
}

// tokenVariations change how many tokens of a line the field takes.
func tokenVariations(f *Field) (all []variation) {
	if f.IsText() && !f.IsArray && f.Base == "" && f.Size.IsOne() && f.Rows() != nil && len(f.Line.Fields) == 1 {
		all = append(all, set(&f.Size, nil)) // "the j-th character of the i-th line" was one of many
	}
	if f.IsArray && f.Base == "" && f.Count != nil {
		letters := *f
		letters.Kind, letters.IsArray, letters.Count, letters.Size = Text, false, nil, f.Count
		all = append(all, set(f, letters)) // "m integers" of one digit, with no spaces
	}
	if f.IsArray && f.Rows() != nil {
		single := *f
		single.IsArray, single.Count, single.isGuessed = false, nil, false
		all = append(all, set(f, single)) // "n lines contain n integers", one on each
	}
	return all
}

func asArray(f *Field, count *expr.Expr) variation {
	many := *f
	many.IsArray, many.Count, many.First, many.isGuessed = true, count, 1, true
	return set(f, many)
}

func (s *Tree) blockVariations(n *Node) []variation {
	first := n
	for first.Kind != Line {
		first = first.Children[0]
	}
	var all []variation
	if n.Count == nil {
		for _, count := range s.LikelyCounts(first.Fields[0]) {
			all = append(all, both(set(&n.Count, count), set(&n.isGuessed, true)))
		}
		return all
	}
	if line := n.OnlyLine(); line != nil && n.Count.Equals(int64(len(line.Fields))) {
		var lines []*Node // "two lines contain the strings a and b"
		for _, f := range line.Fields {
			lines = append(lines, &Node{Kind: Line, Fields: []*Field{f}, About: line.About})
		}
		all = append(all, rearrange(n.Parent, []*Node{n}, lines...))
	}
	if Latest(n.Count) == nil {
		all = append(all, rearrange(n.Parent, []*Node{n}, n.Children...))
	}
	// A line that was taken for a part of each record may come after the last one.
	if last := len(n.Children) - 1; last > 0 {
		shorter := &Node{Kind: Repeat, Count: n.Count, About: n.About, Children: n.Children[:last]}
		all = append(all, rearrange(n.Parent, []*Node{n}, shorter, n.Children[last]))
	}
	return all
}

func lineVariations(line *Node) []variation {
	var all []variation
	for cut := 1; cut < len(line.Fields); cut++ {
		all = append(all, rearrange(line.Parent, []*Node{line},
			&Node{Kind: Line, Fields: line.Fields[:cut], About: line.About},
			&Node{Kind: Line, Fields: line.Fields[cut:], About: line.About}))
	}
	siblings := line.Parent.Children
	if at := slices.Index(siblings, line); at+1 < len(siblings) && siblings[at+1].Kind == Line {
		next := siblings[at+1]
		joined := &Node{Kind: Line, Fields: slices.Concat(line.Fields, next.Fields),
			About: slices.Concat(line.About, next.About)}
		all = append(all, rearrange(line.Parent, []*Node{line, next}, joined))
	}
	return all
}

// rearrange is the variation that replaces a run of parent's children.
func rearrange(parent *Node, old []*Node, with ...*Node) variation {
	return func() func() {
		before := parent.Children
		at := slices.Index(before, old[0])
		parent.Children = slices.Concat(before[:at], with, before[at+len(old):])
		parent.relink()
		return func() {
			parent.Children = before
			parent.relink()
		}
	}
}

// relink points everything under n back at what holds it.
func (n *Node) relink() {
	n.Walk(func(holder *Node) {
		for _, child := range holder.Children {
			child.Parent = holder
		}
		for _, f := range holder.Fields {
			f.Line = holder
		}
	})
}
