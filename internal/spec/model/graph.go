package model

import (
	"cmp"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/sets"
)

// Graph is the shape that a loop's first two columns must have.
type Graph struct {
	Text      string // its line in the spec, without the columns
	Vertices  *Expr
	From, To  *Variable
	IsTree    bool
	Connected bool
	Directed  bool
	Acyclic   bool
	Loops     bool
	Multi     bool
	Ordered   bool
	Rooted    bool // directed, with a path from vertex 1 to each other
	Binary    bool // a tree in which, hung from vertex 1, no vertex has three children
}

// Key identifies an edge for the purpose of finding doubles.
func (g *Graph) Key(from, to int64) int64 {
	if !g.Directed && from > to {
		from, to = to, from
	}
	if to>>32 == 0 && from>>32 == 0 {
		return from<<32 | to
	}
	return int64(arith.Mix(arith.Mix(uint64(from)) + uint64(to)))
}

// Flaw finds the edge at which the graph stops having its declared shape.
func (g *Graph) Flaw(vertices int64, from, to []int64) (edge int, message string) {
	edge, message = g.flawedEdge(from, to)
	if message != "" || !g.Connected && !g.Acyclic {
		return edge, message
	}
	if g.Connected && vertices-1 > int64(len(from)) {
		return 0, "the graph has too few edges to be connected"
	}
	if vertices > 2*int64(len(from))+1 {
		vertices, from, to = renumbered(from, to)
	}
	parts, pieces := sets.NewPartition(int(max(vertices, 0))+1), vertices
	for edge := range from {
		if parts.Join(from[edge], to[edge]) {
			pieces--
		} else if g.Acyclic && !g.Directed {
			return edge, "this edge closes a cycle"
		}
	}
	if g.Connected && pieces > 1 {
		return 0, "the graph is not connected"
	}
	if g.Acyclic && g.Directed && hasDirectedCycle(max(vertices, 0), from, to) {
		return 0, "the graph has a cycle"
	}
	return g.flawFromRoot(vertices, from, to)
}

// flawFromRoot checks what a connected graph must look like from vertex 1.
func (g *Graph) flawFromRoot(vertices int64, from, to []int64) (edge int, message string) {
	switch {
	case len(from) == 0:
	case g.Rooted && !reachesAll(vertices, from, to):
		return 0, "some vertex cannot be reached from vertex 1"
	case g.Binary:
		const most = 3 // two children and a parent
		degrees := make([]int8, vertices+1)
		degrees[1] = 1
		for edge := range from {
			degrees[from[edge]]++
			degrees[to[edge]]++
			if max(degrees[from[edge]], degrees[to[edge]]) > most {
				return edge, "this edge gives a vertex a third child"
			}
		}
	}
	return 0, ""
}

// outgoing links the edges, numbered from 1, that leave each vertex.
func outgoing(vertices int64, from []int64) (firstEdge, nextEdge []int32) {
	firstEdge, nextEdge = make([]int32, vertices+1), make([]int32, len(from)+1)
	for edge := range from {
		nextEdge[edge+1], firstEdge[from[edge]] = firstEdge[from[edge]], int32(edge+1)
	}
	return firstEdge, nextEdge
}

func reachesAll(vertices int64, from, to []int64) bool {
	firstEdge, nextEdge := outgoing(vertices, from)
	reached, isReached := []int64{1}, make([]bool, vertices+1)
	isReached[1] = true
	for done := 0; done < len(reached); done++ {
		for edge := firstEdge[reached[done]]; edge > 0; edge = nextEdge[edge] {
			if head := to[edge-1]; !isReached[head] {
				reached, isReached[head] = append(reached, head), true
			}
		}
	}
	return int64(len(reached)) == vertices
}

func (g *Graph) flawedEdge(from, to []int64) (edge int, message string) {
	var seen sets.Set
	mayDouble := g.Multi || g.Acyclic && !g.Directed // there a double is found as a cycle
	if !mayDouble {
		seen = sets.NewSet(len(from))
	}
	for edge := range from {
		switch {
		case from[edge] == to[edge] && !g.Loops:
			return edge, "this edge joins a vertex to itself"
		case from[edge] > to[edge] && g.Ordered:
			return edge, "this edge does not name its lower vertex first"
		case !mayDouble && !seen.Add(g.Key(from[edge], to[edge])):
			return edge, "this edge repeats an earlier one"
		}
	}
	return 0, ""
}

// renumbered drops the vertices without edges, of which there may be billions.
func renumbered(from, to []int64) (vertices int64, newFrom, newTo []int64) {
	all := slices.Concat(from, to)
	labels := slices.Compact(slices.SortedFunc(slices.Values(all), cmp.Compare[int64]))
	for at, label := range all {
		rank, _ := slices.BinarySearch(labels, label)
		all[at] = int64(rank + 1)
	}
	return int64(len(labels)), all[:len(from)], all[len(from):]
}

func hasDirectedCycle(vertices int64, from, to []int64) bool {
	firstEdge, nextEdge := outgoing(vertices, from)
	incoming := make([]int32, vertices+1)
	for _, head := range to {
		incoming[head]++
	}
	var free []int64
	for vertex, count := range incoming {
		if count == 0 {
			free = append(free, int64(vertex))
		}
	}
	for done := 0; done < len(free); done++ {
		for edge := firstEdge[free[done]]; edge > 0; edge = nextEdge[edge] {
			incoming[to[edge-1]]--
			if incoming[to[edge-1]] == 0 {
				free = append(free, to[edge-1])
			}
		}
	}
	return len(free) < len(incoming)
}

// MostEdges is how many edges the graph has room for.
func (g *Graph) MostEdges() *Expr {
	others := Binary(OpMax, g.Vertices.Plus(-1), Constant(0))
	if g.Acyclic && !g.Directed {
		return others
	}
	edges := Binary(OpMul, g.Vertices, others)
	if !g.RunsBothWays() {
		edges = Binary(OpDiv, edges, Constant(2))
	}
	if g.Loops {
		edges = Binary(OpAdd, edges, g.Vertices)
	}
	if g.Multi {
		return Binary(OpMul, Binary(OpMin, edges, Constant(1)), Constant(1<<62))
	}
	return edges
}

// RunsBothWays reports whether u v and v u may both be edges.
func (g *Graph) RunsBothWays() bool { return g.Directed && !g.Acyclic && !g.Ordered }
