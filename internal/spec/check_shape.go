package spec

import (
	"cmp"
	"fmt"
	"slices"
)

// disorder finds where a list, or a scalar's column, breaks its modifiers.
func (st *state) disorder(v *variable, values []int64) (at int, message string) {
	if v.order != anyOrder {
		for at := 1; at < len(values); at++ {
			if values[at] != values[at-1] && (values[at] < values[at-1]) == (v.order == ascending) {
				return at, fmt.Sprintf("%s is out of order: %s comes after %s", v.name, v.show(values[at]), v.show(values[at-1]))
			}
		}
	}
	if v.distinct {
		if at := firstRepeat(values); at >= 0 {
			return at, fmt.Sprintf("%s repeats the value %s", v.name, v.show(values[at]))
		}
	}
	if v.tree {
		if at := firstCycle(values, v.root()); at >= 0 {
			return at, fmt.Sprintf("the parents in %s do not form a tree", v.name)
		}
	}
	return spelling(v, values)
}

// root is the vertex without a parent; the parents are those of the vertices after it.
func (v *variable) root() int64 {
	if v.lo.op == opConstant && v.lo.value == 0 {
		return 0
	}
	return 1
}

func spelling(v *variable, values []int64) (at int, message string) {
	if v.noLeadingZero && len(values) > 0 && values[0] == 0 {
		return 0, v.name + " starts with a zero"
	}
	if v.palindrome {
		for at, value := range values {
			if value != values[len(values)-1-at] {
				return at, v.name + " is not a palindrome"
			}
		}
	}
	if v.balanced {
		depth := int64(0)
		for at, value := range values {
			if depth += 1 - 2*value; depth < 0 || depth > int64(len(values)-1-at) {
				return at, v.name + " is not balanced"
			}
		}
	}
	return 0, ""
}

// firstRepeat is the index of a value that occurred before, or -1.
func firstRepeat(values []int64) int {
	const fewEnoughForPairs = 24
	if len(values) <= fewEnoughForPairs {
		for at, value := range values {
			if slices.Contains(values[:at], value) {
				return at
			}
		}
		return -1
	}
	seen := newValueSet(len(values))
	return slices.IndexFunc(values, func(value int64) bool { return !seen.add(value) })
}

// firstCycle is the index of a parent that is no vertex or closes a cycle, or -1.
func firstCycle(parents []int64, root int64) int {
	parts := newPartition(len(parents) + 1)
	for at, parent := range parents {
		if parent < root || parent-root > int64(len(parents)) || !parts.join(int64(at+1), parent-root) {
			return at
		}
	}
	return -1
}

// key identifies an edge for the purpose of finding doubles.
func (g *graph) key(from, to int64) int64 {
	if !g.directed && from > to {
		from, to = to, from
	}
	if to>>32 == 0 && from>>32 == 0 {
		return from<<32 | to
	}
	return int64(mix(mix(uint64(from)) + uint64(to)))
}

// flaw finds the edge at which the graph stops having its declared shape.
func (g *graph) flaw(vertices int64, from, to []int64) (edge int, message string) {
	if edge, message = g.flawedEdge(from, to); message != "" || !g.connected && !g.acyclic {
		return edge, message
	}
	if g.connected && vertices-1 > int64(len(from)) {
		return 0, "the graph has too few edges to be connected"
	}
	if vertices > 2*int64(len(from))+1 {
		vertices, from, to = renumbered(from, to)
	}
	parts, pieces := newPartition(int(max(vertices, 0))+1), vertices
	for edge := range from {
		if parts.join(from[edge], to[edge]) {
			pieces--
		} else if g.acyclic && !g.directed {
			return edge, "this edge closes a cycle"
		}
	}
	if g.connected && pieces > 1 {
		return 0, "the graph is not connected"
	}
	if g.acyclic && g.directed && hasDirectedCycle(max(vertices, 0), from, to) {
		return 0, "the graph has a cycle"
	}
	return 0, ""
}

func (g *graph) flawedEdge(from, to []int64) (edge int, message string) {
	var seen valueSet
	mayDouble := g.multi || g.acyclic && !g.directed // there a double is found as a cycle
	if !mayDouble {
		seen = newValueSet(len(from))
	}
	for edge := range from {
		switch {
		case from[edge] == to[edge] && !g.loops:
			return edge, "this edge joins a vertex to itself"
		case from[edge] > to[edge] && g.ordered:
			return edge, "this edge does not name its lower vertex first"
		case !mayDouble && !seen.add(g.key(from[edge], to[edge])):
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
	incoming, firstEdge := make([]int32, vertices+1), make([]int32, vertices+1)
	nextEdge := make([]int32, len(from)+1)
	for edge := range from {
		incoming[to[edge]]++
		nextEdge[edge+1], firstEdge[from[edge]] = firstEdge[from[edge]], int32(edge+1)
	}
	var free []int64
	for vertex, count := range incoming {
		if count == 0 {
			free = append(free, int64(vertex))
		}
	}
	for done := 0; done < len(free); done++ {
		for edge := firstEdge[free[done]]; edge > 0; edge = nextEdge[edge] {
			if incoming[to[edge-1]]--; incoming[to[edge-1]] == 0 {
				free = append(free, to[edge-1])
			}
		}
	}
	return len(free) < len(incoming)
}
