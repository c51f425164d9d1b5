package search

import (
	"slices"
	"time"

	"cfabs/internal/check/budget"
)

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
	Config
	summary *Summary
	start   time.Time
	// started counts the strategies of the stages that have begun, and cases is what their steps have used.
	started, cases int
	// earlier has the feeds of the stages that have ended.
	earlier []*feed

	// The rest is the present stage's. turns are the feeds that have not ended, the next one first.
	stage        budget.Stage
	stageStart   time.Time
	feeds, turns []*feed
}

func newSchedule(config Config, summary *Summary) *schedule {
	return &schedule{Config: config, summary: summary, start: time.Now()}
}

// InputSeed is the seed of the input at an index. It fits a C int, as generators expect.
func InputSeed(seed uint64, index int) uint64 {
	const stride = 1_000_009
	return (seed + uint64(index)*stride) % (1<<31 - 1)
}

// next is told whether all earlier tickets are done.
func (s *schedule) next(idle bool) (ticket, draw) {
	for {
		if len(s.turns) > 0 && s.turns[0].awaitsAll() {
			if !idle {
				return ticket{}, notYet
			}
			s.stageStart = time.Now()
		}
		if len(s.turns) == 0 || s.stageIsOver() {
			if s.turns = nil; len(s.Plan) == 0 {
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
		t := ticket{Step: step, seed: InputSeed(s.Seed, from.first+from.drawn), from: from, number: from.drawn}
		// Only large inputs come near a limit, so one launch gives the others their figures.
		t.quick = !step.Large && step.Timed == nil && from.drawn > 0
		from.drawn++
		s.charge(&t.Step)
		if t.Learn {
			from.results[t.number] = nil
		}
		return t, drawn
	}
}

func (s *schedule) beginStage() {
	stage := s.Plan[0]
	s.earlier = append(s.earlier, s.feeds...)
	s.Plan, s.stage, s.stageStart, s.feeds = s.Plan[1:], stage.Kind, time.Now(), nil
	for _, strategy := range stage.Strategies {
		s.feeds = append(s.feeds, newFeed(strategy, s.started))
		s.started++
	}
	s.turns = slices.Clone(s.feeds)
}

func (s *schedule) stageIsOver() bool {
	done := budget.Done{
		Wall: time.Since(s.stageStart), Cases: s.cases, Elapsed: time.Since(s.start),
		Verifies: s.Verifies, LacksAnswers: s.summary.LacksAnswers(),
	}
	for _, f := range s.feeds {
		done.Inputs, done.Work = done.Inputs+f.drawn, done.Work+f.work
	}
	for _, f := range s.earlier {
		done.Before += f.work
	}
	decision := s.Budget.Decide(s.stage, done)
	s.summary.Capped = s.summary.Capped || decision == budget.Capped
	return decision != budget.GoOn
}

// isAhead reports that a strategy has had far more than its share of the work, and should miss its turn.
// A count of cases buys the same inputs every time, so no measured time has a say then.
func (s *schedule) isAhead(from *feed) bool {
	const grace = 100 * time.Millisecond
	return s.Budget.Cases == 0 && (s.stage == budget.Loop || s.stage == budget.Rivals) &&
		slices.ContainsFunc(s.turns, func(other *feed) bool { return from.work > 2*other.work+grace })
}

// charge cuts a step's cases to fit the user's count.
func (s *schedule) charge(step *Step) {
	if step.Free || s.stage == budget.Large || s.Budget.Cases == 0 {
		return
	}
	step.Size.Cases = min(step.Size.Cases, s.Budget.Cases-s.cases)
	if s.stage != budget.Loop {
		// A few cases of every size show more than all of them at the first.
		const sizes = 40
		step.Size.Cases = min(step.Size.Cases, max(s.Budget.Cases/sizes, 2))
	}
	s.cases += step.Size.Cases
}
