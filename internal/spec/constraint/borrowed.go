package constraint

import (
	"fmt"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// Borrowed is an output's list that has its elements from another, which may be over another alphabet.
type Borrowed struct {
	Source *model.Expr
	All    bool
}

// Check finds the first element that the source has no more of.
func (b Borrowed) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	source, other := b.Source.Variable, st.ValuesOf(b.Source)
	if b.All && len(values) != len(other) {
		return 0, fmt.Sprintf("expected the %d elements of %s in %s, found %d", len(other), source.Name, v.Name,
			len(values))
	}
	if b.All && multisetHash(v, values) == multisetHash(source, other) {
		return 0, ""
	}
	left := map[int64]int{}
	for _, value := range other {
		left[source.Meaning(value)]++
	}
	for at, value := range values {
		left[v.Meaning(value)]--
		if left[v.Meaning(value)] < 0 {
			return at, fmt.Sprintf("expected an element of %s that is not used up for %s, found %s",
				source.Name, v.Name, v.Show(value))
		}
	}
	return 0, ""
}

func multisetHash(v *model.Variable, values []int64) (hash uint64) {
	for _, value := range values {
		hash += arith.Mix(uint64(v.Meaning(value)))
	}
	return hash
}
