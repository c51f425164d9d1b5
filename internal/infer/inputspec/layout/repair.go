package layout

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/statement/expr"
)

// mostRepairs bounds the search, which tries each repair with each variation.
const mostRepairs = 120

// repair tries the changes that no wording suggests, for a sentence that was misread. Only the samples
// speak for such a change, so it counts only if they allow no other.
func (s *Tree) repair(samples []Table) (*Observations, bool) {
	repairs := s.repairs()
	for depth := range 2 {
		fits := map[string]variation{}
		for _, apply := range repairs[:min(len(repairs), mostRepairs)] {
			undo := apply()
			for _, also := range s.variationsAt(depth) {
				undoAlso := also()
				if o, ok := s.vary(samples, 0); ok && s.isAttested(o) {
					fits[s.Outline()] = func() func() { apply(); return also() }
				}
				undoAlso()
			}
			undo()
		}
		if len(fits) > 1 {
			break
		}
		for _, apply := range fits {
			apply()
			return s.vary(samples, 0)
		}
	}
	return nil, false
}

func (s *Tree) variationsAt(depth int) []variation {
	if depth == 0 {
		return []variation{func() func() { return func() {} }}
	}
	all := s.variations()
	return all[:min(len(all), mostVariations)]
}

// isAttested reports whether the samples show every field, and each guessed block with more than one count.
// One count may fit by chance, unless a running index says that there are many rows.
func (s *Tree) isAttested(o *Observations) bool {
	isIndexed := func(f *Field) bool { return f.Indexed && !f.IsArray }
	ok := !slices.ContainsFunc(s.Fields, func(f *Field) bool { return o.Of(f).Count == 0 })
	s.Root.Walk(func(n *Node) {
		ok = ok && (!n.isGuessed || len(o.counts[n]) > 1 || slices.ContainsFunc(n.Children[0].Fields, isIndexed))
	})
	return ok
}

// Outline is the same for two layouts only if they read the same inputs.
func (s *Tree) Outline() string {
	var out strings.Builder
	s.Root.Walk(func(n *Node) {
		fmt.Fprint(&out, n.Kind, n.Count, len(n.Children), ";")
		for _, f := range n.Fields {
			fmt.Fprint(&out, f.Order, f.Base, f.Kind, f.IsArray, f.Count, f.Size, ",")
		}
	})
	return out.String()
}

func (s *Tree) repairs() []variation {
	var all []variation
	s.Root.Walk(func(n *Node) {
		if n.Kind == Line && n.Parent.Kind != Either {
			all = append(all, s.lineRepairs(n)...)
		}
	})
	s.Root.Walk(func(n *Node) {
		if n.Kind != Either {
			all = append(all, s.blockRepairs(n)...)
		}
	})
	return all
}

func (s *Tree) lineRepairs(line *Node) []variation {
	var all []variation
	for _, f := range line.Fields {
		single := *f
		single.IsArray, single.Count = false, nil
		switch {
		case f.IsArray && f.Count == nil && !f.Indexed:
			all = append(all, set(f, single)) // "the integers n"
		case f.IsArray && f.Count != nil && len(line.Fields) == 1:
			rows := rearrange(line.Parent, []*Node{line}, &Node{Kind: Repeat, Count: f.Count, Children: []*Node{line}})
			all = append(all, both(rows, set(f, single))) // "n integers, one on each line"
		case f.IsScalar() && f.Indexed:
			for _, count := range s.LikelyCounts(f) {
				all = append(all, asArray(f, count))
			}
		}
	}
	return all
}

// blockRepairs makes records of a run of n's children, or moves the lines after a block into it.
func (s *Tree) blockRepairs(n *Node) []variation {
	const longestRecord = 4
	var all []variation
	for from, first := range n.Children {
		for to := from + 1; to <= min(len(n.Children), from+longestRecord); to++ {
			run := slices.Clone(n.Children[from:to])
			if first.Kind == Repeat && len(run) > 1 {
				longer := &Node{Kind: Repeat, Count: first.Count, About: first.About,
					Children: slices.Concat(first.Children, run[1:])}
				all = append(all, rearrange(n, run, longer))
			}
			if n.Kind == Repeat && len(run) == len(n.Children) {
				continue // the samples cannot tell n blocks of m lines from m blocks of n
			}
			for _, count := range s.recordCounts(first) {
				all = append(all, rearrange(n, run, &Node{Kind: Repeat, Count: count, isGuessed: true, Children: run}))
			}
		}
	}
	return all
}

// recordCounts lists the likely counts of the records that begin with a line.
func (s *Tree) recordCounts(line *Node) []*expr.Expr {
	for line.Kind != Line {
		line = line.Children[0]
	}
	return s.LikelyCounts(line.Fields[0])
}

func both(first, second variation) variation {
	return func() func() {
		undoFirst, undoSecond := first(), second()
		return func() {
			undoSecond()
			undoFirst()
		}
	}
}
