// Package budget is the one table of how much a check does, and of how long it waits.
//
// A stage ends by its work: a count of inputs, and the CPU time of the programs that it ran. So a busy machine or a
// slow helper makes a check longer, and not weaker. The clock only caps it, and a cap that bites is reported.
package budget

import "time"

// Stage is a part of a search.
type Stage int

// The stages, in their usual order. After the loop come those of a variant and of the submitted text.
const (
	// Likely has small changes to the samples, for a spec that may allow illegal inputs.
	Likely Stage = iota
	// Ladder has one input of each small and medium size, and Large every large shape.
	Ladder
	Large
	// Uneven has large inputs whose variables differ in style and range.
	Uneven
	// Climb looks for slow inputs at a moderate size, and Summit tries the slowest at full size.
	Climb
	Summit
	// Grow lengthens inputs with a rare answer, if the long ones nearly all got the same.
	Grow
	// Loop shares the rest among the strategies for small inputs. It alone follows --time and --cases.
	Loop
	// Rivals has small inputs again, on which other answers are tried against a checker.
	Rivals
	// VariantFirst has the extreme values and the samples.
	VariantFirst
	VariantSmall
	VariantLarge
	// Turned has the same inputs written in another way, each of which may show a different fault.
	Turned
	PastSmall
	PastLarge
)

const ms, second = time.Millisecond, time.Second

// limit ends a stage once it has had floor inputs and work of CPU time. With no cap, it runs whole.
type limit struct {
	floor     int
	work, cap time.Duration
}

func (s Stage) limit() limit {
	return [...]limit{
		Likely:       {floor: 24, work: 300 * ms, cap: 4 * second},
		Ladder:       {floor: 24, work: second, cap: 6 * second},
		Large:        {},
		Uneven:       {work: 120 * ms, cap: 2 * second},
		Climb:        {work: 120 * ms, cap: 2 * second},
		Summit:       {work: second, cap: 4 * second},
		Grow:         {floor: 48, work: 300 * ms, cap: 6 * second},
		Loop:         {floor: 24, work: 250 * ms, cap: 6 * second},
		Rivals:       {floor: 12, work: 1500 * ms, cap: 6 * second},
		VariantFirst: {floor: 3, work: 400 * ms, cap: 6 * second},
		VariantSmall: {floor: 2, work: 120 * ms, cap: 6 * second},
		VariantLarge: {floor: 2, work: 200 * ms, cap: 6 * second},
		Turned:       {floor: 32, work: 120 * ms, cap: 2 * second},
		PastSmall:    {floor: 24, work: 120 * ms, cap: 1500 * ms},
		PastLarge:    {floor: 2, work: 60 * ms, cap: 2 * second},
	}[s]
}

// VerifiedCases is the loop's floor of different verified cases, where answers can be verified.
const VerifiedCases = 50

// So many other answers to one input go to a checker that takes many in a run, or else one.
const (
	RivalsAtOnce   = 8000
	RivalsOneByOne = 160
)

// Small inputs then show far more, so the loop gets more work.
const verifyingWork = second

// The stages with no floor are extras, which a default check leaves out once it has done so much work.
const extrasUntil = 3 * second

// The CPU time that one run of a program may take, where that is not the problem's limit.
const (
	// Answer is a reference's.
	Answer = second
	// LongAnswer is its time for a large input, or for one of the user's own.
	LongAnswer = 4 * second
	// LikelyInVain is a helper's for a size that it has been too slow for, besides its start.
	LikelyInVain = 120 * ms
	Checker      = 2 * second
	Generator    = 10 * second
	Validator    = 2 * second
	// Suspect is the most that the solution gets among others, before it runs again alone.
	Suspect = second
	// Sanitized is a sanitized run's in a search.
	Sanitized = 700 * ms
	// Endless is the solution's while an endless loop is shrunk.
	Endless = 150 * ms
	// PastSlack is the submitted text's, beyond a few times the solution's.
	PastSlack = 400 * ms
	// Likelier is that of all the runs that look for a failure more like the samples.
	Likelier = second
	// Growth is the solution's while a slow input is scaled.
	Growth = 600 * ms
)

// Overhead stands for cfabs's own work on an input of so many bytes, which cannot be measured apart.
func Overhead(bytes int) time.Duration { return 400*time.Microsecond + time.Duration(bytes)*10 }

// Budget is what the user allows. The zero one is the default.
type Budget struct {
	// Cases bounds the small and medium cases, and Time the search.
	Cases int
	Time  time.Duration
	// Lead is not the user's: it lengthens the stages that a rejection points to.
	Lead Lead
}

// IsDefault says that the user set no budget, and is waiting.
func (b Budget) IsDefault() bool { return b.Cases == 0 && b.Time == 0 }

// AnswerWait is what an answer to a large input is worth, if the solution took so long.
func (b Budget) AnswerWait(solution time.Duration) time.Duration {
	const slack = 5
	if b.IsDefault() {
		return Answer + slack*solution
	}
	return LongAnswer
}

// Done is how far a stage has got.
type Done struct {
	Inputs     int
	Work, Wall time.Duration
	// Cases and Elapsed are those of the whole search, and Before is the work of its earlier stages.
	Cases           int
	Elapsed, Before time.Duration
	// Verifies says that answers can be verified, and LacksAnswers that too few have been.
	Verifies, LacksAnswers bool
}

// Decision is whether a stage goes on.
type Decision int

// The decisions. Capped ends a stage below its floor.
const (
	GoOn Decision = iota
	Enough
	Capped
)

// Decide is asked before each input.
func (b Budget) Decide(stage Stage, done Done) Decision {
	l := stage.limit()
	hasFloor := done.Inputs >= l.floor
	if stage == Loop && done.Verifies {
		l.work, hasFloor = verifyingWork, hasFloor && !done.LacksAnswers
	}
	longer := b.Lead.work(stage, done.Verifies)
	l.work, l.cap = max(l.work, longer), max(l.cap, 2*longer)
	switch {
	case l.cap == 0:
		return GoOn
	// A count of cases buys the same inputs every time, so it leaves out the stages that go by time alone.
	case b.Cases > 0 && (done.Cases >= b.Cases || l.floor == 0), b.isOutOfTime(stage, done):
		return Enough
	case b.IsDefault() && l.floor == 0 && longer == 0 && done.Before > extrasUntil:
		return Enough
	case b.Cases > 0, b.Time > 0 && stage == Loop:
		return GoOn
	case hasFloor && (done.Work >= l.work || done.Wall > l.cap):
		return Enough
	// Below its floor, a stage may use the time that the user gave, and on a busy machine waits for the work that two
	// idle cores would do within its cap.
	case b.Time > 0, done.Work <= 2*l.cap && done.Wall <= Busy*l.cap:
		return GoOn
	case done.Wall > l.cap:
		return Capped
	}
	return GoOn
}

// isOutOfTime keeps half of the user's time for the small inputs, and some even if the large ones took it all.
func (b Budget) isOutOfTime(stage Stage, done Done) bool {
	const overtime = 1400 * ms
	if stage == Loop {
		return b.Time > 0 && done.Elapsed >= b.Time && done.Wall >= min(b.Time/2, overtime)
	}
	return b.Time > 0 && done.Elapsed >= b.Time/2
}
