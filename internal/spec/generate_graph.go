package spec

// parentOf picks the parent of a vertex among those before it, from 0.
func (g *generator) parentOf(vertex, vertices int64, t taste) int64 {
	switch t.style {
	case styleTop, styleRising: // a path
		return vertex - 1
	case styleBottom, styleNearBottom: // a star
		return 0
	case styleFalling: // a caterpillar
		return (vertex - 1) &^ 1
	case stylePeriodic: // a full binary, ternary or wider tree
		return (vertex - 1) / int64(2+t.salt%3)
	case styleNearTop: // deep and bushy
		return max(vertex-g.between(1, 4), 0)
	case styleExtremes: // a broom
		return min(vertex-1, vertices/2)
	case styleFew: // a spider
		return max(vertex-3, 0)
	default:
		return g.between(0, vertex-1)
	}
}

// keepsLabels reports whether vertex 1 stays at the path's end or the star's centre,
// which is the hardest place for a solution that starts there.
func (t taste) keepsLabels() bool { return t.style == styleTop || t.style == styleBottom }

func (g *generator) labels(vertices int64, shuffleFrom int, t taste) []int64 {
	labels := make([]int64, vertices)
	for vertex := range labels {
		labels[vertex] = int64(vertex)
	}
	if !t.keepsLabels() {
		g.shuffle(labels[shuffleFrom:])
	}
	return labels
}

func (g *generator) parents(l list, t taste) {
	vertices, root := int64(len(l.values)+1), l.whole.of.root()
	naming := t
	if l.position != nil || l.whole.hi < root+vertices-1 {
		naming.style = styleTop // the bounds may need each parent before its child
	}
	labels := g.labels(vertices, 1, naming)
	for vertex := int64(1); vertex < vertices; vertex++ {
		l.values[labels[vertex]-1] = root + labels[g.parentOf(vertex, vertices, t)]
	}
}

// edgeList collects edges between vertices numbered from 0.
type edgeList struct {
	*graph
	tails, heads []int64
	count        int
	seen         valueSet
}

func (e *edgeList) isFull() bool { return e.count == len(e.tails) }

func (e *edgeList) add(tail, head int64) {
	if tail > head && !e.runsBothWays() {
		tail, head = head, tail
	}
	if e.isFull() || tail == head && !e.loops || e.seen.slots != nil && !e.seen.add(tail<<32|head) {
		return
	}
	e.tails[e.count], e.heads[e.count] = tail, head
	e.count++
}

func (g *generator) edges(shape *graph, tails, heads []int64) bool {
	vertices, count := g.eval(shape.vertices), int64(len(tails))
	if count == 0 {
		return true
	}
	if count > g.eval(shape.capacity) || shape.connected && count < vertices-1 {
		return false
	}
	t := g.tasteOf(shape.from)
	// Most of a billion vertices can have no edge.
	used := min(vertices, 2*count+8)
	e := edgeList{graph: shape, tails: tails, heads: heads}
	isForest := shape.acyclic && !shape.directed
	if !shape.multi && !isForest {
		e.seen = newValueSet(len(tails))
	}
	if shape.connected || isForest || t.style != styleUniform {
		g.addForest(&e, used, t)
	}
	g.addRandomEdges(&e, used)
	g.relabel(&e, used, vertices, t)
	return true
}

// addForest adds a spanning tree, or as many of its edges as there is room for.
func (g *generator) addForest(e *edgeList, vertices int64, t taste) {
	for vertex := int64(1); vertex < vertices && !e.isFull(); vertex++ {
		if !t.keepsLabels() && g.between(1, vertices-vertex) > int64(len(e.tails)-e.count) {
			continue
		}
		if parent := g.parentOf(vertex, vertices, t); t.style == styleUniform && g.oneIn(2) {
			e.add(vertex, parent)
		} else {
			e.add(parent, vertex)
		}
	}
}

func (g *generator) addRandomEdges(e *edgeList, vertices int64) {
	// In a nearly complete graph, random draws would mostly hit edges that are there.
	if !e.isFull() && !e.multi && vertices*vertices <= 4*int64(len(e.tails)) {
		pairs := g.labels(vertices*vertices, 0, taste{style: styleUniform})
		for _, pair := range pairs {
			e.add(pair/vertices, pair%vertices)
		}
	}
	for !e.isFull() {
		e.add(g.between(0, vertices-1), g.between(0, vertices-1))
	}
}

func (g *generator) relabel(e *edgeList, used, vertices int64, t taste) {
	labels := g.labels(used, 0, t)
	stride := (vertices - 1) / max(used-1, 1)
	if t.keepsLabels() {
		stride = 1
	}
	for at := range e.tails {
		tail, head := 1+stride*labels[e.tails[at]], 1+stride*labels[e.heads[at]]
		if e.ordered && tail > head || !e.ordered && !e.directed && !t.keepsLabels() && g.oneIn(2) {
			tail, head = head, tail
		}
		other := at
		if !t.keepsLabels() {
			other = g.below(at + 1)
		}
		e.tails[at], e.heads[at] = e.tails[other], e.heads[other]
		e.tails[other], e.heads[other] = tail, head
	}
}
