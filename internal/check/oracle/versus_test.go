package oracle

import (
	"testing"

	"cfabs/internal/check/trial"
	"cfabs/judge"
	"cfabs/problem"
)

func TestTwoOutputsAreLikenedByTheProblemsComparison(t *testing.T) {
	reals := problem.Comparison{Mode: problem.Float, Tolerance: 1e-6}
	ended := func(output string) judge.Result { return judge.Result{Verdict: judge.Accepted, Output: []byte(output)} }
	crash := judge.Result{Verdict: judge.RuntimeError, Output: []byte("1")}
	for _, row := range []struct {
		comparison    problem.Comparison
		first, second judge.Result
		want          Likeness
	}{
		{problem.Comparison{Mode: problem.Tokens}, ended("1 2\n"), ended("1\n2"), Alike},
		{problem.Comparison{Mode: problem.Tokens}, ended("1 2"), ended("1 3"), AtOdds},
		{problem.Comparison{Mode: problem.Tokens}, crash, ended("1"), AtOdds},
		{problem.Comparison{Mode: problem.Tokens}, crash, crash, Alike},
		{problem.Comparison{Mode: problem.AnyCase}, ended("YES"), ended("yes"), Alike},
		{problem.Comparison{Mode: problem.MultipleAnswers}, ended("1 2"), ended("2 1"), Unlike},
		{reals, ended("0.4999991"), ended("0.5000009"), Alike},
		{reals, ended("0.5"), ended("0.50001"), AtOdds},
	} {
		s, q := Solution{Rules: judge.Rules{Comparison: row.comparison}}, Ask(trial.Probe{Input: trial.Opaque(nil, 1)})
		if got, _ := s.Liken(t.Context(), new(judge.Runner), q, row.first, row.second); got != row.want {
			t.Errorf("by %s, %q and %q give %d, want %d",
				row.comparison, row.first.Output, row.second.Output, got, row.want)
		}
	}
}
