package spec

import (
	"slices"

	"cfabs/internal/spec/shrink"
)

// rowTable is where each row of a loop starts in the loop's columns, over all the times
// that the loop runs, with one more entry for the end.
type rowTable struct {
	loop   *loop
	starts []rowStart // by row, then by variable
}

type rowStart struct{ value, occurrence int32 }

func (in *Input) rowsOf(l *loop) rowTable {
	table := rowTable{loop: l}
	note := func(cursors []cursor) {
		for _, at := range cursors[l.firstVar:l.endVar] {
			table.starts = append(table.starts, rowStart{int32(at.to), int32(at.occurrences)})
		}
	}
	note(in.visit(visitor{rowStart: func(entered *loop, st *state) {
		if entered == l {
			note(st.cursors)
		}
	}}))
	return table
}

func (t rowTable) rows() int {
	if t.loop.endVar == t.loop.firstVar {
		return 0
	}
	return len(t.starts)/(t.loop.endVar-t.loop.firstVar) - 1
}

// splice is the input's columns with only the given rows, in that order.
func (in *Input) splice(table rowTable, rows []int) []column {
	columns := slices.Clone(in.columns)
	width := table.loop.endVar - table.loop.firstVar
	for offset := range width {
		id := table.loop.firstVar + offset
		var spliced column
		for _, row := range rows {
			from, to := table.starts[row*width+offset], table.starts[(row+1)*width+offset]
			if in.spec.vars[id].isList() {
				for _, end := range in.columns[id].ends[from.occurrence:to.occurrence] {
					spliced.ends = append(spliced.ends, end-from.value+int32(len(spliced.values)))
				}
			}
			spliced.values = append(spliced.values, in.columns[id].values[from.value:to.value]...)
		}
		columns[id] = spliced
	}
	return columns
}

func (in *Input) caseTable() rowTable {
	in.findCases.Do(func() { in.caseRows = in.rowsOf(in.spec.cases) })
	return in.caseRows
}

// Case is the input that holds only the case at index i, from 0. It is not valid if the
// spec asks for more than one case.
func (in *Input) Case(i int) shrink.Input {
	if in.spec.cases == nil {
		return in
	}
	count := in.spec.caseCount
	needsCount := func(g guide) bool { return g.needs[count.id] }
	if !slices.ContainsFunc(in.spec.guides, needsCount) && !in.spec.loopsOver(count) {
		columns := in.splice(in.caseTable(), []int{i})
		columns[count.id] = column{values: []int64{1}}
		return &Input{spec: in.spec, columns: columns}
	}
	// Other lines depend on the number of cases, and must follow it.
	for _, trim := range [...]cut{{from: int64(i + 1), width: int64(in.Cases() - i - 1)}, {width: int64(i)}} {
		trim.of = count
		in = in.rewritten(in.columns, trim)
	}
	return in
}

// loops lists the loops, outer before inner.
func (s *Spec) loops() []*loop {
	var found []*loop
	var visit func(body []statement)
	visit = func(body []statement) {
		for _, statement := range body {
			switch statement := statement.(type) {
			case *loop:
				found = append(found, statement)
				visit(statement.body)
			case *choice:
				visit(slices.Concat(statement.branches...))
			}
		}
	}
	visit(s.body)
	return found
}

// loopsOver reports whether a loop other than the cases is counted by the variable.
func (s *Spec) loopsOver(v *variable) bool {
	return slices.ContainsFunc(s.loops(), func(l *loop) bool { return !l.isCases && l.count.mentions(v) })
}
