package oracle

import (
	"bytes"
	"context"
	"os"
	"testing"
	"time"

	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/spec"
	"cfabs/judge"
)

// slowChecker is a machine whose checker never finishes.
type slowChecker struct {
	fake.Machine
	waited *time.Duration
}

func (m slowChecker) Assess(_ context.Context, _ judge.Result, r judge.Rules, _ judge.Test) (judge.Result, error) {
	*m.waited += r.CheckerTime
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
		s.Rules.Checker, s.SlowChecker = new(fake.Command("checker")), new(SlowChecker)
		machine := slowChecker{fake.Machine{"a": always(fake.Prints("3"))}, new(time.Duration)}
		got, err := s.Judge(t.Context(), machine, judge.Test{Input: c.input, Answer: []byte(c.answer), HasAnswer: true})
		if got.Verdict != c.want || (err != nil) != (c.want == "") || got.Verified {
			t.Errorf("%s: got %q, verified %v, error %v; want %q", name, got.Verdict, got.Verified, err, c.want)
		}
	}
}

func TestASlowCheckerLeavesItsSizesUnverifiedAndCostsLittle(t *testing.T) {
	s, machine := testSolution(), slowChecker{waited: new(time.Duration)}
	s.Rules.Checker, s.SlowChecker = new(fake.Command("checker")), new(SlowChecker)
	run := judge.Result{Verdict: judge.Accepted, Output: []byte("3")}
	for length := int64(100); length < 200_000; length *= 2 {
		probe := trial.Probe{Input: trial.Opaque(bytes.Repeat([]byte("1 "), int(length)), 1)}
		probe.Size = spec.Size{Length: length}
		got, err := s.Assess(t.Context(), machine, Ask(probe), run, Answer{Answered, []byte("4"), "ref"})
		if err != nil || got.Verdict != judge.Accepted || got.Verified {
			t.Fatalf("length %d: got %q, verified %v, error %v", length, got.Verdict, got.Verified, err)
		}
	}
	if *machine.waited > 5*time.Second || !s.SlowChecker.Load() {
		t.Errorf("the checker was given %v in all", *machine.waited)
	}
}
