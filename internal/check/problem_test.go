package check

import (
	"path/filepath"
	"sync/atomic"
	"testing"

	"cfabs/cache"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/internal/round/catalog"
	"cfabs/judge"
	"cfabs/problem"
)

func TestASecondSourceGetsTheAnswersThatTheFirstPaidFor(t *testing.T) {
	root := t.TempDir()
	var asked atomic.Int64
	machine := fake.Machine{
		"a": fake.Sum, "b": fake.SumUnless(holds(11), fake.Prints("0")), "c": fake.Sum,
		"ref": func(input string) judge.Result {
			asked.Add(1)
			return fake.Sum(input)
		},
	}
	store := cache.New(filepath.Join(root, "cache"))
	if _, err := store.Store(fake.Sums()); err != nil {
		t.Fatal(err)
	}
	options := searching(Helpers{References: []string{"ref"}})
	options.Problem, options.Source = &problem.Ref{ID: fake.Sums().ID}, filepath.Join(root, "a")
	p, err := Open(t.Context(), options, Tools{
		Catalog: &catalog.Catalog{Cache: store}, Builder: machine, View: func(result.Event) {},
		NewRunner: func() trial.Runner { return machine },
	})
	if err != nil {
		t.Fatal(err)
	}
	judgeAs := func(name string, want judge.Verdict) (questions int64) {
		before := asked.Load()
		report, _, err := p.Judge(t.Context(), machine, Source{Path: filepath.Join(root, name)})
		if err != nil || report.Verdict() != want {
			t.Fatalf("%s: got %+v, %v", name, report, err)
		}
		return asked.Load() - before
	}
	if first, second := judgeAs("a", judge.Accepted), judgeAs("c", judge.Accepted); second > first/4 {
		t.Errorf("the reference ran %d times for the first source, and %d for the second", first, second)
	}
	judgeAs("b", judge.WrongAnswer)
}
