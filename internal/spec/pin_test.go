package spec_test

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/spec/spectest"
)

var update = flag.Bool("update", false, "rewrite the pinned inputs")

// abridged is an input on one line. Of a long one it keeps the length and both ends.
func abridged(text []byte) string {
	const kept = 40
	line := spectest.OneLine(text)
	if len(line) <= 2*kept {
		return line
	}
	return fmt.Sprintf("%s ... %s (%d bytes)", line[:kept], line[len(line)-kept:], len(line))
}

func writeInputs(t *testing.T, w io.Writer, s *spec.Spec) {
	for _, row := range []struct {
		name  string
		seeds uint64
		size  spec.Size
	}{
		{"tiny", 1, spec.Size{Length: 1, Value: 1, Cases: 1}},
		{"small", 2, spec.Size{Length: 4, Value: 3, Cases: 2}},
		{"medium", 1, spec.Size{Length: 30, Cases: 3}},
		{"large", uint64(spec.Styles), spec.Size{Cases: 1}},
		{"many", 1, spec.Size{}},
	} {
		for seed := range row.seeds {
			fmt.Fprintf(w, "%-6s %d  %s\n", row.name, seed, abridged(spectest.Generate(t, s, seed, row.size).Text()))
		}
	}
}

// writeShrinking records where shrinking ends, and how many tries it takes to get there.
func writeShrinking(t *testing.T, w io.Writer, s *spec.Spec) {
	for seed, fails := range []func(text []byte) bool{
		func([]byte) bool { return true },
		func(text []byte) bool { return len(text) > 24 && bytes.Contains(text, []byte("2")) },
	} {
		start, tries := spectest.Generate(t, s, uint64(seed), spec.Size{Length: 7, Cases: 3}), 0
		best := shrink.Minimize(t.Context(), start, 200, func(candidate shrink.Input) bool {
			tries++
			return fails(candidate.Text())
		})
		fmt.Fprintf(w, "shrunk %d  %s (%d tries)\n", seed, abridged(best.Text()), tries)
	}
}

// A seed keeps its meaning unless a change intends otherwise.
func TestSeedsKeepTheirInputs(t *testing.T) {
	const path = "testdata/examples.pins"
	var now strings.Builder
	examples := spectest.Examples()
	for _, name := range slices.Sorted(maps.Keys(examples)) {
		s := spectest.Parse(t, spectest.Smaller(examples[name]))
		fmt.Fprintf(&now, "# %s\n", name)
		writeInputs(t, &now, s)
		writeShrinking(t, &now, s)
	}
	if *update {
		if err := os.WriteFile(path, []byte(now.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	pinned, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(pinned), "\r\n", "\n"), now.String()); diff != "" {
		t.Errorf("%s differs (-pinned +now); if that is intended, run the test with -update:\n%s", path, diff)
	}
}
