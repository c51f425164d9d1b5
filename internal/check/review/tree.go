package review

import (
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// TreeOf is the first tree of an input of one case, given by its edges or by parents; nil if it has none.
func TreeOf(input *spec.Input) *result.Tree {
	view := input.Values()
	for i, v := range view {
		neighbours, root := map[int64][]int64{}, int64(1)
		switch {
		case v.IsVertex() && v.Loop.IsNested():
			return nil // the edges of several trees would make one
		case v.IsVertex() && v.Loop.Graph.IsTree && i+1 < len(view) && view[i+1].Variable == v.Loop.Graph.To:
			for at, from := range v.Numbers() {
				to := view[i+1].Numbers()[at]
				neighbours[from], neighbours[to] = append(neighbours[from], to), append(neighbours[to], from)
			}
		case holdsParents(v.Variable):
			if v.Lo.Op == model.OpConstant && v.Lo.Value == 0 {
				root = 0
			}
			for at, parent := range v.Numbers() {
				neighbours[parent] = append(neighbours[parent], root+1+int64(at))
			}
		}
		if tree := hang(root, neighbours, map[int64]bool{}); tree.Children != nil {
			return &tree
		}
	}
	return nil
}

// holdsParents knows `p[2..n] 1..n tree` and `p[2..n] 1..i-1`.
func holdsParents(v *model.Variable) bool {
	is := func(e *model.Expr, value int64) bool { return e != nil && e.Op == model.OpConstant && e.Value == value }
	return slices.ContainsFunc(v.Modifiers, func(m syntax.Modifier) bool { return m.Word == "tree" }) ||
		v.Kind == model.KindInteger && is(v.FirstIndex, 2) && is(v.Lo, 1) && v.Hi.UsesIndex
}

func hang(vertex int64, neighbours map[int64][]int64, placed map[int64]bool) result.Tree {
	tree := result.Tree{Vertex: vertex}
	placed[vertex] = true
	for _, next := range slices.Sorted(slices.Values(neighbours[vertex])) {
		if !placed[next] {
			tree.Children = append(tree.Children, hang(next, neighbours, placed))
		}
	}
	return tree
}
