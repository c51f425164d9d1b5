package generate

import (
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/sets"
)

// edgeList collects edges between vertices numbered from 0.
type edgeList struct {
	*model.Graph
	*draw.Random
	dist         draw.Distribution
	tails, heads []int64
	count        int
	seen         sets.Set
}

func (e *edgeList) isFull() bool { return e.count == len(e.tails) }

// refusesDoubles is false for a forest, which gets none.
func (e *edgeList) refusesDoubles() bool { return !e.Multi && (e.Directed || !e.Acyclic) }

func (e *edgeList) add(tail, head int64) {
	if tail > head && !e.RunsBothWays() {
		tail, head = head, tail
	}
	if e.isFull() || tail == head && !e.Loops || e.refusesDoubles() && !e.seen.Add(tail<<32|head) {
		return
	}
	e.tails[e.count], e.heads[e.count] = tail, head
	e.count++
}

func (g *generator) edges(l *plan.Loop, tails, heads []int64) bool {
	shape := l.Graph
	vertices, count := g.Eval(shape.Vertices), int64(len(tails))
	if count == 0 {
		return true
	}
	if count > g.Eval(l.MostEdges) || shape.Connected && count < vertices-1 {
		return false
	}
	dist := g.distributionOf(shape.From)
	// Most of a billion vertices can have no edge.
	used := min(vertices, 2*count+8)
	e := edgeList{Graph: shape, Random: &g.Random, dist: dist, tails: tails, heads: heads}
	isForest := shape.Acyclic && !shape.Directed
	if e.refusesDoubles() {
		e.seen = sets.NewSet(len(tails))
	}
	if shape.Connected || isForest || dist.Style != draw.Uniform {
		e.addForest(used)
	}
	e.addRandomEdges(used)
	e.relabel(used, vertices)
	return true
}

// addForest adds a spanning tree, or as many of its edges as there is room for.
func (e *edgeList) addForest(vertices int64) {
	if e.Binary {
		for vertex, parent := range e.BinaryParents(vertices, e.dist) {
			e.add(parent, int64(vertex+1))
		}
		return
	}
	for vertex := int64(1); vertex < vertices && !e.isFull(); vertex++ {
		if !e.dist.KeepsLabels() && e.Between(1, vertices-vertex) > int64(len(e.tails)-e.count) {
			continue
		}
		parent := e.ParentOf(vertex, vertices, e.dist)
		if e.dist.Style == draw.Uniform && !e.Rooted && e.OneIn(2) {
			e.add(vertex, parent)
		} else {
			e.add(parent, vertex)
		}
	}
}

func (e *edgeList) addRandomEdges(vertices int64) {
	// In a nearly complete graph, random draws would mostly hit edges that are there.
	if !e.isFull() && !e.Multi && vertices*vertices <= 4*int64(len(e.tails)) {
		pairs := e.Labels(vertices*vertices, 0, draw.Distribution{Style: draw.Uniform})
		for _, pair := range pairs {
			e.add(pair/vertices, pair%vertices)
		}
	}
	for !e.isFull() {
		e.add(e.Between(0, vertices-1), e.Between(0, vertices-1))
	}
}

// labels keeps a root at vertex 1, and the paths from it rising where edges must.
func (e *edgeList) labels(vertices int64) []int64 {
	switch {
	case e.Rooted && e.Ordered:
		return e.Labels(vertices, int(vertices), e.dist)
	case e.Rooted || e.Binary:
		return e.Labels(vertices, 1, e.dist)
	}
	return e.Labels(vertices, 0, e.dist)
}

func (e *edgeList) relabel(used, vertices int64) {
	labels := e.labels(used)
	stride := (vertices - 1) / max(used-1, 1)
	if e.dist.KeepsLabels() {
		stride = 1
	}
	for at := range e.tails {
		tail, head := 1+stride*labels[e.tails[at]], 1+stride*labels[e.heads[at]]
		if e.Ordered && tail > head || !e.Ordered && !e.Directed && !e.dist.KeepsLabels() && e.OneIn(2) {
			tail, head = head, tail
		}
		other := at
		if !e.dist.KeepsLabels() {
			other = e.Below(at + 1)
		}
		e.tails[at], e.heads[at] = e.tails[other], e.heads[other]
		e.tails[other], e.heads[other] = tail, head
	}
}
