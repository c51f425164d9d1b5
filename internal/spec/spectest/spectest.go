// Package spectest holds what the tests of the spec packages share.
package spectest

import (
	_ "embed"
	"strings"
	"testing"

	"cfabs/internal/spec"
)

//go:embed examples.txt
var examples string

// Examples returns specs by name. They have every construct, and the requires that are hard to meet by chance.
func Examples() map[string]string {
	specs := map[string]string{}
	for block := range strings.SplitSeq(strings.ReplaceAll(examples, "\r\n", "\n"), "\n\n") {
		name, text, _ := strings.Cut(block, "\n")
		specs[strings.TrimPrefix(name, "# ")] = text
	}
	return specs
}

// Smaller lowers an example's limits, which keeps its largest inputs quick.
func Smaller(text string) string {
	return strings.NewReplacer("2e5", "600", "1e5", "500", "1e4", "50", "10^4", "50", "0..17", "0..9",
		"..1000", "..999", "..200", "..30", "..300", "..30", "..100", "..20").Replace(text)
}

// Parse reads a spec in which a semicolon stands for a line break.
func Parse(t testing.TB, text string) *spec.Spec {
	t.Helper()
	s, err := spec.Parse(strings.ReplaceAll(text, ";", "\n"))
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return s
}

// Generate makes an input, in the style that the seed has in turn.
func Generate(t testing.TB, s *spec.Spec, seed uint64, size spec.Size) *spec.Input {
	t.Helper()
	size.Style = spec.StyleOf(seed)
	input, err := s.Generate(seed, size)
	if err != nil {
		t.Fatalf("Generate(%d, %+v): %v", seed, size, err)
	}
	return input
}

// OneLine is a text with a semicolon for each line break.
func OneLine(text []byte) string { return strings.ReplaceAll(string(text), "\n", ";") }
