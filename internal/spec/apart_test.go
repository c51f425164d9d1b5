package spec_test

import (
	"testing"

	"cfabs/internal/spec"
)

func TestRowsThatStandApart(t *testing.T) {
	const (
		points = "n 1..6\nrepeat n noncollinear x y\n  x -3..3, y -3..3\n"
		cases  = "cases t 1..9 distinct\n  n 1..3\n"
	)
	for _, c := range []struct {
		spec, input string
		isLegal     bool
	}{
		{points, "4\n0 0\n1 0\n0 1\n1 1\n", true},
		{points, "4\n-2 -1\n2 1\n3 3\n0 0\n", false},
		{points, "3\n1 -1\n1 2\n1 0\n", false},
		{points, "3\n-1 2\n3 2\n0 2\n", false},
		{points, "2\n1 1\n1 1\n", false},
		{cases, "2\n1\n2\n", true},
		{cases, "3\n1\n2\n1\n", false},
	} {
		s, err := spec.Parse(c.spec)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := s.Read([]byte(c.input)); (err == nil) != c.isLegal {
			t.Errorf("%q: got %v, want legal = %v", c.input, err, c.isLegal)
		}
		for seed := range uint64(8) {
			if _, err := s.Generate(seed, spec.Size{}); err != nil {
				t.Error(err)
			}
		}
	}
}
