package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cfabs/fetch"
	"cfabs/internal/corpus"
	"cfabs/internal/infer"
	"cfabs/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite testdata/pin.txt")

const (
	pinPath = "testdata/pin.txt"
	// contestsPerLine keeps the file small, and still says where to look for a change.
	contestsPerLine = 20
)

// TestPin notices any change in what is read from a real statement. After one that is
// meant, run it with -update.
func TestPin(t *testing.T) {
	statements, err := corpus.ReadAll(testenv.Corpus(t))
	if err != nil {
		t.Fatal(err)
	}
	var buckets []string
	for _, s := range statements {
		problems, err := fetch.ParsePage(strings.NewReader(s.HTML))
		if err != nil {
			t.Fatalf("%s: %v", s.ID, err)
		}
		at := s.Contest / contestsPerLine
		for len(buckets) <= at {
			buckets = append(buckets, "")
		}
		got, comparison := infer.Infer(problems[0]), problems[0].Comparison
		buckets[at] += fmt.Sprintf("%s %s %q %q %v\n", s.ID, got.Status, got.Text, got.Ignored, comparison)
	}
	var pin strings.Builder
	for at, bucket := range buckets {
		if bucket != "" {
			sum := sha256.Sum256([]byte(bucket))
			fmt.Fprintf(&pin, "%d-%d %x\n", at*contestsPerLine, (at+1)*contestsPerLine-1, sum[:6])
		}
	}
	if *update {
		if err := os.WriteFile(pinPath, []byte(pin.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(pinPath)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r", ""), pin.String()); diff != "" {
		t.Errorf("hashes by range of contests (-want +got):\n%s", diff)
	}
}
