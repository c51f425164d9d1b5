package view

import (
	"testing"
	"time"

	"cfabs/internal/result"
)

func TestTheSlowestInputInWords(t *testing.T) {
	got := Slowest(result.SlowInput{Path: "slow.in", CPU: time.Second, Features: []result.Feature{
		{Name: "n", Value: "200000"}, {Pattern: result.Star}, {Pattern: result.AllEqual, Name: "a", Value: "1"},
	}})
	if got != "The slowest input took 1000 ms: n = 200,000, a star, all a_i = 1. It is kept as slow.in." {
		t.Error(got)
	}
}
