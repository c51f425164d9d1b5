package stress

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"cfabs/internal/fake"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// seedPlan makes inputs that are just their seed.
func seedPlan(cases int) Plan {
	step := Step{Phase: "random", Traits: Traits{Size: spec.Size{Cases: cases}}}
	step.Make = func(_ context.Context, _ Runner, seed uint64, shape spec.Size) (shrink.Input, error) {
		return Opaque(strconv.AppendUint(nil, seed, 10), shape.Cases), nil
	}
	always := step
	always.Phase, always.Always = "always", true
	return Plan{{Strategies: []Strategy{List(step, always)}, Time: time.Hour}, {Strategies: []Strategy{Cycle(step)}}}
}

// scripted rules on an input by its seed and by how often it has seen it.
type scripted struct {
	verdict func(seed uint64, seen int) (judge.Verdict, error)
	mu      sync.Mutex
	seen    map[uint64]int
}

func (s *scripted) Judge(_ context.Context, _ Runner, probe Probe) (Ruling, error) {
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

func (s *scripted) Confirm(ctx context.Context, runner Runner, probe Probe, _ Ruling) (Ruling, error) {
	return s.Judge(ctx, runner, probe)
}

func runScript(
	t *testing.T, jobs int, budget Budget, verdict func(uint64, int) (judge.Verdict, error),
) (Summary, error) {
	t.Helper()
	oracle := &scripted{verdict: verdict, seen: map[uint64]int{}}
	return Run(t.Context(), Config{
		Plan: seedPlan(10), Oracle: oracle, NewRunner: noRunner, Seed: 7, Budget: budget, Jobs: jobs,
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
		summary, err := runScript(t, jobs, Budget{Time: time.Hour}, script)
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
		summary, err := runScript(t, 4, Budget{Cases: cases}, from(nil))
		got := []int{summary.Tallies[0].Cases, summary.Tallies[1].Cases}
		if err != nil || !slices.Equal(got, []int{cases, 10}) {
			t.Errorf("a budget of %d ran %v, %v", cases, got, err)
		}
	}
}

func TestTimeOutThatPassesAloneIsNoFailure(t *testing.T) {
	summary, err := runScript(t, 4, Budget{Cases: 500}, func(seed uint64, seen int) (judge.Verdict, error) {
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
	q := newQueue(newSchedule(Config{Plan: seedPlan(1), Budget: Budget{Time: time.Hour}}), func(Finding) { counted++ })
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

func TestASlowSolutionGetsMoreTimeOnce(t *testing.T) {
	const s = time.Second
	for _, c := range []struct{ slow, before, during, want time.Duration }{
		{s, 0, s / 2, time.Hour},
		{s, 0, s, 3 * time.Hour},
		{s, s, s, 3 * time.Hour},
		{0, s, s, time.Hour},
	} {
		synctest.Test(t, func(t *testing.T) {
			plan := seedPlan(1)
			plan[0].More = 2 * time.Hour
			run := newSchedule(Config{Plan: plan, Budget: Budget{Time: s, Thorough: true, Slow: c.slow}})
			run.noteTime(c.before)
			run.next()
			run.noteTime(c.during)
			run.noteTime(c.during)
			if got := time.Until(run.deadline); got != c.want {
				t.Errorf("%+v: the stage got %v", c, got)
			}
		})
	}
}

func TestErrorEndsTheRunAndIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	summary, err := runScript(t, 4, Budget{Time: time.Hour}, func(uint64, int) (judge.Verdict, error) {
		return judge.WrongAnswer, broken
	})
	if !errors.Is(err, broken) || summary.Failure != nil {
		t.Errorf("got %+v, %v", summary, err)
	}
}

func noRunner() Runner { return fake.Machine{} }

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
	step := Step{Phase: "learned", Traits: Traits{Size: spec.Size{Cases: 1}}, Learn: true}
	step.Make = func(_ context.Context, _ Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
		return Opaque(strconv.AppendUint(nil, seed+digest, 10), 1), nil
	}
	return step, true
}

func (l *learner) Observe(found Finding) {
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
			Plan: plan, Oracle: oracle, NewRunner: noRunner, Seed: 7, Budget: Budget{Cases: 301}, Jobs: jobs,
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
	for budget, want := range map[Budget]int{{Time: time.Hour}: 0, {Cases: 100}: 5} {
		slow, quick := Step{Phase: "slow"}, Step{Phase: "quick"}
		s := newSchedule(Config{Budget: budget, Plan: Plan{{Strategies: []Strategy{Cycle(slow), Cycle(quick)}}}})
		first, _ := s.next()
		first.from.spent = time.Second
		turns := 0
		for range 10 {
			if next, _ := s.next(); next.Phase == "slow" {
				turns++
			}
		}
		if turns != want {
			t.Errorf("with %+v the slow one had %d turns", budget, turns)
		}
	}
}

func TestTheLastStageRunsAfterTheTimeIsSpent(t *testing.T) {
	for thorough, least := range map[bool]time.Duration{false: time.Second, true: time.Hour / 3} {
		s := newSchedule(Config{Budget: Budget{Time: time.Hour, Thorough: thorough}, Plan: seedPlan(1)})
		s.next()
		s.start, s.deadline = time.Now().Add(-2*time.Hour), time.Now().Add(-time.Second)
		before := time.Now()
		next, outcome := s.next()
		for next.Always {
			next, outcome = s.next()
		}
		if outcome != drawn || next.Phase != "random" || s.deadline.Sub(before) < least {
			t.Errorf("thorough %v: got %q, %v, until %v", thorough, next.Phase, outcome, s.deadline)
		}
	}
}

func TestShareOfTheTime(t *testing.T) {
	const s = time.Second
	early, last := Stage{Time: 6 * s}, Stage{}
	for _, c := range []struct {
		budget      Budget
		stage       Stage
		spent, want time.Duration
	}{
		{Budget{Time: 60 * s}, early, 10 * s, 20 * s},
		{Budget{Time: 60 * s}, last, 30 * s, 30 * s},
		{Budget{Time: 5 * s}, last, 7 * s, 1400 * time.Millisecond},
		{Budget{Time: s}, last, 7 * s, s / 2},
		{Budget{Time: 2 * s, Thorough: true}, early, 3 * s, 6 * s},
		{Budget{Time: 4 * s, Thorough: true}, Stage{Time: s, Spare: true}, 0, s},
		{Budget{Time: 4 * s, Thorough: true}, Stage{Time: s, Spare: true}, 3 * s, -s},
		{Budget{Time: 8 * s}, Stage{Time: s, Spare: true}, s, 3 * s},
		{Budget{Cases: 9}, Stage{Time: s, Spare: true}, 0, -1},
		{Budget{Time: 2 * s, Thorough: true}, Stage{Time: s, Optional: true}, 3 * s, s},
		{Budget{Time: 2 * s, Thorough: true}, Stage{Time: s, Optional: true}, 4 * s, -1},
		{Budget{Time: 2 * s, Thorough: true}, last, 9 * s, s},
	} {
		if got := c.budget.share(c.stage, c.spent); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestOnlyTheLaterLargeStepsExpire(t *testing.T) {
	step, _ := seedPlan(1)[1].Strategies[0].Next()
	step.Large, step.Always = true, true
	for thorough, want := range map[bool]int{true: sureSteps, false: 2 * sureSteps} {
		large := Stage{Strategies: []Strategy{List(slices.Repeat([]Step{step}, 2*sureSteps)...)}, Time: time.Hour}
		s, ran := newSchedule(Config{Budget: Budget{Time: time.Hour, Thorough: thorough}, Plan: Plan{large}}), 0
		workers := pool{oracle: &scripted{verdict: from(nil), seen: map[uint64]int{}}, large: make(chan struct{}, 1)}
		for next, outcome := s.next(); outcome == drawn; next, outcome = s.next() {
			if !next.expires.IsZero() {
				next.expires = time.Now().Add(-time.Second)
			}
			ran += workers.try(t.Context(), nil, next).Launches
		}
		if ran != want {
			t.Errorf("thorough %v: %d ran, want %d", thorough, ran, want)
		}
	}
}
