package draft

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

// renderer builds the syntax tree of a layout and some facts. What the facts leave open
// comes from the samples.
type renderer struct {
	samples *layout.Observations
	facts   []fact.Fact
	limits  fact.Limits
	// inexpressible is set when a fact has no place in the spec language.
	inexpressible bool
}

func render(s *layout.Tree, samples *layout.Observations, facts []fact.Fact) ([]syntax.Statement, bool) {
	r := &renderer{samples: samples, facts: facts, limits: fact.LimitsOf(s.Fields, facts)}
	var caps []syntax.Statement
	for _, f := range facts {
		if f.Kind == fact.SumCap {
			caps = appendNew(caps, &syntax.Sum{Total: written(f.Value), Limit: written(f.Other)})
		}
	}
	tree := append(r.block(s.Root), caps...)
	return tree, !r.inexpressible
}

// appendNew leaves out a line that the statement says twice.
func appendNew(lines []syntax.Statement, line syntax.Statement) []syntax.Statement {
	if slices.ContainsFunc(lines, func(other syntax.Statement) bool {
		return syntax.Heading(other) == syntax.Heading(line)
	}) {
		return lines
	}
	return append(lines, line)
}

func (r *renderer) block(n *layout.Node) []syntax.Statement {
	var body []syntax.Statement
	for i, child := range n.Children {
		switch {
		case i+1 < len(n.Children) && n.Children[i+1].Kind == layout.Cases:
			inner := slices.Concat(r.conditions(child), r.block(n.Children[i+1]))
			items := r.items(child.Fields)
			items[0].Modifiers = append(items[0].Modifiers, modifiers(r.traits(func(f fact.Fact) bool {
				return f.Kind == fact.BlockModifier && f.Block == n.Children[i+1]
			}))...)
			body = append(body, &syntax.Cases{Items: items, Body: inner})
			continue
		case child.Kind == layout.Cases:
		case child.Kind == layout.Line:
			if visits := r.samples.Visits[child]; visits > 0 && r.samples.Blanks[child] == visits {
				body = append(body, &syntax.Line{})
			}
			body = append(body, &syntax.Line{Items: r.items(child.Fields)})
		case child.Kind == layout.Either:
			body = append(body, r.alternatives(child)...)
		default:
			body = append(body, r.repeat(child))
		}
		body = append(body, r.conditions(child)...)
	}
	return body
}

func (r *renderer) alternatives(either *layout.Node) []syntax.Statement {
	var branches [][]syntax.Statement
	for _, line := range either.Children {
		branch := []syntax.Statement{&syntax.Line{Items: r.items(line.Fields)}}
		branches = append(branches, append(branch, r.conditions(line)...))
	}
	if len(branches) == 1 {
		return branches[0]
	}
	return []syntax.Statement{&syntax.Either{Branches: branches}}
}

func (r *renderer) repeat(n *layout.Node) syntax.Statement {
	traits := r.traits(func(f fact.Fact) bool { return f.Kind == fact.BlockModifier && f.Block == n })
	if slices.Contains(traits, fact.Noncollinear) {
		return r.scattered(n, traits)
	}
	if slices.Contains(traits, fact.Tree) || slices.Contains(traits, fact.Graph) {
		return r.edges(n, traits)
	}
	if slices.Contains(traits, fact.AllDistinct) {
		return &syntax.Repeat{Count: written(n.Count), Body: []syntax.Statement{r.distinctEnds(n.OnlyLine())}}
	}
	return &syntax.Repeat{Count: written(n.Count), Distinct: slices.Contains(traits, fact.Distinct), Key: r.key(n),
		Body: r.block(n)}
}

// scattered builds points of which no three lie on a line. Checking that takes time for each pair of them.
func (r *renderer) scattered(n *layout.Node, traits []string) syntax.Statement {
	const mostPoints = 10000
	r.inexpressible = r.inexpressible || !r.limits.SurelyAtMost(n.Count, expr.Number(mostPoints), fact.ProofDepth) ||
		slices.ContainsFunc(traits, func(t string) bool { return t != fact.Noncollinear && t != fact.Distinct })
	return &syntax.Repeat{Count: written(n.Count), Distinct: true, Noncollinear: true, Key: r.key(n), Body: r.block(n)}
}

// key names the columns that tell a block's rows apart. A block can have only one.
func (r *renderer) key(n *layout.Node) (names []*syntax.Expr) {
	var key []*layout.Field
	for _, f := range r.facts {
		if f.Block == n && f.Key != nil {
			r.inexpressible = r.inexpressible || key != nil && !slices.Equal(key, f.Key)
			key = f.Key
		}
	}
	for _, f := range key {
		names = append(names, syntax.Name(f.Name))
	}
	return names
}

// edges builds a tree or a graph, whose line names no endpoints: it can say nothing
// of them but that they are vertices, differ, or come in order.
func (r *renderer) edges(n *layout.Node, traits []string) syntax.Statement {
	line := n.OnlyLine()
	u, v := line.Fields[0], line.Fields[1]
	vertices := r.limits.VertexCount(n)
	if vertices == nil {
		r.inexpressible = true
		return &syntax.Line{}
	}
	graph := &syntax.Graph{Vertices: written(vertices), Items: r.items(line.Fields[2:])}
	if !slices.Contains(traits, fact.Tree) {
		graph.Edges = written(n.Count)
		graph.Edges.Parens = n.Count.Op >= expr.OpAdd
		graph.Modifiers = modifiers(lists.Filter(traits, func(t string) bool {
			return t != fact.Graph && t != fact.Distinct &&
				(t != fact.Connected || !slices.Contains(traits, fact.Rooted))
		}))
	} else if slices.Contains(traits, fact.Binary) {
		graph.Modifiers = modifiers([]string{fact.Binary})
	}
	if slices.ContainsFunc(r.limits[v].Lows, func(low *expr.Expr) bool { return layout.Latest(low) == u }) {
		graph.Modifiers = append(graph.Modifiers, syntax.Modifier{Word: fact.Ordered})
	}
	r.inexpressible = r.inexpressible || slices.ContainsFunc(r.facts, func(f fact.Fact) bool {
		if f.Kind == fact.Condition {
			return r.anchor(f) == line && (!f.SaysDiffer(u, v) || slices.Contains(traits, fact.Loops))
		}
		return (f.Field == u || f.Field == v) && f.Kind != fact.Low && f.Kind != fact.High
	})
	return graph
}

// distinctEnds makes one array of a row's two numbers, since only an array can be all-distinct.
func (r *renderer) distinctEnds(line *layout.Node) syntax.Statement {
	u, v := line.Fields[0], line.Fields[1]
	low, high, isIncreasing := r.limits.SharedRange(u, v)
	if low == nil || slices.ContainsFunc(r.facts, func(f fact.Fact) bool {
		if f.Kind == fact.Condition {
			return r.anchor(f) == line && !f.SaysDiffer(u, v)
		}
		return (f.Field == u || f.Field == v) && f.Kind != fact.Low && f.Kind != fact.High && f.Text != fact.Distinct
	}) {
		r.inexpressible = true
		return &syntax.Line{}
	}
	words := []string{fact.AllDistinct}
	if isIncreasing {
		words = append(words, fact.Increasing)
	}
	return &syntax.Line{Items: []syntax.Item{{Name: u.Name + v.Name, Last: syntax.Number(2),
		Values: syntax.Range{Lo: written(low), Hi: written(high)}, Modifiers: modifiers(words)}}}
}

func modifiers(words []string) []syntax.Modifier {
	var all []syntax.Modifier
	for _, word := range words {
		all = append(all, syntax.Modifier{Word: word})
	}
	return all
}

func (r *renderer) traits(belongs func(fact.Fact) bool) []string {
	var traits []string
	for _, f := range r.facts {
		if belongs(f) && !slices.Contains(traits, f.Text) {
			traits = append(traits, f.Text)
		}
	}
	return traits
}
