package edit

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
)

// mayGrow allows a list to double, as that of a[2^k] does, and a little more.
func (r *rewriter) mayGrow(extra, length int64) bool {
	const slack = 16
	return r.cut.Width < 0 && extra <= length+slack
}

// grown repeats an element. An empty list gets zeros, which its repair moves into its bounds.
func (r *rewriter) grown(old []int64, extra int64) []int64 {
	if len(old) == 0 {
		return make([]int64, extra)
	}
	at := int(min(r.cut.From, int64(len(old)-1)))
	return slices.Concat(old[:at], slices.Repeat(old[at:at+1], int(extra)), old[at:])
}

// growLoop repeats a row. The copy of an edge leads to another vertex: in a tree, to the new one.
func (r *rewriter) growLoop(l *model.Loop, oldCount, count int64) bool {
	repeated := min(r.cut.From, oldCount-1)
	var start model.Checkpoint
	for written, row := int64(0), int64(0); written < count; written++ {
		isCopy := row == repeated && written-row < count-oldCount
		r.old.Save(&start, &l.Region)
		r.old.Rows[l.NestingDepth], r.fresh.Rows[l.NestingDepth] = row+1, written+1
		if !r.block(l.Body) {
			return false
		}
		if !isCopy {
			row++
			continue
		}
		r.old.Rewind(&start)
		if g := l.Graph; g != nil {
			vertices := max(r.fresh.Eval(g.Vertices), 1)
			head := vertices - (written - row)
			if !g.IsTree {
				head = 1 + int64(arith.Mix(uint64(r.cut.From+written))%uint64(vertices))
			}
			r.fresh.Latest(g.To)[0] = min(max(head, 1), vertices)
		}
	}
	r.repairColumns(l, constraint.Gap{})
	return true
}
