package stress

import (
	"testing"
	"time"
)

func TestWhenShrinkingHasStalled(t *testing.T) {
	const stall = time.Hour
	for _, c := range []struct {
		length, tries int
		waited        time.Duration
		want          bool
	}{
		{1e6, 99, stall / 2, false},
		{1e6, 1, stall * 3 / 2, true},
		{100, 29, stall * 3 / 2, false},
		{100, 30, stall * 3 / 2, true},
		{100, 5, 3 * stall, false},
		{100, 6, 3 * stall, true},
	} {
		if got := (milestone{c.length, 0, time.Now().Add(-c.waited)}).hasStalled(c.tries, stall); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
