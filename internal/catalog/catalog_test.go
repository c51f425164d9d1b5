package catalog

import (
	"testing"

	"cfabs/cache"
	"cfabs/problem"
)

func TestComparisonIsWorkedOutOnUse(t *testing.T) {
	for _, c := range []struct {
		statement    *problem.Statement
		cached, want problem.Mode
	}{
		{&problem.Statement{Output: "If several fit, print any."}, problem.Tokens, problem.MultipleAnswers},
		{&problem.Statement{Output: "Print the sum."}, problem.MultipleAnswers, problem.Tokens},
		{nil, problem.Interactive, problem.Interactive},
	} {
		problems := Catalog{Cache: cache.New(t.TempDir())}
		id := problem.ID{Contest: 9000, Index: "A"}
		stale := problem.Problem{ID: id, Statement: c.statement, Comparison: problem.Comparison{Mode: c.cached}}
		if _, err := problems.Cache.Store(stale); err != nil {
			t.Fatal(err)
		}
		used, err := problems.Problem(t.Context(), problem.Ref{ID: id})
		if err != nil || used.Comparison.Mode != c.want {
			t.Errorf("cached as %s, used as %s (%v), want %s", c.cached, used.Comparison, err, c.want)
		}
		fetched, err := problems.Fetch(t.Context(), Request{Targets: []string{"9000A"}})
		if err != nil || fetched[0].Comparison.Mode != c.want {
			t.Errorf("cached as %s, fetched as %v (%v), want %s", c.cached, fetched, err, c.want)
		}
	}
}
