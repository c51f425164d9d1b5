package solution

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cfabs/internal/spec/shrink"
)

func inAnyCase(fails func(a []int16) bool) func([][]int16) bool {
	return func(arrays [][]int16) bool { return slices.ContainsFunc(arrays, fails) }
}

func TestShrinksToTheExactMinimum(t *testing.T) {
	for name, c := range map[string]struct {
		fails func([][]int16) bool
		want  [][]int16
	}{
		"special length": {inAnyCase(func(a []int16) bool { return len(a) == 7 }), [][]int16{make([]int16, 7)}},
		"lower bound":    {inAnyCase(func(a []int16) bool { return slices.Contains(a, -1000) }), [][]int16{{0, -1000}}},
		"odd negative":   {inAnyCase(func(a []int16) bool { return a[0] < 0 && a[0]%2 != 0 }), [][]int16{{-1, 0}}},
		"equal ends": {
			inAnyCase(func(a []int16) bool { return a[0] > 5 && a[0] == a[len(a)-1] }), [][]int16{{6, 6}},
		},
		"large pair": {inAnyCase(func(a []int16) bool { return a[0]+a[1] > 1500 }), [][]int16{{501, 1000}}},
		"previous case": {func(arrays [][]int16) bool {
			return len(arrays) > 1 &&
				inAnyCase(func(a []int16) bool { return a[len(a)-1] != 0 })(arrays[:len(arrays)-1])
		}, [][]int16{{0, 1}, {0, 0}}},
	} {
		for seed := range uint64(5) {
			start := Random(seed, 2000, 10)
			got := shrink.Minimize(t.Context(), start, 4000, func(in shrink.Input) bool {
				if !in.Valid() {
					t.Fatalf("%s: an invalid candidate was tried", name)
				}
				return c.fails(in.(Input).arrays)
			})
			if diff := cmp.Diff(c.want, got.(Input).arrays); diff != "" {
				t.Errorf("%s, seed %d: %s", name, seed, diff)
			}
		}
	}
}
