package inputspec

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cfabs/internal/spec"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// example is a statement written for a test. Formulas take one $, and | separates the
// lines of the sample and of the spec.
type example struct {
	name                 string
	story, input, output string
	sample               string
	// want is the spec. ignored is a part of a sentence that must be reported; without one the spec must be exact.
	want, ignored string
}

func toLines(text string) string { return strings.ReplaceAll(text, "|", "\n") + "\n" }

func (e example) problem() problem.Problem {
	marked := func(text string) string { return strings.ReplaceAll(text, "$", statement.MathMark) }
	return problem.Problem{
		Statement: &problem.Statement{Story: marked(e.story), Input: marked(e.input), Output: marked(e.output)},
		Samples:   []problem.Sample{{Input: toLines(e.sample)}},
	}
}

func runExamples(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			got := Infer(e.problem())
			switch reported := strings.Join(got.Ignored, "\n"); {
			case got.FromSamples || got.Status == None:
				t.Fatalf("the wording gave no shape: %s", reported)
			case e.ignored == "" && got.Status != Exact:
				t.Errorf("not exact: %s", reported)
			case e.ignored != "" && (got.Status != Partial || !strings.Contains(reported, e.ignored)):
				t.Errorf("got %s with %q, want partial with %q", got.Status, reported, e.ignored)
			}
			if diff := cmp.Diff(toLines(e.want), got.Text); e.want != "" && diff != "" {
				t.Errorf("spec (-want +got):\n%s", diff)
			}
			if _, err := got.Spec.Generate(7, spec.Size{Length: 6, Cases: 2}); err != nil {
				t.Error(err)
			}
		})
	}
}

// Openings that many examples share.
const (
	cases  = `The first line contains $t$ ($1 \le t \le 9$) — the number of test cases. `
	size   = `The first line contains an integer $n$ ($1 \le n \le 50$). `
	array  = size + `The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$). `
	labels = size + `The second line contains $n$ integers $p_1, \ldots, p_n$ ($1 \le p_i \le n$). `
	binStr = size + `The second line contains a binary string $s$ of length $n$. `
	pair   = `The only line contains two integers $x$ and $y$ ($1 \le x, y \le 99$). `
	points = size + `Each of the next $n$ lines contains two integers $x_i$ and $y_i$ ($0 \le x_i, y_i \le 99$). `
	edges  = `The first line contains integers $n$ and $m$ ($2 \le n \le 50$, $1 \le m \le 99$). ` +
		`Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$) — an edge. `
	branches = size + `Each of the next $n-1$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). `
)
