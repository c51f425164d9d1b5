package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/infer/comparison"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/infer/outputspec"
	"cfabs/internal/statement"
	"cfabs/problem"
)

var update = flag.Bool("update", false, "rewrite the last part of each file in testdata")

// TestPins shows all that is read from a whole statement. Each file has the sections, with formulas between
// single dollars, a sample, and at last the pin. After a change that is meant, run it with -update.
func TestPins(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pins: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			parts := map[string]string{}
			for _, file := range archive.Files {
				parts[file.Name] = strings.NewReplacer("$", statement.MathMark, "\r", "").Replace(string(file.Data))
			}
			got := pinOf(problem.Problem{
				Statement: &problem.Statement{
					Story: parts["story"], Input: parts["input"], Output: parts["output"], Note: parts["note"],
					Interaction: parts["interaction"],
				},
				Samples: []problem.Sample{{Input: parts["sample"], Output: parts["answer"]}},
			})
			if *update {
				archive.Files[len(archive.Files)-1].Data = []byte(got)
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(parts["pin"], got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func pinOf(p problem.Problem) string {
	var pin strings.Builder
	p.Comparison, p.Evidence = comparison.Compare(*p.Statement, p.Samples)
	fmt.Fprintf(&pin, "# comparison: %s %q\n", p.Comparison, p.Evidence)
	input := inputspec.Infer(p)
	if input.Hidden != nil {
		input = *input.Hidden
	}
	fmt.Fprintf(&pin, "# input: %s\n%s", input.Status, input.Text)
	for _, sentence := range input.Ignored {
		fmt.Fprintf(&pin, "# ignored: %s\n", sentence)
	}
	for _, guess := range input.Narrowed {
		fmt.Fprintf(&pin, "# narrowed: %s\n", guess)
	}
	output := outputspec.Spec(p, input)
	fmt.Fprintf(&pin, "# output: %s\n%s", strings.TrimSpace(string(output.Status)+" "+output.Doubt), output.Text)
	return pin.String()
}
