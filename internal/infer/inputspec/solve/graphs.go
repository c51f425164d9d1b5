package solve

import (
	"fmt"
	"slices"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// settleEdges turns rows of vertex pairs into trees and graphs. Where the statement is
// silent it picks the narrowest kind that the samples allow, as that is surely legal.
func settleEdges(d *draft.Draft, h fact.Hints, allowed []string) {
	d.Root.Walk(func(n *layout.Node) {
		line := n.OnlyLine()
		if n.Kind != layout.Repeat || line == nil || len(line.Fields) < 2 {
			return
		}
		isEdges := slices.Contains(h.EdgeRows, n)
		if bounds := endpointBounds(d, n); bounds != nil &&
			(isEdges || (h.SaysTree || h.SaysGraph) && n.Count.Op == expr.OpSub) {
			d.Try(line.Fields[0].Source, bounds...)
		}
		vertices := d.Limits().VertexCount(n)
		if vertices == nil {
			settleUnsaidTree(d, n, h)
			return
		}
		source := line.Fields[0].Source
		if n.Count.Plus(1).String() == vertices.String() &&
			d.Try(source, fact.BlockTrait(n, fact.Tree)) == draft.Holds {
			return
		}
		if slices.ContainsFunc(graphs(d), func(g *layout.Node) bool { return countsOnlyEdges(d, g, vertices) }) {
			return // the rows pick edges of a graph above
		}
		if isEdges || h.SaysGraph && !hasEdges(d) && !slices.Contains(h.QueryRows, n) && !hasParents(d, h) {
			settleGraph(d, n, h, allowed)
		}
	})
	if h.SaysParents {
		settleParents(d)
	}
}

func countsOnlyEdges(d *draft.Draft, graph *layout.Node, count *expr.Expr) bool {
	return graph.Count.String() == count.String() && d.Limits().VertexCount(graph).String() != count.String()
}

// hasParents reports whether the graph that the statement speaks of is a tree given by an array.
func hasParents(d *draft.Draft, h fact.Hints) bool {
	limits := d.Limits()
	return h.SaysParents &&
		slices.ContainsFunc(d.Fields, func(f *layout.Field) bool { return f.IsArray && fitsParents(f, limits) })
}

// fitsParents recognises n-1 values up to n.
func fitsParents(f *layout.Field, limits fact.Limits) bool {
	count, highs := f.Length(), limits[f].Highs
	return count != nil && f.IsSequence() && len(highs) == 1 && count.Plus(1).String() == highs[0].String()
}

// onePerPair keeps, of what other sections say of edges, the one trait that allows less.
func onePerPair(found []fact.Finding) []string {
	if slices.ContainsFunc(found, func(f fact.Finding) bool { return slices.Contains(f.EdgeTraits, fact.OnePerPair) }) {
		return []string{fact.OnePerPair}
	}
	return nil
}

// endpointBounds gives 1..n to the ends of edges, where the statement takes that for granted.
func endpointBounds(d *draft.Draft, block *layout.Node) (facts []fact.Fact) {
	ends, limits := block.OnlyLine().Fields[:2], d.Limits()
	first := d.Fields[0]
	if d.Cases != nil {
		first = d.Fields[1]
	}
	if !first.IsScalar() || first.Line == ends[0].Line ||
		slices.ContainsFunc(ends, func(f *layout.Field) bool { return !f.IsScalar() || len(limits[f].Highs) > 0 }) {
		return nil
	}
	for _, f := range ends {
		facts = append(facts, fact.AtMost(expr.Number(1), f.Ref()), fact.AtMost(f.Ref(), first.Ref()))
	}
	return facts
}

// settleUnsaidTree is for n-1 pairs that are not known to be from 1 to n. A story has many ways to tell of a tree.
func settleUnsaidTree(d *draft.Draft, n *layout.Node, h fact.Hints) {
	ends := n.OnlyLine().Fields
	if n.Count.Op != expr.OpSub || !ends[0].IsScalar() || !ends[1].IsScalar() {
		return
	}
	if bounds := endpointBounds(d, n); bounds != nil {
		d.Try(ends[0].Source, append(bounds, fact.BlockTrait(n, fact.Tree))...)
		return
	}
	// The spec language numbers vertices from 1.
	low, high, _ := d.Limits().SharedRange(ends[0], ends[1])
	if (h.SaysTree || h.SaysGraph) && low != nil && low.Equals(0) && high.String() == n.Count.String() {
		d.Ignore(&statement.Sentence{
			Text:   fmt.Sprintf("The pairs %s %s are the edges of a tree.", ends[0].Name, ends[1].Name),
			Tokens: []statement.Token{ends[0].Mention(), ends[1].Mention()},
		})
	}
}

// keepForests takes fewer edges than vertices for a forest, unless a sample has a cycle.
func keepForests(d *draft.Draft) {
	for _, n := range graphs(d) {
		limits := d.Limits()
		vertices := limits.VertexCount(n)
		if vertices != nil && !d.BlockHas(n, "acyclic connected rooted directed loops multi") &&
			limits.SurelyAtMost(n.Count, vertices.Plus(-1), fact.ProofDepth) &&
			d.Try(n.OnlyLine().Fields[0].Source, fact.BlockTrait(n, fact.Acyclic)) == draft.Holds {
			d.Narrow("Cycles are left out, since the samples have none and there are fewer edges than vertices.")
		}
	}
}

func settleGraph(d *draft.Draft, n *layout.Node, h fact.Hints, allowed []string) {
	source := n.OnlyLine().Fields[0].Source
	if layout.Latest(n.Count) == layout.Latest(d.Limits().VertexCount(n)) {
		d.Ignore(source) // as many edges as vertices: a cycle or the like, whose shape the story gives
	}
	base := []fact.Fact{fact.BlockTrait(n, fact.Graph)}
	if h.IsDirected && !slices.Contains(allowed, fact.OnePerPair) {
		base = append(base, fact.BlockTrait(n, fact.Directed))
	}
	ends := n.OnlyLine().Fields
	endsDiffer := d.HasFact(func(f fact.Fact) bool { return f.SaysDiffer(ends[0], ends[1]) })
	for _, word := range []string{fact.Loops, fact.Multi} {
		if slices.Contains(allowed, word) && (word != fact.Loops || !endsDiffer) {
			base = append(base, fact.BlockTrait(n, word))
		}
	}
	// A sample with a loop or a repeated edge proves that such edges are legal.
	for _, extra := range [][]string{nil, {fact.Directed}, {fact.Multi}, {fact.Loops}, {fact.Loops, fact.Multi}} {
		facts := slices.Clone(base)
		for _, word := range extra {
			facts = append(facts, fact.BlockTrait(n, word))
		}
		if d.Try(source, facts...) == draft.Holds {
			if h.IsConnected {
				d.Try(source, fact.BlockTrait(n, fact.Connected))
			}
			return
		}
	}
	d.Ignore(source)
}

// noteSimpleGraphs tells of a graph that is simple only because the statement is silent.
func noteSimpleGraphs(d *draft.Draft, found []fact.Finding) {
	speaksOfIt := func(f fact.Finding) bool {
		return f.EdgeTraits != nil || slices.ContainsFunc(f.Claims, func(c fact.Claim) bool {
			return c.Property == fact.Simplicity || c.Property == fact.Distinctness && !isAside(c)
		})
	}
	for _, n := range graphs(d) {
		if !d.BlockHas(n, fact.Multi) && !slices.ContainsFunc(found, speaksOfIt) {
			d.Narrow("Repeated edges are left out, since the samples have none and the statement is silent on them.")
		}
	}
}

// settleParents makes a tree of n-1 parents from 1 to n.
func settleParents(d *draft.Draft) {
	limits := d.Limits()
	for _, f := range d.Fields {
		if !fitsParents(f, limits) || isEdgeField(d, f) {
			continue
		}
		first := f.First
		f.First = 2
		if d.Try(f.Source, fact.Trait(f, fact.Tree)) != draft.Holds {
			f.First = first
		}
	}
}

func isEdgeField(d *draft.Draft, f *layout.Field) bool {
	return d.BlockHas(f.Line.Parent, "tree graph") && slices.Index(f.Line.Fields, f) < 2
}

func hasEdges(d *draft.Draft) bool {
	return slices.ContainsFunc(d.Fields, func(f *layout.Field) bool { return isEdgeField(d, f) })
}

func graphs(d *draft.Draft) []*layout.Node {
	var graphs []*layout.Node
	for _, f := range d.Accepted() {
		if f.Kind == fact.BlockModifier && f.Text == fact.Graph {
			graphs = append(graphs, f.Block)
		}
	}
	return graphs
}

// hasTree reports whether the spec holds a tree: as edges, as parents, or as parents that precede their children.
func hasTree(d *draft.Draft) bool {
	return d.HasFact(func(f fact.Fact) bool {
		return f.Text == fact.Tree ||
			f.Kind == fact.High && f.Value.Has(expr.OpIndex) && layout.Latest(f.Value) == nil
	})
}
