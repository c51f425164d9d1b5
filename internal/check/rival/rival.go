// Package rival lets a checker stand in for a brute force. A checker shows that an output is valid, but not that a
// -1 or a score is right. So on tiny cases it gets the other answers that the output spec allows, and one that it
// accepts may beat the solution's.
package rival

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/infer/outputspec"
	"cfabs/internal/result"
	"cfabs/internal/spec/outputs"
	"cfabs/judge"
)

// Search is an oracle.Check. It needs a call of TrySamples first.
type Search struct {
	Format  *oracle.Format
	Checker Checker
	Aim     outputspec.Aim

	usual outputs.Usual
	// better is the way in which scores are compared, and refutes says that a witness beats a refusal.
	better  outputs.Direction
	refutes bool
	// scored says that two valid answers need not be as good, and needless that any valid one is right.
	scored, needless bool
	// isTrusted says that the samples showed no condition which the checker lacks.
	isTrusted bool

	mu sync.Mutex
	// held has the answers that no rival has beaten.
	held map[entry]standing
}

// standing is how far an answer was contested.
type standing struct {
	rivals            int
	refuses, complete bool
}

const (
	// A longer case has too many answers for a search to be worth it.
	longestCase = 100
	// One case gets no more than this part of the checker's allowance.
	leastShare = 4
)

// Check fails an output that a rival beats.
func (s *Search) Check(
	ctx context.Context, runner trial.Runner, _ oracle.Solution, q oracle.Question, run trial.Ruling,
) (trial.Ruling, error) {
	if !s.IsOpen() || q.Large {
		return run, nil
	}
	input, output := s.Format.Read(q, run.Output, s.Checker.rules.Comparison)
	if output == nil {
		return run, nil
	}
	const fewestRivals = 40
	allowance := s.Checker.allowance()
	all := slices.DeleteFunc(s.contestsOf(input, output, longestCase), func(c *contest) bool { return !s.contests(c) })
	all = shortestFirst(all, allowance/fewestRivals)
	// The share depends on nothing but this input, so that the seed decides the first failure.
	most := allowance / max(len(all), leastShare)
	all = slices.DeleteFunc(all, func(c *contest) bool { return s.hasHeld(c, most) })
	s.hold(ctx, runner, all, s.better, most)
	for _, c := range all {
		if winner := cmp.Or(c.witness, c.best[s.better]); winner != nil {
			return beaten(run, output, c, winner), ctx.Err()
		}
		s.note(c, most)
	}
	return run, ctx.Err()
}

// contests reports whether a rival can beat the answer.
func (s *Search) contests(c *contest) bool {
	if c.claim.Refusals > 0 {
		return s.refutes
	}
	return s.better != 0
}

func (s *Search) hasHeld(c *contest, rivals int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.held[c.entry].complete || s.held[c.entry].rivals >= rivals
}

func (s *Search) note(c *contest, rivals int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	refuses, before := c.claim.Refusals > 0, s.held[c.entry]
	complete := c.complete && s.Format.Refutes && (refuses || c.score != "")
	s.held[c.entry] = standing{max(rivals, before.rivals), refuses, complete || before.complete}
}

// beaten gives the output with the winner in its case's place as the answer. It is not Verified, so that it is not
// saved: it is only as good as the checker is now.
func beaten(run trial.Ruling, output *outputs.Output, c *contest, winner *rival) trial.Ruling {
	from, to := output.Range(c.index)
	answer := []byte(winner.answer[:len(winner.answer)-1])
	run.Answer = slices.Concat(run.Output[:from], answer, run.Output[to:])
	cause := result.Beaten{}
	if c.witness == nil {
		cause = result.Beaten{Own: string(c.score), Rival: string(winner.score)}
	}
	run.Verdict, run.Causes = judge.WrongAnswer, []result.Cause{cause}
	if output.Cases() > 1 {
		run.Case = &result.Case{
			Number: c.index + 1, Of: output.Cases(), Input: []byte(strings.TrimPrefix(c.input, "1\n")),
			Output: output.Case(c.index), Answer: answer,
		}
	}
	return run
}

// IsOpen reports whether any answer can be beaten.
func (s *Search) IsOpen() bool { return s.refutes || s.better != 0 }

// IsNeedless reports whether the checker tells all there is to know of an answer.
func (s *Search) IsNeedless() bool { return s.needless }

// Settled counts the different cases on which every rival was tried. enough says that they stand for a brute force:
// of the refusals and of the scores alike, either all were settled or many.
func (s *Search) Settled() (cases int, enough bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	settled, open := map[bool]int{}, map[bool]int{}
	for _, st := range s.held {
		if st.complete {
			settled[st.refuses]++
		} else {
			open[st.refuses]++
		}
	}
	suffices := func(refuses bool) bool { return open[refuses] == 0 || settled[refuses] >= budget.VerifiedCases }
	cases = settled[true] + settled[false]
	return cases, cases > 0 && suffices(true) && suffices(false) &&
		s.refutes == s.Format.Output.MayRefuse() && s.scored == (s.better != 0)
}
