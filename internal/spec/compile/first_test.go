package compile_test

import (
	"bytes"
	"testing"

	"cfabs/internal/spec"
)

func TestFirstLetters(t *testing.T) {
	s, err := spec.Parse("k 0..3, n 1..40\ns[n] \"a-z\" first k\nrequire s[i] != s[i+1]\n")
	if err != nil {
		t.Fatal(err)
	}
	for input, legal := range map[string]bool{"2 3\naba\n": true, "2 3\nabc\n": false, "0 1\na\n": false} {
		if _, err := s.Read([]byte(input)); (err == nil) != legal {
			t.Errorf("%q: legal is %v, got %v", input, legal, err)
		}
	}
	for seed := range uint64(40) {
		input, err := s.Generate(seed, spec.Size{Length: int64(seed), Cases: 1})
		if err != nil {
			t.Fatal(err)
		}
		if text := input.Text(); bytes.ContainsFunc(text, func(r rune) bool { return r > 'c' }) {
			t.Errorf("seed %d: %s", seed, text)
		}
	}
}
