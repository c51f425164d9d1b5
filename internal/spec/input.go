package spec

import "sync"

// Input is an input held by its structure. It never changes, so goroutines may share it.
type Input struct {
	spec    *Spec
	columns []column

	findCases sync.Once
	caseRows  rowTable
}

// visitor receives an input's parts in the order of its text; any field may be nil.
type visitor struct {
	item     func(v *variable, st *state)
	lineEnd  func()
	rowStart func(l *loop, st *state)
}

// visit returns the cursors as they stand at the end.
func (in *Input) visit(with visitor) []cursor {
	st := in.spec.newState(in.columns)
	with.block(&st, in.spec.body)
	return st.cursors
}

func (w *visitor) block(st *state, body []statement) {
	for _, s := range body {
		switch s := s.(type) {
		case *line:
			for _, v := range s.items {
				w.advance(st, v)
			}
			if w.lineEnd != nil {
				w.lineEnd()
			}
		case *loop:
			count := st.eval(s.count)
			st.enter(&s.region)
			for row := int64(1); row <= count; row++ {
				if st.rows[s.nestingDepth] = row; w.rowStart != nil {
					w.rowStart(s, st)
				}
				w.block(st, s.body)
			}
		case *choice:
			st.enter(&s.region)
			w.advance(st, s.taken)
			w.block(st, s.branches[st.scalar(s.taken)])
		}
	}
}

func (w *visitor) advance(st *state, v *variable) {
	if st.advance(v); w.item != nil {
		w.item(v, st)
	}
}

// Text is the input as Codeforces would give it: single spaces and a final newline.
func (in *Input) Text() []byte {
	text := make([]byte, 0, in.textSize())
	lineStart := 0
	in.visit(visitor{
		item: func(v *variable, st *state) {
			if v.hidden {
				return
			}
			for at, value := range st.latest(v) {
				if len(text) > lineStart && (at == 0 || v.kind != kindLetter) {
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
	for id, col := range in.columns {
		v := in.spec.vars[id]
		if v.kind == kindLetter {
			size += len(col.values) + len(col.ends)
			continue
		}
		step := len(col.values)/samples + 1
		for at := 0; at < len(col.values); at += step {
			size += (len(v.appendValue(buffer[:0], col.values[at])) + 1) * step
		}
	}
	return size + size/16
}

// Cases is the number of test cases; 1 where the problem has no such count.
func (in *Input) Cases() int {
	if in.spec.cases == nil {
		return 1
	}
	return int(in.columns[in.spec.caseCount.id].values[0])
}

// Valid reports whether the spec allows this input.
func (in *Input) Valid() bool {
	st := in.spec.newState(in.columns)
	c := checker{state: &st, rowsLeft: maxValues + int64(in.size())}
	if c.whole() != nil {
		return false
	}
	for id, col := range in.columns {
		if st.cursors[id].to != len(col.values) {
			return false
		}
	}
	return true
}

// size is the number of stored values.
func (in *Input) size() int {
	size := 0
	for _, col := range in.columns {
		size += len(col.values)
	}
	return size
}
