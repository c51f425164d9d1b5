package constraint

import (
	"fmt"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
)

// forest is the parent of each vertex from 1 on. A root has the least value if that is 0 or -1, and else itself.
type forest struct{ isOneTree bool }

func forestModifiers() []Modifier {
	modifier := func(text string, f forest) Modifier {
		return word(text, func(v *model.Variable) bool {
			add(v, f)
			v.Positional = true
			return holdsIntegers(v) && v.Set == nil && !v.Indexed() && v.Lo.Op == model.OpConstant && v.Lo.Value <= 1
		})
	}
	return []Modifier{modifier("forest", forest{}), modifier("rooted", forest{isOneTree: true})}
}

// rootMark is what stands for the parent of a vertex that has none.
func rootMark(v *model.Variable, vertex int64) int64 {
	if v.Lo.Value < 1 {
		return v.Lo.Value
	}
	return vertex
}

func (f forest) Check(_ *model.State, v *model.Variable, parents []int64) (int, string) {
	parts, roots := sets.NewPartition(len(parents)+1), 0
	for at, parent := range parents {
		switch vertex := int64(at + 1); {
		case parent == rootMark(v, vertex):
			if roots++; roots > 1 && f.isOneTree {
				return at, v.Name + " has a second root"
			}
		case parent < 1 || parent > int64(len(parents)):
			return at, fmt.Sprintf("%s has the parent %d, which is no vertex", v.Name, parent)
		case !parts.Join(vertex, parent):
			return at, fmt.Sprintf("the parents in %s form a cycle", v.Name)
		}
	}
	return 0, ""
}

func (f forest) Fill(d Draft) bool {
	vertices := int64(len(d.Values))
	labels := d.Random.Labels(vertices, 0, d.Dist)
	// Half the forests are one tree, and the others have a root every so many vertices.
	spacing := 0
	if !f.isOneTree && !d.Dist.KeepsLabels() && d.Random.OneIn(2) {
		spacing = 1 + d.Random.Below(len(d.Values))
	}
	for vertex, label := range labels {
		if vertex == 0 || spacing > 0 && d.Random.Below(spacing) == 0 {
			d.Values[label] = rootMark(d.Whole.Of, label+1)
		} else {
			d.Values[label] = 1 + labels[d.Random.ParentOf(int64(vertex), vertices, d.Dist)]
		}
	}
	return true
}

// Follow turns the path round from a vertex that a require has made a root to the root that it had.
func (forest) Follow(l model.List, at int, old int64) {
	v, child := l.Whole.Of, int64(at+1)
	if l.Values[at] != rootMark(v, child) {
		return
	}
	for range l.Values {
		if old < 1 || old == child || old > int64(len(l.Values)) {
			return
		}
		old, child, l.Values[old-1] = l.Values[old-1], old, child
	}
}

func (f forest) Repair(e Edit) {
	if !e.Relabelled && e.Deleted.Width > 0 {
		f.adopt(e.Whole.Of, e.Values, e.Old, e.Deleted)
		e.Relabelled = true
	}
	e.Repair()
}

func (f forest) RepairColumn(v *model.Variable, values, old []int64, deleted Gap) {
	if deleted.Width > 0 {
		copy(values[copy(values, old[:deleted.From]):], old[deleted.From+deleted.Width:])
		f.adopt(v, values, old, deleted)
	}
}

// adopt gives each child of a deleted vertex its nearest surviving ancestor. With none, the child becomes a
// root, or in one tree a child of the first such root.
func (f forest) adopt(v *model.Variable, parents, old []int64, deleted Gap) {
	successors := sets.NewPartition(len(old) + 1)
	for vertex := deleted.From + 1; vertex <= deleted.From+deleted.Width; vertex++ {
		parent := old[vertex-1]
		if parent < 0 || parent == vertex || parent > int64(len(old)) {
			parent = 0
		}
		successors.Join(vertex, parent)
	}
	heir := int64(0)
	for at, parent := range parents {
		vertex := int64(at + 1)
		switch {
		case parent < 1 || parent > int64(len(old)):
		case successors.Find(parent) != 0:
			parents[at] = deleted.Renumbered(successors.Find(parent))
		case f.isOneTree && heir != 0:
			parents[at] = heir
		default:
			parents[at], heir = rootMark(v, vertex), vertex
		}
	}
}
