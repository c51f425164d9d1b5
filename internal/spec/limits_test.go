package spec_test

import (
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

// A condition that only luck meets leaves the largest inputs tiny.
func TestTiedValuesComeAtFullSize(t *testing.T) {
	for text, size := range map[string]int64{
		"n 2..14;a[2^n-1] 1..2^14-1 distinct;require a[i] < a[i/2]":                   14,
		"n 1..1e4;repeat n;  l 1..1e9-1 increasing, r l+1..1e9;require r[i] < l[i+1]": 1e4,
		"n 1..1e4;repeat n;  l 1..1e9 sorted, r l..1e9;require r[i-1] <= l[i]":        1e4,
		"n 1..1e4;p[n] 0..n rooted;require p[1] == 0":                                 1e4,
		"n 1..1e4;a[n] -1..n;require a[i] == -1 or i <= a[i]":                         1e4,
		"n 1..1e4;graph n 2e4 directed acyclic rooted":                                1e4,
		"n 1..1e4;tree n binary":                                                      1e4,
	} {
		s := spectest.Parse(t, text)
		for style := range spec.Style(spec.Styles) {
			in, err := s.Generate(uint64(style), spec.Size{Style: style})
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if n := in.Model().Columns[0].Values[0]; n < size*9/10 {
				t.Errorf("%s has n = %d in style %d", text, n, style)
			}
		}
	}
}
