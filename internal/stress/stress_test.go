package stress

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// seedPlan makes inputs that are just their seed.
func seedPlan(cases int) Plan {
	step := Step{Phase: "random", Shape: spec.Shape{Cases: cases}}
	step.Make = func(_ context.Context, _ *judge.Runner, seed uint64, shape spec.Shape) (shrink.Input, error) {
		return Opaque(strconv.AppendUint(nil, seed, 10), shape.Cases), nil
	}
	always := step
	always.Phase, always.Always = "always", true
	return Plan{Once: []Step{step, always}, Loop: []Step{step}}
}

// scripted rules on an input by its seed and by how often it has seen it.
type scripted struct {
	verdict func(seed uint64, seen int) (judge.Verdict, error)
	mu      sync.Mutex
	seen    map[uint64]int
}

func (s *scripted) Judge(_ context.Context, _ *judge.Runner, probe Probe) (Ruling, error) {
	seed, _ := strconv.ParseUint(string(probe.Input.Text()), 10, 64)
	s.mu.Lock()
	s.seen[seed]++
	seen := s.seen[seed]
	s.mu.Unlock()
	// Uneven pauses shuffle the order in which workers finish.
	time.Sleep(time.Duration(seed%5) * 100 * time.Microsecond)
	verdict, err := s.verdict(seed, seen)
	return Ruling{Result: judge.Result{Verdict: verdict}, Launches: 1}, err
}

func (s *scripted) Confirm(ctx context.Context, runner *judge.Runner, probe Probe, _ Ruling) (Ruling, error) {
	return s.Judge(ctx, runner, probe)
}

func runScript(t *testing.T, jobs int, budget Budget, verdict func(uint64, int) (judge.Verdict, error)) (Summary, error) {
	t.Helper()
	oracle := &scripted{verdict: verdict, seen: map[uint64]int{}}
	return Run(t.Context(), Config{Plan: seedPlan(10), Oracle: oracle, Seed: 7, Budget: budget, Jobs: jobs})
}

// from gives a verdict to the inputs at some indexes, and accepts the others.
func from(verdicts map[int]judge.Verdict) func(uint64, int) (judge.Verdict, error) {
	return func(seed uint64, _ int) (judge.Verdict, error) {
		for index, verdict := range verdicts {
			if InputSeed(7, index) == seed {
				return verdict, nil
			}
		}
		return judge.Accepted, nil
	}
}

func TestFirstFailureIsTheSameForAnyJobs(t *testing.T) {
	script := from(map[int]judge.Verdict{
		11: judge.Undecided, 12: judge.Undecided, 40: judge.WrongAnswer, 41: judge.RuntimeError, 43: judge.RuntimeError,
	})
	for _, jobs := range []int{1, 2, 16} {
		summary, err := runScript(t, jobs, Budget{Time: time.Hour}, script)
		if err != nil || summary.Failure.Verdict != judge.WrongAnswer || summary.Tallies[0].Cases != 390 {
			t.Errorf("%d jobs: %+v, %v", jobs, summary, err)
		}
		if got := string(summary.Doubt.Input.Text()); got != strconv.FormatUint(InputSeed(7, 11), 10) {
			t.Errorf("%d jobs: the first doubt is %s", jobs, got)
		}
	}
}

func TestCasesBudgetIsKeptExactly(t *testing.T) {
	for _, cases := range []int{3, 10, 255} {
		summary, err := runScript(t, 4, Budget{Cases: cases}, from(nil))
		if got := []int{summary.Tallies[0].Cases, summary.Tallies[1].Cases}; err != nil || !slices.Equal(got, []int{cases, 10}) {
			t.Errorf("a budget of %d ran %v, %v", cases, got, err)
		}
	}
}

func TestTimeOutThatPassesAloneIsNoFailure(t *testing.T) {
	summary, err := runScript(t, 4, Budget{Cases: 500}, func(seed uint64, seen int) (judge.Verdict, error) {
		if seed == InputSeed(7, 20) && seen == 1 {
			return judge.TimeLimit, nil
		}
		return judge.Accepted, nil
	})
	if err != nil || summary.Failure != nil || summary.Tallies[0].Cases != 500 {
		t.Errorf("got %+v, %v", summary, err)
	}
}

func TestErrorEndsTheRunAndIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	summary, err := runScript(t, 4, Budget{Time: time.Hour}, func(uint64, int) (judge.Verdict, error) { return judge.WrongAnswer, broken })
	if !errors.Is(err, broken) || summary.Failure != nil {
		t.Errorf("got %+v, %v", summary, err)
	}
}

// number is an input that shrinks by one at a time.
type number struct{ shrink.Input }

func numberOf(n uint64) number { return number{Opaque(strconv.AppendUint(nil, n, 10), 1)} }

func (n number) Weight() []uint64 {
	value, _ := strconv.ParseUint(string(n.Text()), 10, 64)
	return []uint64{value}
}

func (n number) Reduce(gate *shrink.Gate) { gate.Try(numberOf(max(n.Weight()[0], 1) - 1)) }

// timed takes a millisecond for each unit of its input, and spins for ever from a size on.
type timed struct {
	Oracle
	spinsFrom uint64
}

func (o timed) Judge(_ context.Context, _ *judge.Runner, probe Probe) (Ruling, error) {
	size := probe.Input.Weight()[0]
	if size >= o.spinsFrom || probe.Hurry > 0 && time.Duration(size)*time.Millisecond > probe.Hurry {
		return Ruling{Result: judge.Result{Verdict: judge.TimeLimit}}, nil
	}
	return Ruling{Result: judge.Result{Verdict: judge.Accepted}}, nil
}

func TestShrinkingATimeOut(t *testing.T) {
	for name, c := range map[string]struct {
		spinsFrom uint64
		pace      Pace
		want      string
		cutShort  bool
	}{
		"an endless loop shrinks":                       {7, Pace{}, "7", false},
		"what is slow only in a hurry is not put up":    {500, Pace{}, "500", false},
		"a slow program gets few tries on a tiny input": {7, Pace{Slow: true}, "420", true},
	} {
		found := Finding{Probe: Probe{Input: numberOf(500)}, Ruling: Ruling{Result: judge.Result{Verdict: judge.TimeLimit}}}
		if got := Shrink(t.Context(), timed{spinsFrom: c.spinsFrom}, nil, found, c.pace); string(got.Input.Text()) != c.want || got.CutShort != c.cutShort {
			t.Errorf("%s: got %s, cut short %v", name, got.Input.Text(), got.CutShort)
		}
	}
}
