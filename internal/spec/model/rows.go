package model

import "slices"

// RowTable is where each row of a loop starts in the loop's columns, over all the times
// that the loop runs, with one more entry for the end.
type RowTable struct {
	loop   *Loop
	starts []rowStart // by row, then by variable
}

type rowStart struct{ value, occurrence int32 }

// RowsOf finds the rows of a loop.
func (in *Input) RowsOf(l *Loop) RowTable {
	table := RowTable{loop: l}
	note := func(cursors []Cursor) {
		for _, at := range cursors[l.FirstVar:l.EndVar] {
			table.starts = append(table.starts, rowStart{int32(at.To), int32(at.Occurrences)})
		}
	}
	note(in.Visit(Visitor{rowStart: func(entered *Loop, st *State) {
		if entered == l {
			note(st.Cursors)
		}
	}}))
	return table
}

// Rows is their number.
func (t RowTable) Rows() int {
	if t.loop.EndVar == t.loop.FirstVar {
		return 0
	}
	return len(t.starts)/(t.loop.EndVar-t.loop.FirstVar) - 1
}

// Splice is the input's columns with only the given rows, in that order.
func (in *Input) Splice(table RowTable, rows []int) []Column {
	columns := slices.Clone(in.Columns)
	width := table.loop.EndVar - table.loop.FirstVar
	for offset := range width {
		id := table.loop.FirstVar + offset
		var spliced Column
		for _, row := range rows {
			from, to := table.starts[row*width+offset], table.starts[(row+1)*width+offset]
			if in.Spec.Vars[id].IsList() {
				for _, end := range in.Columns[id].Ends[from.occurrence:to.occurrence] {
					spliced.Ends = append(spliced.Ends, end-from.value+int32(len(spliced.Values)))
				}
			}
			spliced.Values = append(spliced.Values, in.Columns[id].Values[from.value:to.value]...)
		}
		columns[id] = spliced
	}
	return columns
}

// CaseTable finds the cases, once. The spec must have them.
func (in *Input) CaseTable() RowTable {
	in.findCases.Do(func() { in.caseRows = in.RowsOf(in.Spec.Cases) })
	return in.caseRows
}
