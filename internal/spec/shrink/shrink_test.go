package shrink

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"
)

// number is an input that is valid when it is not negative, and proposes a fixed list.
type number struct {
	value     int64
	proposals []int64
	reduce    func(*Gate)
}

func (n number) Text() []byte     { return fmt.Append(nil, n.value) }
func (n number) Cases() int       { return 1 }
func (n number) Case(int) Input   { return n }
func (n number) Weight() []uint64 { return []uint64{uint64(max(n.value, -n.value))} }
func (n number) Valid() bool      { return n.value >= 0 }

func (n number) Reduce(gate *Gate) {
	if n.reduce != nil {
		n.reduce(gate)
	}
	for _, value := range n.proposals {
		gate.Try(number{value: value, proposals: n.proposals})
	}
}

func TestGateAsksOnlyAboutSmallerValidNewInputs(t *testing.T) {
	var asked []int64
	best := Minimize(t.Context(), number{value: 9, proposals: []int64{12, 9, -3, 2, 2, 7, 8, 5}}, 100,
		func(in Input) bool {
			asked = append(asked, in.(number).value)
			return in.(number).value > 4
		})
	if best.(number).value != 5 || !slices.Equal(asked, []int64{2, 7, 5}) {
		t.Errorf("reached %d by asking about %v, want 5 by [2 7 5]", best.(number).value, asked)
	}
}

func TestBudgetAndInterruptKeepTheBestSoFar(t *testing.T) {
	start := number{value: 9, proposals: []int64{8, 7, 6, 5}}
	if best := Minimize(t.Context(), start, 2, func(Input) bool { return true }); best.(number).value != 7 {
		t.Errorf("two tries reached %d, want 7", best.(number).value)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if best := Minimize(ctx, start, 100, func(Input) bool { cancel(); return true }); best.(number).value != 8 {
		t.Errorf("an interrupt in the first try left %d, want 8", best.(number).value)
	}
}

func withGate(t *testing.T, use func(*Gate)) {
	Minimize(t.Context(), number{reduce: use}, 1, func(Input) bool { return false })
}

func TestLowerFindsTheThreshold(t *testing.T) {
	for _, test := range [][3]int64{{1000, 0, 37}, {-1000, 0, -37}, {math.MaxInt64, math.MinInt64, 5}, {9, 3, 3}} {
		value, target, threshold := test[0], test[1], test[2]
		withGate(t, func(gate *Gate) {
			gate.Lower(value, target, func(offered int64) bool {
				accepted := offered == threshold || (offered > threshold) == (test[0] > target)
				if accepted {
					value = offered
				}
				return accepted
			})
		})
		if value != threshold {
			t.Errorf("%v: stopped at %d", test, value)
		}
	}
}

func TestDeleteChunksFindsASizeInFewOffers(t *testing.T) {
	length, offers := 300_000, 0
	withGate(t, func(gate *Gate) {
		gate.DeleteChunks(length, func(from, to int) bool {
			if offers++; length-(to-from) < 2073 {
				return false
			}
			length -= to - from
			return true
		})
	})
	if length != 2073 || offers > 100 {
		t.Errorf("%d elements after %d offers, want 2073 within 100", length, offers)
	}
}
