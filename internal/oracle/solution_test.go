package oracle

import (
	"bytes"
	"context"
	"os"
	"sync/atomic"
	"testing"

	"cfabs/internal/fake"
	"cfabs/judge"
)

// slowChecker is a machine whose checker never finishes.
type slowChecker struct{ fake.Machine }

func (slowChecker) Assess(context.Context, judge.Result, judge.Rules, judge.Test) (judge.Result, error) {
	return judge.Result{}, os.ErrDeadlineExceeded
}

func TestACheckerThatIsTooSlowForAStoredTest(t *testing.T) {
	large := bytes.Repeat([]byte("1 "), 100_000)
	for name, c := range map[string]struct {
		input  []byte
		answer string
		want   judge.Verdict // none, with an error
	}{
		"the same output":  {large, "3", judge.Accepted},
		"another output":   {large, "4", judge.Undecided},
		"on a short input": {[]byte("1"), "3", ""},
	} {
		s := testSolution()
		s.Rules.Checker, s.SlowChecker = new(fake.Command("checker")), new(atomic.Bool)
		machine := slowChecker{fake.Machine{"a": always(fake.Prints("3"))}}
		got, err := s.Judge(t.Context(), machine, judge.Test{Input: c.input, Answer: []byte(c.answer), HasAnswer: true})
		if got.Verdict != c.want || (err != nil) != (c.want == "") || got.Verified {
			t.Errorf("%s: got %q, verified %v, error %v; want %q", name, got.Verdict, got.Verified, err, c.want)
		}
	}
}
