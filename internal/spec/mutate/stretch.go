package mutate

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Stretched is a valid input that is up to twice as long and goes on as the given one does: it repeats an element
// or a piece, or carries a slope on. It is nil if none is found.
func Stretched(p *plan.Plan, in *model.Input, seed uint64) *model.Input {
	const tries = 8
	m := mutator{Random: draw.NewRandom(seed), plan: p}
	sizes := slices.DeleteFunc(slices.Clone(p.Vars), func(v *model.Variable) bool {
		return !p.Info[v.ID].Sizing || v.IsList() || v == p.CaseCount || len(in.Columns[v.ID].Values) == 0
	})
	for try := 0; try < tries && len(sizes) > 0; try++ {
		if longer := m.stretch(in, sizes[m.Below(len(sizes))]); longer.Size() > in.Size() && longer.Valid() {
			return longer
		}
	}
	return nil
}

func (m *mutator) stretch(in *model.Input, size *model.Variable) *model.Input {
	occurrence, unit := m.Below(len(in.Columns[size.ID].Values)), m.plan.UnitOf(size)
	length := in.Columns[size.ID].Values[occurrence]
	if length < 1 {
		return in
	}
	width := min(m.Between(1, length), m.plan.Info[size.ID].Extent.Hi-length)
	width = max(width/unit, 1) * unit
	from := min(m.Between(0, length+length/2), length-1)
	grown := edit.Rewrite(m.plan, in, in.Columns, edit.Cut{Of: size, Occurrence: occurrence, From: from, Width: -width})
	values, goOn := edit.ValuesOf(grown), []func([]int64, int, int){nil, repeatPiece, carrySlope}[m.Below(3)]
	if goOn == nil {
		return grown
	}
	for _, v := range m.dataOf(size) {
		if at := firstDifference(in.Columns[v.ID].Values, grown.Columns[v.ID].Values); at >= 0 {
			list, _ := around(values, edit.SlotOf(v, at))
			if int(from+width) < len(list) {
				goOn(list, int(from), int(width))
			}
		}
	}
	return edit.Rewrite(m.plan, grown, values.Columns, edit.Cut{})
}

// repeatPiece fills the places after from with the piece that ends there.
func repeatPiece(list []int64, from, width int) {
	for at := from + 1; at <= from+width; at++ {
		list[at] = list[at-min(width, from+1)]
	}
}

// carrySlope fills them by the last step before them, and moves the rest along.
func carrySlope(list []int64, from, width int) {
	step := int64(1)
	if from > 0 && list[from] != list[from-1] {
		step = arith.Sub(list[from], list[from-1])
	}
	for at := from + 1; at < len(list); at++ {
		list[at] = arith.Add(list[at], arith.Mul(step, int64(min(at-from, width))))
	}
}
