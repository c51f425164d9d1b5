package constraint

import (
	"fmt"

	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
)

// tree is the parents of the vertices after the root.
type tree struct{}

func treeModifiers() []Modifier {
	return []Modifier{word("tree", func(v *model.Variable) bool {
		add(v, tree{})
		v.Positional = true
		return holdsIntegers(v) && v.Set == nil
	})}
}

// rootOf is the vertex without a parent.
func rootOf(v *model.Variable) int64 {
	if v.Lo.Op == model.OpConstant && v.Lo.Value == 0 {
		return 0
	}
	return 1
}

func (tree) Check(_ *model.State, v *model.Variable, parents []int64) (int, string) {
	root, parts := rootOf(v), sets.NewPartition(len(parents)+1)
	for at, parent := range parents {
		if parent < root || parent-root > int64(len(parents)) || !parts.Join(int64(at+1), parent-root) {
			return at, fmt.Sprintf("the parents in %s do not form a tree", v.Name)
		}
	}
	return 0, ""
}

func (tree) Fill(d Draft) bool {
	vertices, root := int64(len(d.Values)+1), rootOf(d.Whole.Of)
	naming := d.Dist
	if d.Position != nil || d.Whole.Hi < root+vertices-1 {
		naming.Style = draw.Top // the bounds may need each parent before its child
	}
	labels := d.Random.Labels(vertices, 1, naming)
	for vertex := int64(1); vertex < vertices; vertex++ {
		d.Values[labels[vertex]-1] = root + labels[d.Random.ParentOf(vertex, vertices, d.Dist)]
	}
	return true
}

func (tree) Repair(e Edit) {
	if !e.Relabelled {
		e.AdoptOrphans()
	}
	e.Repair()
}

func (tree) RepairColumn(v *model.Variable, values, old []int64, deleted Gap) {
	if deleted.Width > 0 {
		copy(values[copy(values, old[:deleted.From]):], old[deleted.From+deleted.Width:])
		adoptOrphans(values, old, deleted, rootOf(v))
	}
}

// AdoptOrphans takes the values for parents, and gives each child of a deleted vertex its nearest
// surviving ancestor.
func (e *Edit) AdoptOrphans() {
	if e.Deleted.Width > 0 {
		adoptOrphans(e.Values, e.Old, e.Deleted, rootOf(e.Whole.Of))
		e.Relabelled = true
	}
}

func adoptOrphans(parents, old []int64, deleted Gap, root int64) {
	deleted.From += root
	successors := sets.NewPartition(int(deleted.Width) + len(old) + 2)
	for vertex := deleted.From + 1; vertex <= deleted.From+deleted.Width; vertex++ {
		if parent := old[vertex-root-1]; 0 <= parent && parent < int64(len(successors)) {
			successors.Join(vertex, parent)
		}
	}
	for at, parent := range parents {
		if 0 <= parent && parent < int64(len(successors)) {
			parents[at] = deleted.Renumbered(successors.Find(parent))
		}
	}
}
