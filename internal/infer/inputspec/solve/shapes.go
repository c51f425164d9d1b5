package solve

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// settleShape settles a claim about a graph or a tree.
func settleShape(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	switch c.Property {
	case fact.Treeness:
		return settleTree(d, c, context)
	case fact.Connectivity, fact.PathToLast:
		return settleReach(d, c, context)
	case fact.Acyclicity:
		return settleGraphTrait(d, c, fact.Acyclic)
	}
	if hasEdges(d) {
		return draft.Holds
	}
	return settlePairs(d, c)
}

func settleTree(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	switch {
	case slices.Contains(c.Traits, fact.Binary):
		return settleBinary(d, c)
	case hasTree(d):
		return draft.Holds
	case len(graphs(d)) > 0:
		return draft.Refuted
	case c.Strength == fact.Hinted && !context.NamesParents && hasOneArrayOnly(d):
		return draft.Refuted // the array holds what is written on the tree
	}
	return unlessVertices(d)
}

func hasOneArrayOnly(d *draft.Draft) bool {
	sequences := lists.Filter(d.Fields, (*layout.Field).IsSequence)
	return len(sequences) == 1 && sequences[0].IsArray && sequences[0].Rows() == nil &&
		sequences[0].Count.Op == expr.OpVar
}

// settleReach takes the claim's trait, if it has one, for what it means of a directed graph.
func settleReach(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	name, known := fact.Connected, len(d.Accepted())
	if (c.Strength == fact.Stated || len(c.Traits) > 0) && context.IsDirected && len(graphs(d)) > 0 {
		if len(c.Traits) == 0 {
			return draft.Inexpressible // it may mean strongly connected
		}
		name = c.Traits[0]
	}
	if name == fact.Rooted && !d.BlockHas(graphs(d)[0], fact.Directed) {
		return draft.Inexpressible // with one edge to a pair, the spec does not know the directions
	}
	v := settleGraphTrait(d, c, name)
	if c.Property == fact.PathToLast && len(d.Accepted()) > known {
		d.Narrow("Every vertex can be reached, though the statement only says: " + c.Source.Text)
	}
	return v
}

func settleGraphTrait(d *draft.Draft, c fact.Claim, name string) draft.Verdict {
	result := draft.Refuted
	if hasTree(d) {
		result = draft.Holds
	}
	for _, n := range graphs(d) {
		result = result.Or(d.Try(c.Source, fact.BlockTrait(n, name)))
	}
	return result
}

// settlePairs makes a simple graph of pairs that may not repeat, though nothing calls them edges.
func settlePairs(d *draft.Draft, c fact.Claim) draft.Verdict {
	var blocks []*layout.Node
	limits := d.Limits()
	d.Root.Walk(func(n *layout.Node) {
		if limits.VertexCount(n) != nil {
			blocks = append(blocks, n)
		}
	})
	if c.Strength == fact.Stated && len(blocks) == 1 && hasNoLoops(d, blocks[0]) &&
		d.Try(c.Source, fact.BlockTrait(blocks[0], fact.Graph)) == draft.Holds {
		return draft.Holds
	}
	return unlessVertices(d)
}

func hasNoLoops(d *draft.Draft, block *layout.Node) bool {
	ends := block.OnlyLine().Fields
	return d.HasFact(func(f fact.Fact) bool {
		return f.SaysDiffer(ends[0], ends[1]) ||
			f.Kind == fact.Low && f.Field == ends[1] && f.Value.String() == ends[0].Ref().Plus(1).String()
	})
}

// unlessVertices dismisses talk of a graph that the input cannot be describing. Numbers up to
// a variable may be vertices in a form that no rule knows.
func unlessVertices(d *draft.Draft) draft.Verdict {
	limits := d.Limits()
	if slices.ContainsFunc(d.Fields, func(f *layout.Field) bool {
		return f.IsSequence() && slices.ContainsFunc(limits[f].Highs, func(high *expr.Expr) bool {
			return layout.Latest(high) != nil && mayCountVertices(d, high, f)
		})
	}) {
		return draft.Inexpressible
	}
	return draft.Refuted
}

// mayCountVertices is false for the d of a lone array a[n] 1..d: n values tell nothing of a graph on d vertices.
func mayCountVertices(d *draft.Draft, high *expr.Expr, f *layout.Field) bool {
	isLone := f.IsArray && f.Rows() == nil && f.Count.Op == expr.OpVar &&
		!slices.ContainsFunc(d.Fields, func(other *layout.Field) bool { return other != f && other.IsSequence() })
	return !isLone || d.IsCount(layout.Latest(high))
}

// verticesNamed lists the single numbers up to the count of vertices, any of which may be the root.
func verticesNamed(d *draft.Draft, count *expr.Expr) (names []*expr.Expr) {
	limits := d.Limits()
	for _, f := range d.Fields {
		if f.IsScalar() && !f.IsSequence() && len(limits[f].Highs) == 1 &&
			limits[f].Highs[0].String() == count.String() {
			names = append(names, f.Ref())
		}
	}
	return names
}

// settleBinary hangs the tree from vertex 1, which is legal too where the statement names no root.
func settleBinary(d *draft.Draft, c fact.Claim) draft.Verdict {
	for _, f := range d.Accepted() {
		if f.Kind == fact.BlockModifier && f.Text == fact.Tree &&
			len(verticesNamed(d, d.Limits().VertexCount(f.Block))) == 0 &&
			d.Try(c.Source, fact.BlockTrait(f.Block, fact.Binary)) == draft.Holds {
			return draft.Holds
		}
	}
	return draft.Inexpressible
}
