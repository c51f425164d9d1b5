package spec

import "slices"

// editedGraph is the old edges, by row, with their new ends.
type editedGraph struct {
	*graph
	tails, heads []int64
	kept         []bool
}

// editGraph decides which edges stay, and corrects their count. It is nil where the count
// cannot be corrected.
func (r *rewriter) editGraph(l *loop, rows int64, keeps func(row int64) bool) *editedGraph {
	upcoming := func(v *variable) []int64 {
		return slices.Clone(r.values[v.id].values[r.old.cursors[v.id].to:][:rows])
	}
	e := &editedGraph{l.graph, upcoming(l.graph.from), upcoming(l.graph.to), make([]bool, rows)}
	before, after := r.old.eval(e.vertices), r.fresh.eval(e.vertices)
	for row := range rows {
		e.kept[row] = after < before || keeps(row)
		e.tails[row], e.heads[row] = min(max(e.tails[row], 1), before), min(max(e.heads[row], 1), before)
	}
	switch {
	case after < before:
		e.deleteVertices(cut{from: r.gapAt(e.vertices, before-after, after, 1), width: before - after}, before, r.cut.renumber)
	case e.connected:
		e.reconnect(before)
	}
	count := e.tidy()
	if count != r.fresh.eval(l.count) {
		// Whatever else has this size is already written, so the count must be the graph's alone.
		if l.count.op != opScalar || !r.old.spec.countsOnly(l.count.variable, l) {
			return nil
		}
		r.fresh.latest(l.count.variable)[0] = count
	}
	return e
}

func (s *Spec) countsOnly(v *variable, only *loop) bool {
	return v.region == only.parent && !only.graph.vertices.mentions(v) &&
		!slices.ContainsFunc(s.vars, func(other *variable) bool { return other.length.mentions(v) }) &&
		!slices.ContainsFunc(s.loops(), func(l *loop) bool { return l != only && l.count.mentions(v) })
}

// deleteVertices merges each into a neighbour, which keeps a graph connected, or else
// drops it with its edges.
func (e *editedGraph) deleteVertices(deleted cut, vertices int64, merge bool) {
	isDeleted := func(vertex int64) bool { return deleted.from < vertex && vertex <= deleted.from+deleted.width }
	if e.connected || merge && vertices <= 4*int64(len(e.kept))+16 {
		heirs := newPartition(int(vertices) + 1)
		for row := range e.kept {
			tail, head := heirs.find(e.tails[row]), heirs.find(e.heads[row])
			if isDeleted(head) {
				e.kept[row] = !heirs.join(head, tail)
			} else if isDeleted(tail) {
				e.kept[row] = !heirs.join(tail, head)
			}
		}
		for row := range e.kept {
			e.tails[row], e.heads[row] = heirs.find(e.tails[row]), heirs.find(e.heads[row])
		}
	}
	for row := range e.kept {
		e.kept[row] = e.kept[row] && !isDeleted(e.tails[row]) && !isDeleted(e.heads[row])
		e.tails[row], e.heads[row] = deleted.renumbered(e.tails[row]), deleted.renumbered(e.heads[row])
	}
}

// reconnect takes back the deleted edges that the graph cannot do without.
func (e *editedGraph) reconnect(vertices int64) {
	parts := newPartition(int(max(vertices, 0)) + 1)
	for _, wasKept := range [...]bool{true, false} {
		for row, kept := range e.kept {
			if kept == wasKept && parts.join(e.tails[row], e.heads[row]) {
				e.kept[row] = true
			}
		}
	}
}

// tidy drops the loops and doubles that an edit made, and counts what is left.
func (e *editedGraph) tidy() (count int64) {
	seen := newValueSet(len(e.kept))
	for row, kept := range e.kept {
		tail, head := e.tails[row], e.heads[row]
		if e.ordered && tail > head {
			e.tails[row], e.heads[row] = head, tail
		}
		if e.kept[row] = kept && (e.loops || tail != head) && (e.multi || seen.add(e.key(e.tails[row], e.heads[row]))); e.kept[row] {
			count++
		}
	}
	return count
}
