package search

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/dev/fake"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// seedPlan makes inputs that are just their seed.
func seedPlan(cases int) Plan {
	step := Step{Phase: "random", Traits: trial.Traits{Size: spec.Size{Cases: cases}}}
	step.Make = func(_ context.Context, _ trial.Runner, seed uint64, shape spec.Size) (shrink.Input, error) {
		return trial.Opaque(strconv.AppendUint(nil, seed, 10), shape.Cases), nil
	}
	always := step
	always.Phase, always.Free = "always", true
	return Plan{StageOf(budget.Ladder, List(step, always)), StageOf(budget.Loop, Cycle(step))}
}

// scripted rules on an input by its seed and by how often it has seen it.
type scripted struct {
	verdict func(seed uint64, seen int) (judge.Verdict, error)
	mu      sync.Mutex
	seen    map[uint64]int
}

func (s *scripted) Judge(_ context.Context, _ trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	seed, _ := strconv.ParseUint(string(probe.Input.Text()), 10, 64)
	s.mu.Lock()
	s.seen[seed]++
	seen := s.seen[seed]
	s.mu.Unlock()
	// Uneven pauses shuffle the order in which workers finish.
	time.Sleep(time.Duration(seed%5) * 100 * time.Microsecond)
	verdict, err := s.verdict(seed, seen)
	return trial.Ruling{Result: judge.Result{Verdict: verdict}, Launches: 1}, err
}

func (s *scripted) Confirm(
	ctx context.Context, runner trial.Runner, probe trial.Probe, _ trial.Ruling,
) (trial.Ruling, error) {
	return s.Judge(ctx, runner, probe)
}

func runScript(
	t *testing.T, jobs int, allowed budget.Budget, verdict func(uint64, int) (judge.Verdict, error),
) (Summary, error) {
	t.Helper()
	oracle := &scripted{verdict: verdict, seen: map[uint64]int{}}
	return Run(t.Context(), Config{
		Plan: seedPlan(10), Oracle: oracle, NewRunner: noRunner, Seed: 7, Budget: allowed, Jobs: jobs,
	})
}

// seedAt is the seed of an input of seedPlan's second stage, by its place in the whole sequence.
func seedAt(index int) uint64 { return InputSeed(7, seedsEach+index-2) }

// from gives a verdict to the inputs at some indexes, and accepts the others.
func from(verdicts map[int]judge.Verdict) func(uint64, int) (judge.Verdict, error) {
	return func(seed uint64, _ int) (judge.Verdict, error) {
		for index, verdict := range verdicts {
			if seedAt(index) == seed {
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
		summary, err := runScript(t, jobs, budget.Budget{Time: time.Hour}, script)
		if err != nil || summary.Failure.Verdict != judge.WrongAnswer || summary.Tallies[0].Cases != 390 {
			t.Errorf("%d jobs: %+v, %v", jobs, summary, err)
		}
		if got := string(summary.Doubts[0].Input.Text()); got != strconv.FormatUint(seedAt(11), 10) {
			t.Errorf("%d jobs: the first doubt is %s", jobs, got)
		}
	}
}

func TestCasesBudgetIsKeptExactly(t *testing.T) {
	for _, cases := range []int{3, 10, 255} {
		summary, err := runScript(t, 4, budget.Budget{Cases: cases}, from(nil))
		got := []int{summary.Tallies[0].Cases, summary.Tallies[1].Cases}
		if err != nil || !slices.Equal(got, []int{cases, 10}) {
			t.Errorf("a budget of %d ran %v, %v", cases, got, err)
		}
	}
}

func TestTimeOutThatPassesAloneIsNoFailure(t *testing.T) {
	summary, err := runScript(t, 4, budget.Budget{Cases: 500}, func(seed uint64, seen int) (judge.Verdict, error) {
		if seed == seedAt(20) && seen == 1 {
			return judge.TimeLimit, nil
		}
		return judge.Accepted, nil
	})
	if err != nil || summary.Failure != nil || summary.Tallies[0].Cases != 500 {
		t.Errorf("got %+v, %v", summary, err)
	}
}

func TestWhatPassedBehindAFalseAlarmDoesNotRunAgain(t *testing.T) {
	as := func(verdict judge.Verdict) (a attempt) {
		a.Verdict = verdict
		return a
	}
	counted := 0
	config := Config{Plan: seedPlan(1), Budget: budget.Budget{Time: time.Hour}}
	q := newQueue(newSchedule(config, &Summary{}), func(attempt) { counted++ })
	slots := []*slot{q.take(), q.take(), q.take(), q.take(), q.take()}
	q.finish(slots[1], as(judge.Accepted))
	q.finish(slots[2], attempt{err: context.Canceled})
	q.finish(slots[3], as(judge.Accepted))
	q.finish(slots[4], as(judge.TimeLimit))
	q.finish(slots[0], as(judge.TimeLimit))
	q.resume(as(judge.Accepted))
	if again := []*slot{q.take(), q.take()}; counted != 2 || again[0] != slots[2] || again[1] != slots[4] {
		t.Errorf("%d counted, and then came %v of %v", counted, again, slots)
	}
}

func TestErrorEndsTheRunAndIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	summary, err := runScript(t, 4, budget.Budget{Time: time.Hour}, func(uint64, int) (judge.Verdict, error) {
		return judge.WrongAnswer, broken
	})
	if !errors.Is(err, broken) || summary.Failure != nil {
		t.Errorf("got %+v, %v", summary, err)
	}
}

func noRunner() trial.Runner { return fake.Machine{} }

// learner makes each input from all the results that it has been told of.
type learner struct {
	digest uint64
	// told has, for each step, how many results had come before it.
	told     []int
	observed int
}

func (l *learner) Next() (Step, bool) {
	digest := l.digest
	l.told = append(l.told, l.observed)
	step := Step{Phase: "learned", Traits: trial.Traits{Size: spec.Size{Cases: 1}}, Learn: true}
	step.Make = func(_ context.Context, _ trial.Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
		return trial.Opaque(strconv.AppendUint(nil, seed+digest, 10), 1), nil
	}
	return step, true
}

func (l *learner) Observe(found trial.Finding) {
	value, _ := strconv.ParseUint(string(found.Input.Text()), 10, 64)
	l.digest, l.observed = (31*l.digest+value)%1_000_003, l.observed+1
}

func TestAStrategyLearnsTheSameForAnyJobs(t *testing.T) {
	var digests []uint64
	for _, jobs := range []int{1, 3, 64} {
		strategy, plan := &learner{}, seedPlan(1)
		plan[1].Strategies = append(plan[1].Strategies, strategy)
		// A time-out that passes alone makes the steps after it run again.
		oracle := &scripted{seen: map[uint64]int{}, verdict: func(seed uint64, seen int) (judge.Verdict, error) {
			if seed%17 == 0 && seen == 1 {
				return judge.TimeLimit, nil
			}
			return judge.Accepted, nil
		}}
		config := Config{
			Plan: plan, Oracle: oracle, NewRunner: noRunner, Seed: 7, Budget: budget.Budget{Cases: 301}, Jobs: jobs,
		}
		if summary, err := Run(t.Context(), config); err != nil || summary.Tallies[2].Cases != 150 {
			t.Fatalf("%d jobs: %+v, %v", jobs, summary, err)
		}
		for step, told := range strategy.told {
			if want := max(step/Batch-1, 0) * Batch; told != want {
				t.Fatalf("%d jobs: step %d came after %d results, want %d", jobs, step, told, want)
			}
		}
		digests = append(digests, strategy.digest)
	}
	if len(slices.Compact(digests)) != 1 {
		t.Errorf("the strategy saw different results: %v", digests)
	}
}

func TestASlowStrategyMissesItsTurnsOnlyOnTheClock(t *testing.T) {
	for allowed, want := range map[budget.Budget]int{{Time: time.Hour}: 0, {Cases: 100}: 5} {
		slow, quick := Step{Phase: "slow"}, Step{Phase: "quick"}
		s := newSchedule(Config{Budget: allowed, Plan: Plan{StageOf(budget.Loop, Cycle(slow), Cycle(quick))}},
			&Summary{})
		first, _ := s.next(true)
		first.from.work = time.Second
		turns := 0
		for range 10 {
			if next, _ := s.next(true); next.Phase == "slow" {
				turns++
			}
		}
		if turns != want {
			t.Errorf("with %+v the slow one had %d turns", allowed, turns)
		}
	}
}

// working is a machine whose every input takes some CPU time, and some time on the clock.
type working struct {
	fake.Machine
	spent *time.Duration
}

func (w working) Spent() time.Duration { return *w.spent }

type costly struct {
	trial.Oracle
	cpu, wall time.Duration
	verifies  bool
}

func (c costly) Judge(_ context.Context, runner trial.Runner, _ trial.Probe) (trial.Ruling, error) {
	time.Sleep(c.wall)
	*runner.(working).spent += c.cpu
	return trial.Ruling{Result: judge.Result{Verdict: judge.Accepted}, Launches: 1, Verified: c.verifies}, nil
}

func runCostly(t *testing.T, oracle costly, verifies bool) (summary Summary) {
	synctest.Test(t, func(t *testing.T) {
		summary, _ = Run(t.Context(), Config{
			Plan: seedPlan(1), Oracle: oracle, Verifies: verifies,
			NewRunner: func() trial.Runner { return working{spent: new(time.Duration)} },
		})
	})
	return summary
}

func TestABusyMachineGivesTheSameWorkOrAGap(t *testing.T) {
	const cpu = 5 * time.Millisecond
	idle := runCostly(t, costly{cpu: cpu, wall: cpu}, false)
	busy := runCostly(t, costly{cpu: cpu, wall: 4 * cpu}, false)
	if idle.Capped || busy.Capped || idle.Total() != busy.Total() || idle.Total().Launches < 30 {
		t.Errorf("idle %+v, busy %+v", idle, busy)
	}
	if stuck := runCostly(t, costly{cpu: cpu, wall: 2 * time.Second}, false); !stuck.Capped {
		t.Errorf("no gap after %+v", stuck)
	}
}

func TestTheSearchGoesOnForAnswersUntilItsCap(t *testing.T) {
	for _, answers := range []bool{true, false} {
		got := runCostly(t, costly{cpu: time.Second, wall: time.Millisecond, verifies: answers}, true)
		if got.Capped == answers || got.LacksAnswers() == answers {
			t.Errorf("with answers %v: %+v", answers, got)
		}
	}
}

func TestRepeatedCasesCountOnce(t *testing.T) {
	step := Step{Traits: trial.Traits{Size: spec.Size{Cases: 1}}}
	step.Make = func(_ context.Context, _ trial.Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
		return trial.Opaque(strconv.AppendUint(nil, seed%3, 10), 1), nil
	}
	got, err := Run(t.Context(), Config{
		Plan: Plan{StageOf(budget.Loop, Cycle(step))}, Oracle: costly{verifies: true}, Verifies: true,
		NewRunner: func() trial.Runner { return working{spent: new(time.Duration)} }, Budget: budget.Budget{Cases: 25},
	})
	if err != nil || got.Different() != 3 || got.Total().Verified != 25 {
		t.Errorf("got %+v, %v", got, err)
	}
}
