package model

import "slices"

// EdgeLoop finds the spec's one list of undirected edges, if no other size or bound is their number, as that of an
// edge's index would be. It is nil if there is none.
func (s *Spec) EdgeLoop() (edges *Loop) {
	for _, v := range s.Vars {
		if v.IsVertex() && edges != nil && edges != v.Loop {
			return nil
		} else if v.IsVertex() {
			edges = v.Loop
		}
	}
	if edges == nil || edges.Graph.Directed {
		return nil
	}
	isCount := func(e *Expr) bool { return e != nil && shiftOf(e) == shiftOf(edges.Count) }
	for _, v := range s.Vars {
		if v.Loop != edges && (isCount(v.Hi) || isCount(v.Length) || v.Loop != nil && isCount(v.Loop.Count)) {
			return nil
		}
	}
	return edges
}

// shift is a variable plus a constant, in whatever way that was written. Any other expression counts as zero.
type shift struct {
	of *Variable
	by int64
}

func shiftOf(e *Expr) shift {
	switch {
	case e.Op == OpScalar:
		return shift{of: e.Variable}
	case (e.Op == OpAdd || e.Op == OpSub) && e.Right.Op == OpConstant:
		left := shiftOf(e.Left)
		return shift{left.of, left.by + map[Op]int64{OpAdd: 1, OpSub: -1}[e.Op]*e.Right.Value}
	}
	return shift{by: e.Value}
}

// Turned has each list of the loop's edges in reverse order, and each edge the other way round where it may be.
func (in *Input) Turned(edges *Loop) *Input {
	var rows []int
	first := 0
	in.Visit(Visitor{rowStart: func(entered *Loop, st *State) {
		if entered == edges {
			if st.Rows[edges.NestingDepth] == 1 {
				slices.Reverse(rows[first:])
				first = len(rows)
			}
			rows = append(rows, len(rows))
		}
	}})
	slices.Reverse(rows[first:])
	columns := in.Splice(in.RowsOf(edges), rows)
	if from, to := edges.Graph.From.ID, edges.Graph.To.ID; !edges.Graph.Ordered {
		columns[from], columns[to] = columns[to], columns[from]
	}
	return &Input{Spec: in.Spec, Columns: columns}
}
