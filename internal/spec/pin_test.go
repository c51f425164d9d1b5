package spec_test

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"hash/fnv"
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

var update = flag.Bool("update", false, "rewrite the pinned hashes")

// comparePins holds lines of hashes against a file, so that a seed keeps its meaning unless a change intends otherwise.
func comparePins(t *testing.T, path string, lines []string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	pinned, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Fields(string(pinned)), strings.Fields(strings.Join(lines, " "))); diff != "" {
		t.Errorf("%s differs (-pinned +now); if that is intended, run the test with -update:\n%s", path, diff)
	}
}

func writeInputs(w io.Writer, s *spec.Spec, seeds uint64, sizes ...spec.Size) {
	for _, size := range sizes {
		for seed := range seeds {
			size.Style = spec.StyleOf(seed)
			if input, err := s.Generate(seed, size); err != nil {
				fmt.Fprintln(w, err)
			} else {
				fmt.Fprintf(w, "%s\n", input.Text())
			}
		}
	}
}

// writeShrinking records every candidate, and so also where shrinking ends.
func writeShrinking(w io.Writer, s *spec.Spec, tries int) {
	for seed, fails := range []func(text []byte) bool{
		func([]byte) bool { return true },
		func(text []byte) bool { return crc32.ChecksumIEEE(text)%5 == 0 },
		func(text []byte) bool { return len(text) > 24 && strings.Contains(string(text), "2") },
	} {
		start, err := s.Generate(uint64(seed), spec.Size{Length: 7, Cases: 3})
		if err != nil {
			continue
		}
		best := shrink.Minimize(context.Background(), start, tries, func(candidate shrink.Input) bool {
			fmt.Fprintf(w, "%s\n", candidate.Text())
			return fails(candidate.Text())
		})
		fmt.Fprintf(w, "%s\n", best.Text())
	}
}

func TestSeedsKeepTheirInputs(t *testing.T) {
	var lines []string
	examples := spectest.Examples()
	for _, name := range slices.Sorted(maps.Keys(examples)) {
		s, err := spec.Parse(spectest.Smaller(examples[name]))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		small, large, shrunk := fnv.New32a(), fnv.New32a(), fnv.New32a()
		writeInputs(small, s, 12,
			spec.Size{Length: 1, Value: 1, Cases: 1}, spec.Size{Length: 4, Value: 3, Cases: 20},
			spec.Size{Length: 30, Cases: 3})
		writeInputs(large, s, 16, spec.Size{Cases: 1}, spec.Size{})
		writeShrinking(shrunk, s, 200)
		lines = append(lines, fmt.Sprintf("%-22s small:%08x large:%08x shrunk:%08x",
			name, small.Sum32(), large.Sum32(), shrunk.Sum32()))
	}
	comparePins(t, "testdata/examples.pins", lines)
}
