package stress

import (
	"slices"
	"time"
)

// ticket is a step with its place in the sequence.
type ticket struct {
	Step
	seed  uint64
	quick bool
	// expires, if not zero, is when its stage ends. A large step may wait past that for its turn.
	expires time.Time
	// from is its strategy, and number its place among that one's steps.
	from   *feed
	number int
}

const sureSteps = 3

// draw is how a request for a ticket ended.
type draw int

const (
	drawn draw = iota
	// notYet says that the strategy whose turn it is awaits a result.
	notYet
	exhausted
)

// schedule hands out the sequence for as long as the budget lasts.
type schedule struct {
	seed   uint64
	budget Budget
	start  time.Time
	// stages are those still to come, and started counts the strategies of those before.
	stages  Plan
	started int
	// turns are the present stage's strategies, the next one first.
	turns          []*feed
	endless, spare bool
	deadline       time.Time
	// more is what the present stage has yet to get if the solution is slow.
	more   time.Duration
	isSlow bool
	// cases is how much of the budget the steps have used.
	cases int
}

func newSchedule(config Config) *schedule {
	return &schedule{seed: config.Seed, budget: config.Budget, start: time.Now(), stages: config.Plan}
}

// InputSeed is the seed of the input at an index. It fits a C int, as generators expect.
func InputSeed(seed uint64, index int) uint64 {
	const stride = 1_000_009
	return (seed + uint64(index)*stride) % (1<<31 - 1)
}

func (s *schedule) next() (ticket, draw) {
	for {
		if len(s.turns) == 0 || s.stageIsOver() {
			if len(s.stages) == 0 {
				return ticket{}, exhausted
			}
			s.beginStage()
			continue
		}
		from := s.turns[0]
		if s.isAhead(from) {
			s.turns = append(s.turns[1:], from)
			continue
		}
		if !from.catchUp() {
			return ticket{}, notYet
		}
		s.turns = s.turns[1:]
		step, ok := from.Next()
		if !ok {
			continue
		}
		s.turns = append(s.turns, from)
		t := ticket{Step: step, seed: InputSeed(s.seed, from.first+from.drawn), from: from, number: from.drawn}
		// Only large inputs come near a limit, so one launch gives the others their figures.
		t.quick = !step.Large && step.Timed == nil && from.drawn > 0
		// The stage before may have used up this one's time, so the first steps never expire.
		if step.Large && s.budget.Thorough && from.drawn >= sureSteps {
			t.expires = s.deadline
		}
		from.drawn++
		if s.afford(&t.Step) {
			if t.Learn {
				from.results[t.number] = nil
			}
			return t, drawn
		}
	}
}

func (s *schedule) beginStage() {
	stage := s.stages[0]
	s.stages, s.turns, s.endless, s.spare = s.stages[1:], nil, stage.Time == 0, stage.Spare
	for _, strategy := range stage.Strategies {
		s.turns = append(s.turns, newFeed(strategy, s.started))
		s.started++
	}
	s.more = stage.More
	if s.isSlow {
		stage.Time, s.more = stage.Time+stage.More, 0
	}
	s.deadline = time.Now().Add(s.budget.share(stage, time.Since(s.start)))
}

// noteTime makes more time for a solution that comes near its limit, where a time-out may be one input away.
func (s *schedule) noteTime(cpu time.Duration) {
	if s.budget.Slow > 0 && cpu >= s.budget.Slow {
		s.isSlow, s.deadline, s.more = true, s.deadline.Add(s.more), 0
	}
}

// share is the time that a stage gets once so much is spent. However slow the large inputs are,
// the small ones of the last stage have their turn.
func (b Budget) share(stage Stage, spent time.Duration) time.Duration {
	const mostOvertime = 1400 * time.Millisecond
	switch last := stage.Time == 0; {
	case last && b.Thorough:
		return max(b.Time-spent, b.Time/2)
	case last:
		return max(b.Time-spent, min(b.Time/2, mostOvertime))
	case stage.Spare && b.Cases > 0:
		return -1
	case stage.Spare && b.Thorough:
		return min(stage.Time, b.Time/2-spent)
	case b.Thorough && stage.Optional && spent > b.Time+mostOvertime:
		return -1
	case b.Thorough:
		return stage.Time
	}
	return b.Time/2 - spent
}

func (s *schedule) stageIsOver() bool {
	if s.endless {
		return s.budget.Cases == 0 && s.budget.Time == 0 || s.outOfCases() || s.outOfTime()
	}
	if s.spare {
		return time.Now().After(s.deadline)
	}
	return s.budget.Thorough && s.outOfTime()
}

// isAhead reports that a strategy has had far more than its share of the time, and should miss its turn.
// A count of cases buys the same inputs every time, so no clock has a say then.
func (s *schedule) isAhead(from *feed) bool {
	const grace = 100 * time.Millisecond
	return s.budget.Cases == 0 &&
		slices.ContainsFunc(s.turns, func(other *feed) bool { return from.spent > 2*other.spent+grace })
}

// afford charges a step to the budget, cutting its cases to fit, and reports whether it may run.
func (s *schedule) afford(step *Step) bool {
	if step.Always {
		return true
	}
	if s.outOfCases() || s.outOfTime() {
		return false
	}
	if s.budget.Cases > 0 {
		step.Size.Cases = min(step.Size.Cases, s.budget.Cases-s.cases)
	}
	if s.budget.Cases > 0 && !s.endless {
		// A few cases of every size show more than all of them at the first.
		const sizes = 40
		step.Size.Cases = min(step.Size.Cases, max(s.budget.Cases/sizes, 2))
	}
	s.cases += step.Size.Cases
	return true
}

func (s *schedule) outOfCases() bool {
	return s.budget.Cases > 0 && s.cases >= s.budget.Cases
}

func (s *schedule) outOfTime() bool {
	return s.budget.Time > 0 && time.Now().After(s.deadline)
}
