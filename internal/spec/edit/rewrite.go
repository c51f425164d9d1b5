// Package edit makes a changed copy of an input, in which all that depends on the change follows it.
package edit

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Cut lowers a size by Width and deletes, from everything of that size, the elements
// or rows From..From+Width, counted from 0. The zero cut changes nothing. A negative Width
// raises the size, and repeats the element or row From.
type Cut struct {
	Of          *model.Variable
	Occurrence  int // which value of the size; EveryOccurrence for all
	From, Width int64
	Renumber    bool // values bounded by the size are indices, and follow their elements
}

// EveryOccurrence cuts a size wherever it is large enough.
const EveryOccurrence = -1

// rewriter copies an input while it applies a cut and new values, and repairs what
// depends on them. The result always has a sound structure, but may be invalid.
type rewriter struct {
	info       []plan.VarInfo
	old, fresh model.State
	values     []model.Column // shaped like the old columns
	cut        Cut
	cutting    bool // the latest value of the cut's size was lowered
}

// Rewrite gives an input new values, shaped like its columns, and applies a cut. Where something would
// have to grow that the cut cannot make grow, it returns the input itself.
func Rewrite(p *plan.Plan, in *model.Input, values []model.Column, c Cut) *model.Input {
	r := rewriter{info: p.Info, old: p.NewState(in.Columns), fresh: p.NewState(nil), values: values, cut: c}
	for id, col := range in.Columns {
		r.fresh.Columns[id].Values = make([]int64, 0, len(col.Values))
	}
	if !r.block(in.Spec.Body) {
		return in
	}
	return &model.Input{Spec: in.Spec, Columns: r.fresh.Columns}
}

// block is false where something would have to grow.
func (r *rewriter) block(body []model.Statement) bool {
	for _, s := range body {
		ok := true
		switch s := s.(type) {
		case *model.Line:
			ok = !slices.ContainsFunc(s.Items, func(v *model.Variable) bool { return !r.item(v) })
		case *model.Loop:
			ok = r.loop(s)
		case *model.Choice:
			r.old.Enter(&s.Region)
			r.fresh.Enter(&s.Region)
			r.old.Advance(s.Taken)
			r.fresh.Put(s.Taken, r.old.Scalar(s.Taken))
			ok = r.block(s.Branches[r.old.Scalar(s.Taken)])
		}
		if !ok {
			return false
		}
	}
	return true
}

func (r *rewriter) item(v *model.Variable) bool {
	r.old.Advance(v)
	at := r.old.Cursors[v.ID]
	values := r.values[v.ID].Values[at.From:at.To]
	if v.IsList() {
		return r.list(v, values)
	}
	info := &r.info[v.ID]
	d, value := v.Within(r.fresh.Eval(info.Lo), r.fresh.Eval(info.Hi)), values[0]
	switch {
	case v == r.cut.Of && r.cut.Occurrence == EveryOccurrence:
		r.cutting = value-r.cut.Width >= d.Lo
		if r.cutting {
			value -= r.cut.Width
		}
	case v == r.cut.Of:
		r.cutting = at.Occurrences-1 == r.cut.Occurrence
		if r.cutting {
			r.fresh.Put(v, value-r.cut.Width)
			return true
		}
	case r.isIndex(v):
		value = r.cut.gap().Renumbered(value)
	}
	r.fresh.Put(v, d.Fit(value))
	return true
}

func (r *rewriter) isIndex(v *model.Variable) bool {
	return r.cutting && r.cut.Renumber && !r.info[v.ID].Sizing && v.Hi.Mentions(r.cut.Of)
}

func (c Cut) gap() constraint.Gap { return constraint.Gap{From: c.From, Width: c.Width} }

// gapAt is where a list or loop loses its surplus: at the cut if that is what shortened it, else at its end.
func (r *rewriter) gapAt(size *model.Expr, surplus, kept, first int64) int64 {
	if !r.cutting || r.cut.Width <= 0 || !size.Mentions(r.cut.Of) {
		return kept
	}
	return min(max(arith.Mul(r.cut.From, max(surplus/r.cut.Width, 1))-(first-1), 0), kept)
}

func (r *rewriter) list(v *model.Variable, old []int64) bool {
	length := r.fresh.Eval(v.Length)
	surplus := int64(len(old)) - length
	if surplus < 0 && r.mayGrow(-surplus, int64(len(old))) {
		old, surplus = r.grown(old, -surplus), 0
	}
	if length < 0 || surplus < 0 {
		return false
	}
	gap := r.gapAt(v.Length, surplus, length, r.fresh.Eval(v.FirstIndex))
	col := &r.fresh.Columns[v.ID]
	col.Values = append(append(col.Values, old[:gap]...), old[gap+surplus:]...)
	r.fresh.Seal(v)
	r.fresh.Advance(v)
	e := constraint.Edit{List: r.fresh.ListOf(v, r.fresh.Latest(v)), State: &r.fresh, Old: old}
	e.Deleted = constraint.Gap{From: gap, Width: surplus}
	if r.isIndex(v) {
		e.Indices = r.cut.gap()
	}
	// p[2..n] 1..i-1 is a tree by parents, though no modifier says so.
	if v.Indexed() && v.FirstIndex.Value == 2 && r.cut.Renumber {
		e.AdoptOrphans()
	}
	e.Repair()
	return true
}

func (r *rewriter) loop(l *model.Loop) bool {
	oldCount, count := r.old.Eval(l.Count), r.fresh.Eval(l.Count)
	r.old.Enter(&l.Region)
	r.fresh.Enter(&l.Region)
	if count > oldCount {
		return r.mayGrow(count-oldCount, oldCount) && oldCount > 0 && r.growLoop(l, oldCount, count)
	}
	if count < 0 {
		return false
	}
	gap := r.gapAt(l.Count, oldCount-count, count, 1)
	keeps := func(row int64) bool { return row < gap || row >= gap+oldCount-count }
	var edges *editedGraph
	if l.Graph != nil {
		if edges = r.editGraph(l, oldCount, keeps); edges == nil {
			return false
		}
		keeps = func(row int64) bool { return edges.kept[row] }
	}
	var skipper model.Visitor
	written := int64(0)
	for row := range oldCount {
		r.old.Rows[l.NestingDepth], r.fresh.Rows[l.NestingDepth] = row+1, written+1
		if !keeps(row) {
			skipper.Block(&r.old, l.Body)
			continue
		}
		written++
		if !r.block(l.Body) {
			return false
		}
		if edges != nil {
			r.fresh.Latest(l.Graph.From)[0], r.fresh.Latest(l.Graph.To)[0] = edges.tails[row], edges.heads[row]
		}
	}
	r.repairColumns(l, constraint.Gap{From: gap, Width: oldCount - count})
	return true
}

func (r *rewriter) repairColumns(l *model.Loop, deleted constraint.Gap) {
	for _, v := range l.Columns {
		if !v.IsList() && !r.info[v.ID].Sizing {
			constraint.RepairColumn(v, r.fresh.Since(&l.Region, v), r.old.Since(&l.Region, v), deleted)
		}
	}
}
