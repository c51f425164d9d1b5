package model

import "sync"

// Input is an input held by its structure. It never changes, so goroutines may share it.
type Input struct {
	Spec    *Spec
	Columns []Column

	findCases sync.Once
	caseRows  RowTable
}

// Visitor receives an input's parts in the order of its text; any field may be nil.
type Visitor struct {
	Item     func(v *Variable, st *State)
	lineEnd  func()
	rowStart func(l *Loop, st *State)
}

// Visit returns the cursors as they stand at the end.
func (in *Input) Visit(with Visitor) []Cursor {
	st := in.Spec.NewState(in.Columns)
	with.Block(&st, in.Spec.Body)
	return st.Cursors
}

// Block walks over some statements from where the state stands.
func (w *Visitor) Block(st *State, body []Statement) {
	for _, s := range body {
		switch s := s.(type) {
		case *Line:
			for _, v := range s.Items {
				w.advance(st, v)
			}
			if w.lineEnd != nil {
				w.lineEnd()
			}
		case *Loop:
			count := st.Eval(s.Count)
			st.Enter(&s.Region)
			for row := int64(1); row <= count; row++ {
				st.Rows[s.NestingDepth] = row
				if w.rowStart != nil {
					w.rowStart(s, st)
				}
				w.Block(st, s.Body)
			}
		case *Choice:
			st.Enter(&s.Region)
			w.advance(st, s.Taken)
			w.Block(st, s.Branches[st.Scalar(s.Taken)])
		}
	}
}

func (w *Visitor) advance(st *State, v *Variable) {
	st.Advance(v)
	if w.Item != nil {
		w.Item(v, st)
	}
}

// Text is the input as Codeforces would give it: single spaces and a final newline.
func (in *Input) Text() []byte {
	text := make([]byte, 0, in.textSize())
	lineStart := 0
	in.Visit(Visitor{
		Item: func(v *Variable, st *State) {
			if v.Hidden {
				return
			}
			for at, value := range st.Latest(v) {
				if len(text) > lineStart && (at == 0 || v.Kind != KindLetter) {
					text = append(text, ' ')
				}
				text = v.appendValue(text, value)
			}
		},
		lineEnd: func() {
			text = append(text, '\n')
			lineStart = len(text)
		},
	})
	return text
}

// textSize estimates the text from a sample of each column, to spare append its copies.
func (in *Input) textSize() int {
	const samples = 64
	size := 0
	var buffer [24]byte
	for id, col := range in.Columns {
		v := in.Spec.Vars[id]
		if v.Kind == KindLetter {
			size += len(col.Values) + len(col.Ends)
			continue
		}
		step := len(col.Values)/samples + 1
		for at := 0; at < len(col.Values); at += step {
			size += (len(v.appendValue(buffer[:0], col.Values[at])) + 1) * step
		}
	}
	return size + size/16
}

// Cases is the number of test cases; 1 where the problem has no such count.
func (in *Input) Cases() int {
	if in.Spec.Cases == nil {
		return 1
	}
	return int(in.Columns[in.Spec.CaseCount.ID].Values[0])
}

// Valid reports whether the spec allows this input.
func (in *Input) Valid() bool {
	st := in.Spec.NewState(in.Columns)
	c := Checker{State: &st, rowsLeft: MaxValues + int64(in.Size())}
	return c.whole() == nil && st.atEnd(0, len(in.Columns))
}

// ValidSince checks a whole input that was added since the checkpoint.
func (st *State) ValidSince(start *Checkpoint) bool {
	st.Rewind(start)
	c := Checker{State: st, rowsLeft: 2 * MaxValues}
	return c.whole() == nil
}

// ValidRow checks the row of a loop that was added since the checkpoint, and counts the caps' totals afresh.
func (st *State) ValidRow(l *Loop, start *Checkpoint) bool {
	st.Rewind(start)
	c := Checker{State: st, rowsLeft: 2 * MaxValues}
	return c.Block(l.Body) == nil && st.atEnd(l.FirstVar, l.EndVar)
}

// atEnd reports whether the walk has used up these columns.
func (st *State) atEnd(firstVar, endVar int) bool {
	for id := firstVar; id < endVar; id++ {
		if st.Cursors[id].To != len(st.Columns[id].Values) {
			return false
		}
	}
	return true
}

// Size is the number of stored values.
func (in *Input) Size() int {
	size := 0
	for _, col := range in.Columns {
		size += len(col.Values)
	}
	return size
}
