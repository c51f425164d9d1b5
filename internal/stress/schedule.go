package stress

import (
	"slices"
	"time"
)

// A prime, so that each step of a loop has its turn.
const measureEvery = 13

// ticket is a step with its place in the sequence.
type ticket struct {
	Step
	seed  uint64
	quick bool
	// from is its strategy, and number its place among that one's steps.
	from   *feed
	number int
}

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
	seed       uint64
	budget     Budget
	deadline   time.Time
	once, loop []*feed
	// index counts the steps so far, and cases how much of the budget they have used.
	index, cases int
	// turn is the loop strategy that comes next.
	turn int
}

func newSchedule(config Config) *schedule {
	return &schedule{
		seed: config.Seed, budget: config.Budget, deadline: time.Now().Add(config.Budget.Time),
		once: newFeeds(config.Plan.Once), loop: newFeeds(config.Plan.Loop),
	}
}

// InputSeed is the seed of the input at an index. It fits a C int, as generators expect.
func InputSeed(seed uint64, index int) uint64 {
	const stride = 1_000_009
	return (seed + uint64(index)*stride) % (1 << 31)
}

func (s *schedule) next() (ticket, draw) {
	for {
		from, looping := s.current()
		if from == nil {
			return ticket{}, exhausted
		}
		if !from.catchUp() {
			return ticket{}, notYet
		}
		step, ok := from.Next()
		if !ok {
			s.retire(looping)
			continue
		}
		t := ticket{Step: step, seed: InputSeed(s.seed, s.index), from: from, number: from.drawn}
		if looping {
			// The loop only repeats what the first round measured, so a sample of its launches will do.
			t.quick = s.index%measureEvery != 0
			s.turn++
		}
		s.index++
		from.drawn++
		if s.afford(&t.Step) {
			if t.Learn {
				from.results[t.number] = nil
			}
			return t, drawn
		}
	}
}

// current returns the strategy whose turn it is; nil at the end.
func (s *schedule) current() (from *feed, looping bool) {
	switch {
	case len(s.once) > 0:
		return s.once[0], false
	case len(s.loop) == 0 || s.budget.Cases == 0 && s.budget.Time == 0 || s.outOfCases() || s.outOfTime():
		return nil, true
	}
	s.turn %= len(s.loop)
	return s.loop[s.turn], true
}

func (s *schedule) retire(looping bool) {
	if looping {
		s.loop = slices.Delete(s.loop, s.turn, s.turn+1)
		return
	}
	s.once = s.once[1:]
	if len(s.once) == 0 && s.budget.Thorough {
		s.leaveTimeForLoop()
	}
}

// afford charges a step to the budget, cutting its cases to fit, and reports whether it may run.
func (s *schedule) afford(step *Step) bool {
	if step.Always {
		return true
	}
	if s.outOfCases() || s.outOfTime() && !s.budget.Thorough {
		return false
	}
	if s.budget.Cases > 0 {
		step.Size.Cases = min(step.Size.Cases, s.budget.Cases-s.cases)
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

func (s *schedule) leaveTimeForLoop() {
	const share = 4
	if least := time.Now().Add(s.budget.Time / share); s.deadline.Before(least) {
		s.deadline = least
	}
}
