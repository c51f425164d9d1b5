package sets_test

import (
	"math"
	"testing"

	"cfabs/internal/spec/sets"
)

func TestFirstRepeatForAnySpreadOfValues(t *testing.T) {
	for _, c := range []struct{ count, first, step int64 }{
		{5, -2, 1}, {100, -50, 1}, {100, -5000, 1000}, {100, math.MaxInt64, -1},
		{101, math.MinInt64, math.MaxInt64 / 50},
	} {
		var values []int64
		for i := range c.count {
			values = append(values, c.first+i*c.step)
		}
		if at := sets.FirstRepeat(values); at != -1 {
			t.Errorf("%+v: a repeat at %d of distinct values", c, at)
		}
		for _, again := range values {
			if at := sets.FirstRepeat(append(values, again, values[0])); at != len(values) {
				t.Errorf("%+v with %d again: got %d", c, again, at)
			}
		}
	}
}
