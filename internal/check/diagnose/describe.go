package diagnose

import (
	"cmp"
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/shrink"
)

// Fewer values than this have a pattern by chance.
const leastPatterned = 5

// Describe lists what stands out in an input, in the order of its text; nothing if it has no spec.
func Describe(input shrink.Input) (features []result.Feature) {
	structured, ok := input.(interface{ Model() *model.Input })
	if !ok {
		return nil
	}
	in := structured.Model()
	for _, v := range in.Spec.Vars {
		values := in.Columns[v.ID].Values
		feature, found := result.Feature{Name: v.Name}, false
		switch {
		case v.IsVertex() && v == v.Loop.Graph.From && input.Cases() == 1:
			feature.Name = ""
			feature.Pattern, found = shapeOf(values, in.Columns[v.Loop.Graph.To.ID].Values)
		case v.Hidden || v.IsLiteral() || v.IsVertex() || v == in.Spec.CaseCount && input.Cases() == 1:
		default:
			feature.Pattern, found = patternOf(values)
		}
		if found && feature.Pattern <= result.AllEqual {
			feature.Value = v.Show(values[0])
		}
		if found {
			features = append(features, feature)
		}
	}
	return features
}

func patternOf(values []int64) (result.Pattern, bool) {
	switch last := len(values); {
	case last < leastPatterned:
		return result.Single, last == 1
	case slices.Equal(values[1:], values[:last-1]):
		return result.AllEqual, true
	case slices.IsSorted(values):
		return result.Rising, true
	case slices.IsSortedFunc(values, func(a, b int64) int { return cmp.Compare(b, a) }):
		return result.Falling, true
	default:
		return result.Alternating, slices.Equal(values[2:], values[:last-2])
	}
}

// shapeOf goes by the degrees, where there is one vertex more than there are edges.
func shapeOf(from, to []int64) (result.Pattern, bool) {
	degrees, most := map[int64]int{}, 0
	for _, vertex := range slices.Concat(from, to) {
		degrees[vertex]++
		most = max(most, degrees[vertex])
	}
	isTree := len(from) >= leastPatterned && len(degrees) == len(from)+1
	if most == 2 {
		return result.Path, isTree
	}
	return result.Star, isTree && most == len(from)
}
