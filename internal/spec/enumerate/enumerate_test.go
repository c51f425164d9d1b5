package enumerate_test

import (
	"context"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func TestCountsAreThoseOfCombinatorics(t *testing.T) {
	for _, test := range []struct {
		spec        string
		tiny        spec.Tiny
		count       int
		description string
	}{
		{"cases t 1..99;  n 1..1e5;  a[n] 1..1e9", spec.Tiny{Length: 5, Value: 4}, 1364, "n ≤ 5 and a_i ≤ 4"},
		{"n 1..1e5;p[n] permutation", spec.Tiny{Length: 5, Value: 1}, 1 + 2 + 6 + 24 + 120, "n ≤ 5"},
		{"n 1..1e5;tree n", spec.Tiny{Length: 5, Value: 1}, 1 + 1 + 3 + 16 + 125,
			"n ≤ 5 and the edges in sorted order"},
		{"n 3..3, m 0..9;graph n m directed", spec.Tiny{Length: 6, Value: 1}, 64, "the edges in sorted order"},
		{`n 2..99;s[n] "()" balanced`, spec.Tiny{Length: 8, Value: 1}, 1 + 2 + 5 + 14, "n ≤ 8"},
		{`s "a-z" length 1..99`, spec.Tiny{Length: 3, Value: 2}, 14, `len(s) ≤ 3 and s over "ab"`},
		{"a[3] 1..1e9 nonincreasing", spec.Tiny{Length: 1, Value: 4}, 20, "a_i ≤ 4"},
		{"repeat 2;  x 1..9 increasing", spec.Tiny{Length: 1, Value: 4}, 6, "x_i ≤ 4"},
		{"x -99..99, y -99..99;require x != y", spec.Tiny{Length: 1, Value: 2}, 6, "x, y from -1 to 1"},
		{"p 100..1e9 prime, x -99..-50", spec.Tiny{Length: 1, Value: 3}, 9, "p ≤ 107 and x from -52 to -50"},
		{"either;  x 1..2;or;  \"no\"", spec.Tiny{Length: 1, Value: 5}, 3, ""},
	} {
		got := spectest.Parse(t, test.spec).Enumerate(t.Context(), test.tiny, 10_000)
		if !got.Complete || got.Count != test.count || got.Description != test.description {
			t.Errorf("%s: %+v, want all %d with %s", test.spec, got.Survey, test.count, test.description)
		}
	}
}

func TestEachCaseComesOnceAndIsLegal(t *testing.T) {
	for name, text := range spectest.Examples() {
		s := spectest.Parse(t, text)
		e, seen := s.EnumerateMost(t.Context(), 200), map[string]bool{}
		for input, ok := e.Next(30); ok; input, ok = e.Next(30) {
			if _, err := s.Read(input.Text()); err != nil {
				t.Fatalf("%s: %v\n%s", name, err, input.Text())
			}
			if !input.Case(0).Valid() { // the spec asks for several cases
				seen[string(input.Text())] = true
				continue
			}
			for at := range input.Cases() {
				seen[string(input.Case(at).Text())] = true
			}
		}
		if len(seen) != e.Count {
			t.Errorf("%s: %d different cases of %+v", name, len(seen), e.Survey)
		}
	}
}

func TestWidestLimits(t *testing.T) {
	for text, want := range map[string]string{
		"n 1..1e5;a[n] 1..1e9": "n, a_i ≤ 5",
		"n 1..1e18":            "n ≤ 5000",
		"a 1..1e9, b 1..1e9":   "a, b ≤ 70",
		`n 1..99;s[n] "01"`:    "n ≤ 11",
		"x 1..20, y 1..20":     "",
	} {
		if got := spectest.Parse(t, text).EnumerateMost(t.Context(), 5000); !got.Complete || got.Description != want {
			t.Errorf("%s: %+v, want %q", text, got.Survey, want)
		}
	}
}

func TestAnUnfinishedEnumerationSaysSo(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for name, e := range map[string]*spec.Enumeration{
		"too many":  spectest.Parse(t, `s[64] "01"`).EnumerateMost(t.Context(), 100),
		"hopeless":  spectest.Parse(t, "a[40] 0..1;require sum(a) == 39").EnumerateMost(t.Context(), 100),
		"too long":  spectest.Parse(t, "repeat 1e18;  blank").EnumerateMost(t.Context(), 100),
		"cancelled": spectest.Parse(t, "n 1..3").EnumerateMost(stopped, 100),
	} {
		if e.Complete || e.Count > 100 {
			t.Errorf("%s: %+v", name, e.Survey)
		}
	}
}

func TestPackingKeepsToTheSums(t *testing.T) {
	s := spectest.Parse(t, "cases t 1..5;  n 1..9;sum n <= 12")
	e, got := s.EnumerateMost(t.Context(), 100), ""
	for input, ok := e.Next(100); ok; input, ok = e.Next(100) {
		got += spectest.OneLine(input.Text()) + " "
	}
	if want := "3;1;2;3; 2;4;5; 1;6; 1;7; 1;8; 1;9; "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkWidest(b *testing.B) {
	s := spectest.Parse(b, spectest.Examples()["array"])
	for b.Loop() {
		s.EnumerateMost(b.Context(), 100_000)
	}
}
