package spec

import (
	"strings"
	"testing"

	"cfabs/internal/spec/spectest"
)

func exampleSpecs() map[string]string { return spectest.Examples() }

func mustParse(t testing.TB, text string) *Spec {
	t.Helper()
	s, err := Parse(strings.ReplaceAll(text, ";", "\n"))
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return s
}

func mustGenerate(t testing.TB, s *Spec, seed uint64, shape Shape) *Input {
	t.Helper()
	input, err := s.Generate(seed, shape)
	if err != nil {
		t.Fatalf("Generate(%d, %+v): %v", seed, shape, err)
	}
	return input
}
