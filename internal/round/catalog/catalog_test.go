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

func TestAKeptComparisonFollowsTheStatement(t *testing.T) {
	problems := Catalog{Cache: cache.New(t.TempDir()), Program: "one build"}
	id := problem.ID{Contest: 9000, Index: "A"}
	for _, c := range []struct{ output, want string }{
		{"If several fit, print any.", "multiple-answers"},
		{"Print it with an absolute error of at most 1e-6.", "float:1e-06"},
		{"If several fit, print any.", "multiple-answers"},
	} {
		stored := problem.Problem{ID: id, Statement: &problem.Statement{Output: c.output}}
		if _, err := problems.Cache.Store(stored); err != nil {
			t.Fatal(err)
		}
		used, err := problems.Problem(t.Context(), problem.Ref{ID: id})
		if err != nil || used.Comparison.String() != c.want || used.Evidence == "" {
			t.Errorf("%q is used as %s for %q (%v), want %s", c.output, used.Comparison, used.Evidence, err, c.want)
		}
	}
}
