package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

// renderer builds the syntax tree of a layout and some facts. What the facts leave open
// comes from the samples.
type renderer struct {
	samples *observations
	facts   []fact
	limits  limitTable
	// inexpressible is set when a fact has no place in the spec language.
	inexpressible bool
}

func render(s *shape, samples *observations, facts []fact) ([]syntax.Statement, bool) {
	r := &renderer{samples: samples, facts: facts, limits: limitsOf(s.fields, facts)}
	var caps []syntax.Statement
	for _, f := range facts {
		if f.kind == factSumCap {
			caps = appendNew(caps, &syntax.Sum{Total: written(f.value), Limit: written(f.other)})
		}
	}
	tree := append(r.block(s.root), caps...)
	return tree, !r.inexpressible
}

// appendNew leaves out a line that the statement says twice.
func appendNew(lines []syntax.Statement, line syntax.Statement) []syntax.Statement {
	if slices.ContainsFunc(lines, func(other syntax.Statement) bool { return syntax.Heading(other) == syntax.Heading(line) }) {
		return lines
	}
	return append(lines, line)
}

func (r *renderer) block(n *node) []syntax.Statement {
	var body []syntax.Statement
	for i, child := range n.children {
		switch {
		case i+1 < len(n.children) && n.children[i+1].kind == nodeCases:
			inner := slices.Concat(r.conditions(child), r.block(n.children[i+1]))
			body = append(body, &syntax.Cases{Items: r.items(child.fields), Body: inner})
			continue
		case child.kind == nodeCases:
		case child.kind == nodeLine:
			if visits := r.samples.visits[child]; visits > 0 && r.samples.blanks[child] == visits {
				body = append(body, &syntax.Line{})
			}
			body = append(body, &syntax.Line{Items: r.items(child.fields)})
		case child.kind == nodeEither:
			body = append(body, r.alternatives(child)...)
		default:
			body = append(body, r.repeat(child))
		}
		body = append(body, r.conditions(child)...)
	}
	return body
}

func (r *renderer) alternatives(either *node) []syntax.Statement {
	var branches [][]syntax.Statement
	for _, line := range either.children {
		branch := []syntax.Statement{&syntax.Line{Items: r.items(line.fields)}}
		branches = append(branches, append(branch, r.conditions(line)...))
	}
	if len(branches) == 1 {
		return branches[0]
	}
	return []syntax.Statement{&syntax.Either{Branches: branches}}
}

func (r *renderer) repeat(n *node) syntax.Statement {
	traits := r.traits(func(f fact) bool { return f.kind == factBlock && f.block == n })
	if slices.Contains(traits, traitTree) || slices.Contains(traits, traitGraph) {
		return r.edges(n, traits)
	}
	return &syntax.Repeat{Count: written(n.count), Distinct: slices.Contains(traits, traitDistinct), Body: r.block(n)}
}

// edges builds a tree or a graph, whose line names no endpoints: it can say nothing
// of them but that they are vertices, differ, or come in order.
func (r *renderer) edges(n *node, traits []string) syntax.Statement {
	line := n.onlyLine()
	u, v := line.fields[0], line.fields[1]
	vertices := r.limits.vertexCount(n)
	if vertices == nil {
		r.inexpressible = true
		return &syntax.Line{}
	}
	graph := &syntax.Graph{Vertices: written(vertices), Items: r.items(line.fields[2:])}
	if !slices.Contains(traits, traitTree) {
		graph.Edges = written(n.count)
		graph.Edges.Parens = n.count.Op >= expr.OpAdd
		graph.Modifiers = modifiers(lists.Filter(traits, func(t string) bool { return t != traitGraph && t != traitDistinct }))
	}
	if slices.ContainsFunc(r.limits[v].lows, func(low *expr.Expr) bool { return latestField(low) == u }) {
		graph.Modifiers = append(graph.Modifiers, syntax.Modifier{Word: traitOrdered})
	}
	r.inexpressible = r.inexpressible || slices.ContainsFunc(r.facts, func(f fact) bool {
		if f.kind == factRequire {
			return r.anchor(f) == line && (!f.saysDiffer(u, v) || slices.Contains(traits, traitLoops))
		}
		return (f.field == u || f.field == v) && f.kind != factLow && f.kind != factHigh
	})
	return graph
}

func modifiers(words []string) []syntax.Modifier {
	var all []syntax.Modifier
	for _, word := range words {
		all = append(all, syntax.Modifier{Word: word})
	}
	return all
}

func (f fact) saysDiffer(u, v *Field) bool {
	return f.kind == factRequire && f.text == "!=" &&
		(fieldOf(f.value) == u && fieldOf(f.other) == v || fieldOf(f.value) == v && fieldOf(f.other) == u)
}

func (r *renderer) traits(belongs func(fact) bool) []string {
	var traits []string
	for _, f := range r.facts {
		if belongs(f) && !slices.Contains(traits, f.text) {
			traits = append(traits, f.text)
		}
	}
	return traits
}

// anchor is the node after which a condition stands.
func (r *renderer) anchor(f fact) *node {
	both := expr.Binary(expr.OpAdd, f.value, f.other)
	last := latestField(both)
	if last == nil {
		return nil
	}
	isTotal := func(e *expr.Expr) bool { return e.Op == expr.OpTotal && latestField(e) == last }
	if rows := last.rows(); rows != nil && both.Contains(isTotal) && (!last.isArray || f.value.Name == "count") {
		return rows
	}
	return last.line
}

func (r *renderer) conditions(after *node) []syntax.Statement {
	var lines []syntax.Statement
	for _, f := range r.facts {
		if f.kind == factRequire && r.anchor(f) == after {
			lines = appendNew(lines, &syntax.Require{
				Operands:  []*syntax.Expr{written(placed(f.value, after)), written(placed(f.other, after))},
				Relations: []syntax.Relation{syntax.Relation(f.text)},
			})
		}
	}
	return lines
}
