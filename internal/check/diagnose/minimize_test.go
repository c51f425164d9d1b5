package diagnose

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/spec/shrink"
)

// fruitless is an input that looks for a legal candidate without end.
type fruitless struct{ shrink.Input }

func (fruitless) Reduce(gate *shrink.Gate) {
	for !gate.Spent() {
		time.Sleep(time.Second)
	}
}

func TestShrinkingStallsWithNoCandidateToTry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, limit := time.Now(), budget.Shrinking{Time: time.Hour, Stall: 1500 * time.Millisecond}
		_, cutShort := minimize(t.Context(), fruitless{trial.Opaque([]byte("1"), 1)}, limit, fake.Machine{}.Spent,
			func(context.Context, shrink.Input) bool { return true })
		if waited := time.Since(start); !cutShort || waited != 2*time.Second {
			t.Errorf("cut short: %v, after %v on the fake clock", cutShort, waited)
		}
	})
}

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
		if got := (milestone{length: c.length}).hasStalled(c.tries, c.waited, stall); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
