package spec

// column holds every value of one variable, in the order of the text.
type column struct {
	values []int64
	ends   []int32 // for a list, where each of its occurrences ends
}

// cursor marks a variable's latest occurrence in its column.
type cursor struct{ from, to, occurrences int }

// state is how far a walk over the statements has come, and so what each name means.
type state struct {
	spec      *Spec
	columns   []column
	cursors   []cursor
	revisions []int // counts the changes to each variable, for the memos
	marks     []int
	memos     []memo
	rows      []int64 // the row at hand in each open loop, by depth
	index     int64
	totals    []int64 // by cap, and last the generator's estimate of the size
	limits    []int64

	overflowed, undefined bool
}

// maxDepth is how deeply blocks may nest.
const maxDepth = 16

func (s *Spec) newState(columns []column) state {
	if columns == nil {
		columns = make([]column, len(s.vars))
	}
	return state{
		spec: s, columns: columns,
		cursors:   make([]cursor, len(s.vars)),
		revisions: make([]int, len(s.vars)),
		marks:     make([]int, s.marks),
		memos:     make([]memo, s.aggregates),
		rows:      make([]int64, maxDepth+1),
		totals:    make([]int64, len(s.caps)+1),
		limits:    make([]int64, len(s.caps)+1),
	}
}

func (st *state) scalar(v *variable) int64 { return st.columns[v.id].values[st.cursors[v.id].from] }

// latest is the variable's latest occurrence.
func (st *state) latest(v *variable) []int64 {
	at := st.cursors[v.id]
	return st.columns[v.id].values[at.from:at.to]
}

// since is every value of the variable since the walk entered the region.
func (st *state) since(r *region, v *variable) []int64 {
	return st.columns[v.id].values[st.marks[r.firstMark+v.id-r.firstVar]:st.cursors[v.id].to]
}

func (st *state) valuesOf(e *expr) []int64 {
	if e.over != nil {
		return st.since(e.over, e.variable)
	}
	return st.latest(e.variable)
}

// firstIndexOf is the index of the first of valuesOf(e).
func (st *state) firstIndexOf(e *expr) int64 {
	if e.over != nil || !e.variable.isList() {
		return 1
	}
	return st.evalNarrow(e.variable.firstIndex)
}

// element is nil for an index out of range.
func (st *state) element(e *expr, index int64) *int64 {
	values := st.valuesOf(e)
	if offset := clampedSub(index, st.firstIndexOf(e)); 0 <= offset && offset < int64(len(values)) {
		return &values[offset]
	}
	return nil
}

func (st *state) enter(r *region) {
	for id := r.firstVar; id < r.endVar; id++ {
		st.marks[r.firstMark+id-r.firstVar] = st.cursors[id].to
	}
}

// advance moves on to the variable's next occurrence, if the column has one.
func (st *state) advance(v *variable) bool {
	at, col := &st.cursors[v.id], &st.columns[v.id]
	end := at.to + 1
	if v.isList() {
		if at.occurrences >= len(col.ends) {
			return false
		}
		end = int(col.ends[at.occurrences])
	}
	if end > len(col.values) {
		return false
	}
	*at = cursor{at.to, end, at.occurrences + 1}
	st.revisions[v.id]++
	return true
}

func (st *state) push(v *variable, value int64) {
	st.columns[v.id].values = append(st.columns[v.id].values, value)
}

// seal ends the occurrence whose values were just pushed.
func (st *state) seal(v *variable) {
	if col := &st.columns[v.id]; v.isList() {
		col.ends = append(col.ends, int32(len(col.values)))
	}
}

// put adds a scalar's next occurrence and moves on to it.
func (st *state) put(v *variable, value int64) {
	st.push(v, value)
	st.advance(v)
}

// bounds is the variable's domain at the current index.
func (st *state) bounds(v *variable) domain { return domain{v, st.eval(v.lo), st.eval(v.hi)} }

// checkpoint lets a walk go back to the start of a row or a branch.
type checkpoint struct {
	firstVar int
	cursors  []cursor
	totals   []int64
}

func (st *state) save(point *checkpoint, r *region) {
	point.firstVar = r.firstVar
	point.cursors = append(point.cursors[:0], st.cursors[r.firstVar:r.endVar]...)
	point.totals = append(point.totals[:0], st.totals...)
}

// rewind goes back and keeps the values, to walk over them again.
func (st *state) rewind(point *checkpoint) {
	copy(st.cursors[point.firstVar:], point.cursors)
	copy(st.totals, point.totals)
}

// discard goes back and forgets the values added since.
func (st *state) discard(point *checkpoint) {
	st.rewind(point)
	for offset, at := range point.cursors {
		col := &st.columns[point.firstVar+offset]
		col.values = col.values[:at.to]
		col.ends = col.ends[:min(at.occurrences, len(col.ends))]
	}
}

// rowHash identifies the values added since the checkpoint.
func (st *state) rowHash(point *checkpoint) int64 {
	var hash uint64
	for offset, start := range point.cursors {
		id := point.firstVar + offset
		for _, value := range st.columns[id].values[start.to:st.cursors[id].to] {
			hash = mix(mix(hash) + uint64(value))
		}
		hash = mix(hash ^ uint64(st.cursors[id].to-start.to))
	}
	return int64(hash)
}

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// indexRange is the values that a condition's free index takes.
func (st *state) indexRange(c *condition) (first, end int64) {
	first = st.firstIndexOf(c.every)
	return first, clampedAdd(first, int64(len(st.valuesOf(c.every))))
}

// satisfiesAt excuses an index at which an element does not exist, as a[i+1] at the last one.
func (st *state) satisfiesAt(c *condition, index int64) bool {
	st.index = index
	if st.satisfies(c) {
		return true
	}
	missing := func(e *expr) bool { return e.op == opElement && st.element(e, st.evalNarrow(e.left)) == nil }
	excused := st.undefined && (c.left.contains(missing) || c.right.contains(missing))
	st.undefined = false
	return excused
}

// holds reports whether a require is met; if not, index is where it fails.
func (st *state) holds(c *condition) bool {
	if c.every == nil {
		return st.satisfies(c)
	}
	for index, end := st.indexRange(c); index < end; index++ {
		if !st.satisfiesAt(c, index) {
			return false
		}
	}
	return true
}
