package edit

import (
	"slices"

	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
)

// editedGraph is the old edges, by row, with their new ends.
type editedGraph struct {
	*model.Graph
	tails, heads []int64
	kept         []bool
}

// editGraph decides which edges stay, and corrects their count. It is nil where the count
// cannot be corrected.
func (r *rewriter) editGraph(l *model.Loop, rows int64, keeps func(row int64) bool) *editedGraph {
	upcoming := func(v *model.Variable) []int64 {
		return slices.Clone(r.values[v.ID].Values[r.old.Cursors[v.ID].To:][:rows])
	}
	e := &editedGraph{l.Graph, upcoming(l.Graph.From), upcoming(l.Graph.To), make([]bool, rows)}
	before, after := r.old.Eval(e.Vertices), r.fresh.Eval(e.Vertices)
	for row := range rows {
		e.kept[row] = after < before || keeps(row)
		e.tails[row], e.heads[row] = min(max(e.tails[row], 1), before), min(max(e.heads[row], 1), before)
	}
	switch {
	case after < before:
		deleted := constraint.Gap{From: r.gapAt(e.Vertices, before-after, after, 1), Width: before - after}
		e.deleteVertices(deleted, before, r.cut.Renumber)
	case e.Connected:
		e.reconnect(before)
	}
	count := e.tidy()
	if count != r.fresh.Eval(l.Count) {
		// Whatever else has this size is already written, so the count must be the graph's alone.
		if l.Count.Op != model.OpScalar || !countsOnly(r.old.Spec, l.Count.Variable, l) {
			return nil
		}
		r.fresh.Latest(l.Count.Variable)[0] = count
	}
	return e
}

func countsOnly(s *model.Spec, v *model.Variable, only *model.Loop) bool {
	return v.Region == only.Parent && !only.Graph.Vertices.Mentions(v) &&
		!slices.ContainsFunc(s.Vars, func(other *model.Variable) bool { return other.Length.Mentions(v) }) &&
		!slices.ContainsFunc(s.Loops(), func(l *model.Loop) bool { return l != only && l.Count.Mentions(v) })
}

// deleteVertices merges each into a neighbour, which keeps a graph connected, or else
// drops it with its edges.
func (e *editedGraph) deleteVertices(deleted constraint.Gap, vertices int64, merge bool) {
	isDeleted := func(vertex int64) bool { return deleted.From < vertex && vertex <= deleted.From+deleted.Width }
	if e.Connected || merge && vertices <= 4*int64(len(e.kept))+16 {
		successors := sets.NewPartition(int(vertices) + 1)
		for row := range e.kept {
			tail, head := successors.Find(e.tails[row]), successors.Find(e.heads[row])
			if isDeleted(head) {
				e.kept[row] = !successors.Join(head, tail)
			} else if isDeleted(tail) {
				e.kept[row] = !successors.Join(tail, head)
			}
		}
		for row := range e.kept {
			e.tails[row], e.heads[row] = successors.Find(e.tails[row]), successors.Find(e.heads[row])
		}
	}
	for row := range e.kept {
		e.kept[row] = e.kept[row] && !isDeleted(e.tails[row]) && !isDeleted(e.heads[row])
		e.tails[row], e.heads[row] = deleted.Renumbered(e.tails[row]), deleted.Renumbered(e.heads[row])
	}
}

// reconnect takes back the deleted edges that the graph cannot do without.
func (e *editedGraph) reconnect(vertices int64) {
	parts := sets.NewPartition(int(max(vertices, 0)) + 1)
	for _, wasKept := range [...]bool{true, false} {
		for row, kept := range e.kept {
			if kept == wasKept && parts.Join(e.tails[row], e.heads[row]) {
				e.kept[row] = true
			}
		}
	}
}

// tidy drops the loops and doubles that an edit made, and counts what is left.
func (e *editedGraph) tidy() (count int64) {
	seen := sets.NewSet(len(e.kept))
	for row, kept := range e.kept {
		tail, head := e.tails[row], e.heads[row]
		if e.Ordered && tail > head {
			e.tails[row], e.heads[row] = head, tail
		}
		e.kept[row] = kept && (e.Loops || tail != head) && (e.Multi || seen.Add(e.Key(e.tails[row], e.heads[row])))
		if e.kept[row] {
			count++
		}
	}
	return count
}
