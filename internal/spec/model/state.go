package model

import "cfabs/internal/spec/arith"

// Column holds every value of one variable, in the order of the text.
type Column struct {
	Values []int64
	Ends   []int32 // for a list, where each of its occurrences ends
}

// Cursor marks a variable's latest occurrence in its column.
type Cursor struct{ From, To, Occurrences int }

// State is how far a walk over the statements has come, and so what each name means.
type State struct {
	Spec      *Spec
	Columns   []Column
	Cursors   []Cursor
	Revisions []int // counts the changes to each variable, for the memos
	marks     []int
	memos     []memo
	Rows      []int64 // the row at hand in each open loop, by depth
	Index     int64
	Totals    []int64 // by cap, and last the generator's estimate of the size
	Limits    []int64

	Overflowed, Undefined bool
}

// MaxDepth is how deeply blocks may nest.
const MaxDepth = 16

// NewState begins a walk over these columns, or over new ones.
func (s *Spec) NewState(columns []Column) State {
	if columns == nil {
		columns = make([]Column, len(s.Vars))
	}
	return State{
		Spec: s, Columns: columns,
		Cursors:   make([]Cursor, len(s.Vars)),
		Revisions: make([]int, len(s.Vars)),
		marks:     make([]int, s.Marks),
		memos:     make([]memo, s.Aggregates),
		Rows:      make([]int64, MaxDepth+1),
		Totals:    make([]int64, len(s.Caps)+1),
		Limits:    make([]int64, len(s.Caps)+1),
	}
}

// Scalar is a single value's latest occurrence, as stored.
func (st *State) Scalar(v *Variable) int64 { return st.Columns[v.ID].Values[st.Cursors[v.ID].From] }

// Latest is the variable's latest occurrence.
func (st *State) Latest(v *Variable) []int64 {
	at := st.Cursors[v.ID]
	return st.Columns[v.ID].Values[at.From:at.To]
}

// Since is every value of the variable since the walk entered the region.
func (st *State) Since(r *Region, v *Variable) []int64 {
	return st.Columns[v.ID].Values[st.marks[r.FirstMark+v.ID-r.FirstVar]:st.Cursors[v.ID].To]
}

// ValuesOf is the values that an aggregate or an element is taken from.
func (st *State) ValuesOf(e *Expr) []int64 {
	if e.Over != nil {
		return st.Since(e.Over, e.Variable)
	}
	return st.Latest(e.Variable)
}

// FirstIndexOf is the index of the first of valuesOf(e).
func (st *State) FirstIndexOf(e *Expr) int64 {
	if e.Over != nil || !e.Variable.IsList() {
		return 1
	}
	return st.EvalNarrow(e.Variable.FirstIndex)
}

// Element is nil for an index out of range.
func (st *State) Element(e *Expr, index int64) *int64 {
	values := st.ValuesOf(e)
	if offset := arith.Sub(index, st.FirstIndexOf(e)); 0 <= offset && offset < int64(len(values)) {
		return &values[offset]
	}
	return nil
}

// Enter notes where the columns of a region stand as it begins.
func (st *State) Enter(r *Region) {
	for id := r.FirstVar; id < r.EndVar; id++ {
		st.marks[r.FirstMark+id-r.FirstVar] = st.Cursors[id].To
	}
}

// Advance moves on to the variable's next occurrence, if the column has one.
func (st *State) Advance(v *Variable) bool {
	at, col := &st.Cursors[v.ID], &st.Columns[v.ID]
	end := at.To + 1
	if v.IsList() {
		if at.Occurrences >= len(col.Ends) {
			return false
		}
		end = int(col.Ends[at.Occurrences])
	}
	if end > len(col.Values) {
		return false
	}
	*at = Cursor{at.To, end, at.Occurrences + 1}
	st.Revisions[v.ID]++
	return true
}

// Push adds a value to the occurrence that is being read.
func (st *State) Push(v *Variable, value int64) {
	st.Columns[v.ID].Values = append(st.Columns[v.ID].Values, value)
}

// Seal ends the occurrence whose values were just pushed.
func (st *State) Seal(v *Variable) {
	if v.IsList() {
		col := &st.Columns[v.ID]
		col.Ends = append(col.Ends, int32(len(col.Values)))
	}
}

// Put adds a scalar's next occurrence and moves on to it.
func (st *State) Put(v *Variable, value int64) {
	st.Push(v, value)
	st.Advance(v)
}

// bounds is the variable's domain at the current index.
func (st *State) bounds(v *Variable) Domain { return Domain{v, st.Eval(v.Lo), st.Eval(v.Hi)} }

// Checkpoint lets a walk go back to the start of a row or a branch.
type Checkpoint struct {
	firstVar int
	Cursors  []Cursor
	totals   []int64
}

// Save notes how far the walk has come in a region.
func (st *State) Save(point *Checkpoint, r *Region) {
	point.firstVar = r.FirstVar
	point.Cursors = append(point.Cursors[:0], st.Cursors[r.FirstVar:r.EndVar]...)
	point.totals = append(point.totals[:0], st.Totals...)
}

// Rewind goes back and keeps the values, to walk over them again.
func (st *State) Rewind(point *Checkpoint) {
	copy(st.Cursors[point.firstVar:], point.Cursors)
	copy(st.Totals, point.totals)
}

// Discard goes back and forgets the values added since.
func (st *State) Discard(point *Checkpoint) {
	st.Rewind(point)
	for offset, at := range point.Cursors {
		col := &st.Columns[point.firstVar+offset]
		col.Values = col.Values[:at.To]
		col.Ends = col.Ends[:min(at.Occurrences, len(col.Ends))]
	}
}

// RowHash identifies the row that a loop has added since the checkpoint.
// A row whose branch has no variable of the loop's key is like no other.
func (st *State) RowHash(l *Loop, point *Checkpoint) int64 {
	var hash uint64
	isCompared := l.Key == nil
	for offset, start := range point.Cursors {
		id := point.firstVar + offset
		if !l.TellsRowsApart(st.Spec.Vars[id]) {
			continue
		}
		isCompared = isCompared || st.Cursors[id].Occurrences > start.Occurrences
		for _, value := range st.Columns[id].Values[start.To:st.Cursors[id].To] {
			hash = arith.Mix(arith.Mix(hash) + uint64(value))
		}
		hash = arith.Mix(hash ^ uint64(st.Cursors[id].To-start.To))
	}
	if !isCompared {
		hash = arith.Mix(^uint64(st.Rows[l.NestingDepth]))
	}
	return int64(hash)
}
