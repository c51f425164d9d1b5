package spec_test

import (
	"strings"
	"testing"

	"cfabs/internal/spec/spectest"
)

func TestTurnedKeepsEachGraphAndWhatRefersToItsEdges(t *testing.T) {
	for _, c := range []struct{ spec, input, want string }{
		{"cases t 1..9;  n 1..9;  tree n, w 1..9", "3;3;1 2 7;1 3 8;1;2;2 1 5", "3;3;3 1 8;2 1 7;1;2;1 2 5"},
		{"n 1..9;tree n ordered", "3;1 2;1 3", "3;1 3;1 2"},
		{"n 2..9, m 1..9;graph n m directed", "3 2;1 2;1 3", ""},
		{"n 2..9, m 1..9;graph n m;e 1..m", "3 2;1 2;1 3;1", ""},
		{"n 2..9;tree n;w[n-1] 1..9", "3;1 2;1 3;4 5", ""},
		{"n 2..9;tree n;tree n", "2;1 2;1 2", ""},
	} {
		s, lines := spectest.Parse(t, c.spec), strings.NewReplacer(";", "\n")
		got := string(s.Turned([]byte(lines.Replace(c.input + ";"))))
		if s.HasEdges() != (c.want != "") || c.want != "" && got != lines.Replace(c.want+";") {
			t.Errorf("%s: has edges: %v, and gives %q", c.spec, s.HasEdges(), got)
		}
	}
}
