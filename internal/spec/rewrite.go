package spec

import (
	"slices"
	"sort"
)

// cut lowers a size by width and deletes, from everything of that size, the elements
// or rows from..from+width, counted from 0. The zero cut changes nothing.
type cut struct {
	of          *variable
	occurrence  int // which value of the size; everyOccurrence for all
	from, width int64
	renumber    bool // values bounded by the size are indices, and follow their elements
}

const everyOccurrence = -1

// rewriter copies an input while it applies a cut and new values, and repairs what
// depends on them. The result always has a sound structure, but may be invalid.
type rewriter struct {
	old, fresh state
	values     []column // shaped like the old columns
	cut        cut
	cutting    bool // the latest value of the cut's size was lowered
}

func (in *Input) rewritten(values []column, c cut) *Input {
	r := rewriter{old: in.spec.newState(in.columns), fresh: in.spec.newState(nil), values: values, cut: c}
	for id, col := range in.columns {
		r.fresh.columns[id].values = make([]int64, 0, len(col.values))
	}
	if !r.block(in.spec.body) {
		return in
	}
	return &Input{spec: in.spec, columns: r.fresh.columns}
}

// block is false where something would have to grow.
func (r *rewriter) block(body []statement) bool {
	for _, s := range body {
		ok := true
		switch s := s.(type) {
		case *line:
			ok = !slices.ContainsFunc(s.items, func(v *variable) bool { return !r.item(v) })
		case *loop:
			ok = r.loop(s)
		case *choice:
			r.old.enter(&s.region)
			r.fresh.enter(&s.region)
			r.old.advance(s.taken)
			r.fresh.put(s.taken, r.old.scalar(s.taken))
			ok = r.block(s.branches[r.old.scalar(s.taken)])
		}
		if !ok {
			return false
		}
	}
	return true
}

func (r *rewriter) item(v *variable) bool {
	r.old.advance(v)
	at := r.old.cursors[v.id]
	values := r.values[v.id].values[at.from:at.to]
	if v.isList() {
		return r.list(v, values)
	}
	guide := &r.old.spec.guides[v.id]
	d, value := domain{v, r.fresh.eval(guide.lo), r.fresh.eval(guide.hi)}, values[0]
	switch {
	case v == r.cut.of && r.cut.occurrence == everyOccurrence:
		if r.cutting = value-r.cut.width >= d.lo; r.cutting {
			value -= r.cut.width
		}
	case v == r.cut.of:
		if r.cutting = at.occurrences-1 == r.cut.occurrence; r.cutting {
			r.fresh.put(v, value-r.cut.width)
			return true
		}
	case r.isIndex(v):
		value = r.cut.renumbered(value)
	}
	r.fresh.put(v, fitted(d, value))
	return true
}

func fitted(d domain, value int64) int64 {
	if nearest, ok := d.nearest(value); ok {
		return nearest
	}
	return value
}

func (r *rewriter) isIndex(v *variable) bool {
	return r.cutting && r.cut.renumber && !r.old.spec.guides[v.id].sizing && v.hi.mentions(r.cut.of)
}

// renumbered is an index, from 1, after the cut; a deleted one becomes its successor.
func (c cut) renumbered(index int64) int64 {
	if index <= c.from {
		return index
	}
	return max(index-c.width, c.from+1)
}

// gapAt is where a list or loop loses its surplus: at the cut if that is what shortened it, else at its end.
func (r *rewriter) gapAt(size *expr, surplus, kept, first int64) int64 {
	if !r.cutting || r.cut.width == 0 || !size.mentions(r.cut.of) {
		return kept
	}
	return min(max(clampedMul(r.cut.from, max(surplus/r.cut.width, 1))-(first-1), 0), kept)
}

func (r *rewriter) list(v *variable, old []int64) bool {
	length := r.fresh.eval(v.length)
	surplus := int64(len(old)) - length
	if length < 0 || surplus < 0 {
		return false
	}
	gap := r.gapAt(v.length, surplus, length, r.fresh.eval(v.firstIndex))
	col := &r.fresh.columns[v.id]
	col.values = append(append(col.values, old[:gap]...), old[gap+surplus:]...)
	r.fresh.seal(v)
	r.fresh.advance(v)
	l := r.fresh.listOf(v, r.fresh.latest(v))
	switch {
	case surplus > 0 && (v.tree || v.indexed() && v.firstIndex.value == 2 && r.cut.renumber):
		adoptOrphans(l.values, old, cut{from: v.root() + gap, width: surplus}, v.root())
	case v.distinct && !v.indexed() && l.whole.hi-l.whole.lo == length-1:
		rerank(l.values, l.whole.lo)
	case v.balanced:
		rebalance(l.values)
	case r.isIndex(v):
		for at, value := range l.values {
			l.values[at] = r.cut.renumbered(value)
		}
	}
	r.fresh.refit(l)
	return true
}

func (st *state) refit(l list) {
	for at, value := range l.values {
		l.values[at] = fitted(st.boundsAt(l, at), value)
	}
	if sortAs(l.values, l.whole.of.order); l.whole.of.palindrome {
		mirror(l.values)
	}
}

// adoptOrphans gives each child of a deleted vertex its nearest surviving ancestor.
func adoptOrphans(parents, old []int64, deleted cut, root int64) {
	heirs := newPartition(int(deleted.width) + len(old) + 2)
	for vertex := deleted.from + 1; vertex <= deleted.from+deleted.width; vertex++ {
		if parent := old[vertex-root-1]; 0 <= parent && parent < int64(len(heirs)) {
			heirs.join(vertex, parent)
		}
	}
	for at, parent := range parents {
		if 0 <= parent && parent < int64(len(heirs)) {
			parents[at] = deleted.renumbered(heirs.find(parent))
		}
	}
}

// rerank makes a permutation of the values, in their order; of equal ones the first is the lower.
func rerank(values []int64, first int64) {
	sorted := slices.Sorted(slices.Values(values))
	used := make([]int32, len(values))
	for at, value := range values {
		rank := sort.Search(len(sorted), func(k int) bool { return sorted[k] >= value })
		values[at] = first + int64(rank) + int64(used[rank])
		used[rank]++
	}
}

// rebalance turns round each bracket that could not be matched.
func rebalance(brackets []int64) {
	depth := 0
	for at := range brackets {
		if depth == 0 {
			brackets[at] = 0
		} else if depth >= len(brackets)-at {
			brackets[at] = 1
		}
		depth += 1 - 2*int(brackets[at])
	}
}

func (r *rewriter) loop(l *loop) bool {
	oldCount, count := r.old.eval(l.count), r.fresh.eval(l.count)
	if count < 0 || count > oldCount {
		return false
	}
	r.old.enter(&l.region)
	r.fresh.enter(&l.region)
	gap := r.gapAt(l.count, oldCount-count, count, 1)
	keeps := func(row int64) bool { return row < gap || row >= gap+oldCount-count }
	var edges *editedGraph
	if l.graph != nil {
		if edges = r.editGraph(l, oldCount, keeps); edges == nil {
			return false
		}
		keeps = func(row int64) bool { return edges.kept[row] }
	}
	var skipper visitor
	written := int64(0)
	for row := range oldCount {
		r.old.rows[l.nestingDepth], r.fresh.rows[l.nestingDepth] = row+1, written+1
		if !keeps(row) {
			skipper.block(&r.old, l.body)
			continue
		}
		if written++; !r.block(l.body) {
			return false
		}
		if edges != nil {
			r.fresh.latest(l.graph.from)[0], r.fresh.latest(l.graph.to)[0] = edges.tails[row], edges.heads[row]
		}
	}
	r.repairColumns(l, cut{from: gap, width: oldCount - count})
	return true
}

func (r *rewriter) repairColumns(l *loop, deleted cut) {
	for _, v := range l.columns {
		values := r.fresh.since(&l.region, v)
		switch {
		case v.isList() || r.old.spec.guides[v.id].sizing:
		case v.permutation:
			rerank(values, 1)
		case v.tree && deleted.width > 0:
			old := r.old.since(&l.region, v)
			copy(values[copy(values, old[:deleted.from]):], old[deleted.from+deleted.width:])
			adoptOrphans(values, old, cut{from: deleted.from + v.root(), width: deleted.width}, v.root())
		}
	}
}
