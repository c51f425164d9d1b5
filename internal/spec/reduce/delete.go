package reduce

import (
	"iter"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/model"
)

func (r *reducer) isSize(v *model.Variable) bool {
	return r.plan.Info[v.ID].Sizing && v != r.Spec.CaseCount
}

// remove offers a cut, first taking the values bounded by its size for indices.
func (r *reducer) remove(values []model.Column, c edit.Cut) bool {
	c.Renumber = true
	if r.try(values, c) {
		return true
	}
	c.Renumber = false
	mayIndex := func(v *model.Variable) bool {
		return !r.plan.Info[v.ID].Sizing && (v.Hi.Mentions(c.Of) || v.Indexed())
	}
	return slices.ContainsFunc(r.Spec.Vars, mayIndex) && r.try(values, c)
}

func (r *reducer) deleteChunks(v *model.Variable, occurrence int) {
	size := r.value(edit.SlotOf(v, occurrence))
	unit := r.plan.UnitOf(v)
	r.gate.DeleteChunks(int(min(size/unit, 1<<61)), func(from, to int) bool {
		c := edit.Cut{Of: v, Occurrence: occurrence, From: int64(from) * unit, Width: int64(to-from) * unit}
		return r.value(edit.SlotOf(v, occurrence))-c.Width >= r.plan.Info[v.ID].Extent.Lo && r.remove(r.Columns, c)
	})
}

func (r *reducer) dropCases() {
	if r.Spec.Cases != nil {
		r.deleteChunks(r.Spec.CaseCount, 0)
	}
}

func (r *reducer) deleteElements() {
	for _, v := range r.variables(r.isSize) {
		r.run(func() {
			// Many rows are cut faster all at once than one by one.
			if sizes := r.Columns[v.ID].Values; len(sizes) > 8 {
				for width := slices.Max(sizes) / 2; width > 0; width /= 2 {
					r.remove(r.Columns, edit.Cut{Of: v, Occurrence: edit.EveryOccurrence, From: 1 << 62, Width: width})
				}
			}
			for occurrence := 0; occurrence < len(r.Columns[v.ID].Values) && !r.done(); occurrence++ {
				r.deleteChunks(v, occurrence)
			}
		})
	}
}

// deleteFromAllCases serves failures that need two cases to match, as leftover state often does.
func (r *reducer) deleteFromAllCases() {
	for _, v := range r.variables(r.isSize) {
		if sizes := r.Columns[v.ID].Values; len(sizes) > 1 {
			r.gate.DeleteChunks(int(min(slices.Max(sizes), 1<<61)), func(from, to int) bool {
				c := edit.Cut{Of: v, Occurrence: edit.EveryOccurrence, From: int64(from), Width: int64(to - from)}
				return r.remove(r.Columns, c)
			})
		}
	}
}

// shortCuts is every cut of the given width in a small input.
func (r *reducer) shortCuts(width int64) iter.Seq[edit.Cut] {
	return func(yield func(edit.Cut) bool) {
		for _, v := range r.variables(r.isSize) {
			for occurrence := 0; occurrence < len(r.Columns[v.ID].Values); occurrence++ {
				for from := int64(0); from+width <= min(r.value(edit.SlotOf(v, occurrence)), smallInput); from++ {
					if r.done() || !yield(edit.Cut{Of: v, Occurrence: occurrence, From: from, Width: width}) {
						return
					}
				}
			}
		}
	}
}

// deleteShortRuns tries the runs that the aligned chunks of deleteElements miss.
func (r *reducer) deleteShortRuns() {
	for width := int64(2); width <= 4; width++ {
		for c := range r.shortCuts(width) {
			r.remove(r.Columns, c)
		}
	}
}

// mergeNeighbours deletes an element and adds it to the next, which keeps a sum.
func (r *reducer) mergeNeighbours() {
	for c := range r.shortCuts(1) {
		merged, changed := edit.ValuesOf(r.Input), false
		r.Visit(model.Visitor{Item: func(v *model.Variable, st *model.State) {
			if v.Kind != model.KindInteger || !r.isPlain(v) || st.Cursors[c.Of.ID].Occurrences-1 != c.Occurrence {
				return
			}
			at := st.Cursors[v.ID].From
			switch {
			case v.Length.Mentions(c.Of) && c.From+1 < int64(len(st.Latest(v))):
				at += int(c.From)
			case v.IsList() || v.Loop == nil || !v.Loop.Count.Mentions(c.Of) ||
				st.Rows[v.Loop.NestingDepth] != c.From+1 || v.Hi.Op != model.OpConstant:
				return
			}
			next := edit.SlotOf(v, at+1)
			merged.Set(next, arith.Add(r.value(edit.SlotOf(v, at)), r.value(next)))
			changed = true
		}})
		if changed {
			r.remove(merged.Columns, c)
		}
	}
}

// mergeCases joins a case to the next: sizes add up, and lists and rows follow each other.
func (r *reducer) mergeCases() {
	for first := r.Cases() - 2; first >= 0 && !r.done(); first-- {
		columns := slices.Clone(r.Columns)
		columns[r.Spec.CaseCount.ID] = model.Column{Values: []int64{int64(r.Cases() - 1)}}
		for _, v := range r.variables(func(v *model.Variable) bool { return v.Region == &r.Spec.Cases.Region }) {
			col := &columns[v.ID]
			if v.IsList() {
				col.Ends = slices.Delete(slices.Clone(col.Ends), first, first+1)
				continue
			}
			second := col.Values[first+1]
			col.Values = slices.Delete(slices.Clone(col.Values), first+1, first+2)
			if r.isSize(v) {
				col.Values[first] = arith.Add(col.Values[first], second)
			}
		}
		// Only a valid input is sure to have a structure that the gate can walk.
		if merged := (&model.Input{Spec: r.Spec, Columns: columns}); merged.Valid() {
			r.offer(merged)
		} else {
			r.refusalsLeft--
		}
	}
}

// deleteAndAdjust makes up for a deleted element by changing one other value.
func (r *reducer) deleteAndAdjust() {
	if r.Size() > smallInput/2 {
		return
	}
	slots := r.slots()
	for c := range r.shortCuts(1) {
		for _, s := range slots {
			for _, value := range [...]int64{r.plan.Info[s.Of.ID].Extent.Hi, r.value(s) + 1, r.value(s) - 1} {
				if r.remove(edit.ValuesOf(r.Input).Set(s, value).Columns, c) {
					return
				}
			}
		}
	}
}
