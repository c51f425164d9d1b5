package constraint

import (
	"slices"
	"sort"

	"cfabs/internal/spec/model"
)

// permutation is distinct values from 1 to their number.
type permutation struct{ distinct }

func permutationModifiers() []Modifier {
	m := word("permutation", func(v *model.Variable) bool {
		add(v, permutation{})
		v.Distinct, v.Permutation = true, true
		return v.Rules == nil || slices.Equal(v.Rules, []model.ValueRule{nonzero{}})
	})
	m.Implied = true
	return []Modifier{m}
}

func (permutation) RepairColumn(_ *model.Variable, values, _ []int64, _ Gap) { rerank(values, 1) }

// rerank makes a permutation of the values, in their order; of equal ones the first is the lower.
func rerank(values []int64, first int64) {
	sorted := slices.Sorted(slices.Values(values))
	used := make([]int32, len(values))
	for at, value := range values {
		rank := sort.Search(len(sorted), func(k int) bool { return sorted[k] >= value })
		values[at] = first + int64(rank) + int64(used[rank])
		used[rank]++
	}
}
