package stress

import "time"

// A prime, so that each step of a loop has its turn.
const measureEvery = 13

// cursor is a place in the sequence.
type cursor struct {
	index int
	// cases is how much of the budget the steps before it have used.
	cases int
}

// ticket is a step that has been handed to a worker.
type ticket struct {
	Step
	seed  uint64
	quick bool
	// turn numbers the tickets of one round, and after is where the sequence goes on.
	turn  int
	after cursor
}

// schedule hands out the sequence for as long as the budget lasts.
type schedule struct {
	Config
	at       cursor
	deadline time.Time
}

// InputSeed is the seed of the input at an index. It fits a C int, as generators expect, and
// the stride is 1 modulo 8, so that neighbours take a spec's large styles in turn.
func InputSeed(seed uint64, index int) uint64 {
	const stride = 1_000_009
	return (seed + uint64(index)*stride) % (1 << 31)
}

func (s *schedule) next() (ticket, bool) {
	for {
		index, once := s.at.index, len(s.Plan.Once)
		if index == once && s.Budget.Thorough {
			s.leaveTimeForLoop()
		}
		var step Step
		switch {
		case index < once:
			step = s.Plan.Once[index]
		case len(s.Plan.Loop) == 0 || s.Budget.Cases == 0 && s.Budget.Time == 0 || s.outOfCases() || s.outOfTime():
			return ticket{}, false
		default:
			step = s.Plan.Loop[(index-once)%len(s.Plan.Loop)]
		}
		s.at.index++
		if !step.Always {
			if s.outOfCases() || s.outOfTime() && !s.Budget.Thorough {
				continue
			}
			if s.Budget.Cases > 0 {
				step.Shape.Cases = min(step.Shape.Cases, s.Budget.Cases-s.at.cases)
			}
			s.at.cases += step.Shape.Cases
		}
		// The loop only repeats what the first round measured, so a sample of its launches will do.
		quick := index >= once && index%measureEvery != 0
		return ticket{Step: step, seed: InputSeed(s.Seed, index), quick: quick, after: s.at}, true
	}
}

func (s *schedule) outOfCases() bool {
	return s.Budget.Cases > 0 && s.at.cases >= s.Budget.Cases
}

func (s *schedule) outOfTime() bool {
	return s.Budget.Time > 0 && time.Now().After(s.deadline)
}

func (s *schedule) leaveTimeForLoop() {
	const share = 4
	if least := time.Now().Add(s.Budget.Time / share); s.deadline.Before(least) {
		s.deadline = least
	}
}
