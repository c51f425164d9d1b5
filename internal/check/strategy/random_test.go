package strategy

import (
	"context"
	"errors"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func TestOnlyASpecInDoubtGoesOnWithoutASize(t *testing.T) {
	for _, doubtful := range []bool{false, true} {
		tries := 0
		source := NewSource(spectest.Parse(t, "n 1..9"), doubtful)
		fails := source.orFails(func(context.Context, uint64, spec.Size) (*spec.Input, error) {
			tries++
			return nil, errors.New("none")
		})
		for _, length := range []int64{50, 0, 1} {
			input, err := fails(t.Context(), nil, 1, size(length, 0, 1))
			if input != nil || (err == nil) != (doubtful && length != 1) {
				t.Errorf("in doubt: %v, at length %d: %v, %v", doubtful, length, input, err)
			}
		}
		if doubtful && tries != 2 {
			t.Errorf("%d tries, though the largest size is beyond one that failed", tries)
		}
	}
}
