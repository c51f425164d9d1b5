package spec

import (
	"iter"
	"slices"
)

func (r *reducer) isSize(v *variable) bool {
	return r.spec.guides[v.id].sizing && v != r.spec.caseCount
}

// remove offers a cut, first taking the values bounded by its size for indices.
func (r *reducer) remove(values []column, c cut) bool {
	if c.renumber = true; r.try(values, c) {
		return true
	}
	c.renumber = false
	mayIndex := func(v *variable) bool { return !r.spec.guides[v.id].sizing && (v.hi.mentions(c.of) || v.indexed()) }
	return slices.ContainsFunc(r.spec.vars, mayIndex) && r.try(values, c)
}

func (r *reducer) deleteChunks(v *variable, occurrence int) {
	size := r.value(slot{v, occurrence})
	// A size that must stay even is cut in pairs.
	unit := int64(1)
	if v.parity != anyParity || slices.ContainsFunc(r.spec.vars, func(s *variable) bool { return s.balanced && s.length.op == opScalar && s.length.variable == v }) {
		unit = 2
	}
	r.gate.DeleteChunks(int(min(size/unit, 1<<61)), func(from, to int) bool {
		c := cut{of: v, occurrence: occurrence, from: int64(from) * unit, width: int64(to-from) * unit}
		return r.value(slot{v, occurrence})-c.width >= r.spec.guides[v.id].extent.lo && r.remove(r.columns, c)
	})
}

func (r *reducer) dropCases() {
	if r.spec.cases != nil {
		r.deleteChunks(r.spec.caseCount, 0)
	}
}

func (r *reducer) deleteElements() {
	for _, v := range r.variables(r.isSize) {
		r.run(func() {
			// Many rows are cut faster all at once than one by one.
			if sizes := r.columns[v.id].values; len(sizes) > 8 {
				for width := slices.Max(sizes) / 2; width > 0; width /= 2 {
					r.remove(r.columns, cut{of: v, occurrence: everyOccurrence, from: 1 << 62, width: width})
				}
			}
			for occurrence := 0; occurrence < len(r.columns[v.id].values) && !r.done(); occurrence++ {
				r.deleteChunks(v, occurrence)
			}
		})
	}
}

// deleteFromAllCases serves failures that need two cases to match, as leftover state often does.
func (r *reducer) deleteFromAllCases() {
	for _, v := range r.variables(r.isSize) {
		if sizes := r.columns[v.id].values; len(sizes) > 1 {
			r.gate.DeleteChunks(int(min(slices.Max(sizes), 1<<61)), func(from, to int) bool {
				return r.remove(r.columns, cut{of: v, occurrence: everyOccurrence, from: int64(from), width: int64(to - from)})
			})
		}
	}
}

// shortCuts is every cut of the given width in a small input.
func (r *reducer) shortCuts(width int64) iter.Seq[cut] {
	return func(yield func(cut) bool) {
		for _, v := range r.variables(r.isSize) {
			for occurrence := 0; occurrence < len(r.columns[v.id].values); occurrence++ {
				for from := int64(0); from+width <= min(r.value(slot{v, occurrence}), smallInput); from++ {
					if r.done() || !yield(cut{of: v, occurrence: occurrence, from: from, width: width}) {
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
			r.remove(r.columns, c)
		}
	}
}

// mergeNeighbours deletes an element and adds it to the next, which keeps a sum.
func (r *reducer) mergeNeighbours() {
	for c := range r.shortCuts(1) {
		merged, changed := r.newEdit(), false
		r.visit(visitor{item: func(v *variable, st *state) {
			if v.kind != kindInteger || !r.isPlain(v) || st.cursors[c.of.id].occurrences-1 != c.occurrence {
				return
			}
			at := st.cursors[v.id].from
			switch {
			case v.length.mentions(c.of) && c.from+1 < int64(len(st.latest(v))):
				at += int(c.from)
			case v.isList() || v.loop == nil || !v.loop.count.mentions(c.of) || st.rows[v.loop.nestingDepth] != c.from+1 || v.hi.op != opConstant:
				return
			}
			merged.set(slot{v, at + 1}, clampedAdd(r.value(slot{v, at}), r.value(slot{v, at + 1})))
			changed = true
		}})
		if changed {
			r.remove(merged.columns, c)
		}
	}
}

// mergeCases joins a case to the next: sizes add up, and lists and rows follow each other.
func (r *reducer) mergeCases() {
	for first := r.Cases() - 2; first >= 0 && !r.done(); first-- {
		columns := slices.Clone(r.columns)
		columns[r.spec.caseCount.id] = column{values: []int64{int64(r.Cases() - 1)}}
		for _, v := range r.variables(func(v *variable) bool { return v.region == &r.spec.cases.region }) {
			col := &columns[v.id]
			if v.isList() {
				col.ends = slices.Delete(slices.Clone(col.ends), first, first+1)
				continue
			}
			second := col.values[first+1]
			if col.values = slices.Delete(slices.Clone(col.values), first+1, first+2); r.isSize(v) {
				col.values[first] = clampedAdd(col.values[first], second)
			}
		}
		// Only a valid input is sure to have a structure that the gate can walk.
		if merged := (&Input{spec: r.spec, columns: columns}); merged.Valid() {
			r.offer(merged)
		} else {
			r.patience--
		}
	}
}

// deleteAndAdjust makes up for a deleted element by changing one other value.
func (r *reducer) deleteAndAdjust() {
	if r.size() > smallInput/2 {
		return
	}
	slots := r.slots()
	for c := range r.shortCuts(1) {
		for _, s := range slots {
			for _, value := range [...]int64{r.spec.guides[s.of.id].extent.hi, r.value(s) + 1, r.value(s) - 1} {
				if r.remove(r.newEdit().set(s, value).columns, c) {
					return
				}
			}
		}
	}
}
