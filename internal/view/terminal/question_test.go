package terminal

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cfabs/internal/result"
)

func TestQuestionsShowValuesGridsAndTrees(t *testing.T) {
	vertex := func(number int64, children ...result.Tree) result.Tree {
		return result.Tree{Vertex: number, Children: children}
	}
	values := func(pairs ...string) (all []result.Value) {
		for i := 0; i < len(pairs); i += 2 {
			all = append(all, result.Value{Name: pairs[i], Text: pairs[i+1]})
		}
		return all
	}
	r := &result.Review{Report: &result.Report{}, Questions: []result.Question{
		{Values: values("n", "2", "a", "-3 -1"), Output: []byte("0\n")},
		{Values: values("a", "1 -20\n300 4", "s", ".#\n#."), Output: []byte("\x1b[2J\n")},
		{
			Values: values("p", "1 1 1 2 2 4"), Output: []byte("3\n"),
			Earlier: &result.Mark{Output: "2\n", Right: true},
			Tree:    new(vertex(1, vertex(2, vertex(5), vertex(6)), vertex(3), vertex(4, vertex(7)))),
		},
		{Input: []byte("1\n+ 4\n")},
	}}
	const want = `1 of 4   n = 2   a = -3 -1        your output: 0
2 of 4
  a           1 -20
            300   4
  s         .#
            #.
  output    \x1b[2J
3 of 4
  p         1 1 1 2 2 4
  tree      1 ─┬─ 2 ─┬─ 5
               │     └─ 6
               ├─ 3
               └─ 4 ─── 7
  output    3
  before    2   (you called that right)
4 of 4
  input     1
            + 4
  output    (empty)
`
	var out strings.Builder
	NewPrinter(&out, &out, Never).Questions(r)
	got, _, _ := strings.Cut(out.String(), "To answer")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
