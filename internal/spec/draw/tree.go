package draw

// ParentOf picks the parent of a vertex among those before it, from 0.
func (r *Random) ParentOf(vertex, vertices int64, dist Distribution) int64 {
	switch dist.Style {
	case Top, Rising: // a path
		return vertex - 1
	case Bottom, NearBottom: // a star
		return 0
	case Falling: // a caterpillar
		return (vertex - 1) &^ 1
	case Periodic: // a full binary, ternary or wider tree
		return (vertex - 1) / int64(2+dist.Salt%3)
	case NearTop: // deep and bushy
		return max(vertex-r.Between(1, 4), 0)
	case Extremes: // a broom
		return min(vertex-1, vertices/2)
	case Few: // a spider
		return max(vertex-3, 0)
	default:
		return r.Between(0, vertex-1)
	}
}

// BinaryParents picks the parents of the vertices from 1 on, none of them more than twice.
func (r *Random) BinaryParents(vertices int64, dist Distribution) []int64 {
	parents, children := make([]int64, vertices-1), make([]int8, vertices)
	firstOpen := int64(0)
	for vertex := int64(1); vertex < vertices; vertex++ {
		for children[firstOpen] == 2 {
			firstOpen++
		}
		parent := max(r.ParentOf(vertex, vertices, dist), firstOpen)
		if children[parent] == 2 {
			parent = vertex - 1
		}
		parents[vertex-1] = parent
		children[parent]++
	}
	return parents
}

// KeepsLabels reports whether vertex 1 stays at the path's end or the star's centre,
// which is the hardest place for a solution that starts there.
func (dist Distribution) KeepsLabels() bool { return dist.Style == Top || dist.Style == Bottom }

// Labels names the vertices, from 0; those before shuffleFrom keep their own number.
func (r *Random) Labels(vertices int64, shuffleFrom int, dist Distribution) []int64 {
	labels := make([]int64, vertices)
	for vertex := range labels {
		labels[vertex] = int64(vertex)
	}
	if !dist.KeepsLabels() {
		r.Shuffle(labels[shuffleFrom:])
	}
	return labels
}
