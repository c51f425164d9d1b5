package rival

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/outputs"
	"cfabs/problem"
)

// TrySamples holds the checker to the samples before anything is held to the checker. Their answers are right, so a
// checker that lets one be beaten lacks a condition, and would blame a right solution too. The search is then off,
// and the cause says why.
func (s *Search) TrySamples(ctx context.Context, runner trial.Runner, samples []problem.Sample) result.Cause {
	const longestSample, mostCases = 1000, 12
	var all []*contest
	s.held, s.usual = map[entry]standing{}, outputs.Usual{}
	for _, sample := range samples {
		q := oracle.Question{Text: []byte(sample.Input)}
		if input, answer := s.Format.Read(q, []byte(sample.Output), s.Checker.rules.Comparison); answer != nil {
			s.usual.Learn(s.Format.Output, input, []byte(sample.Output), s.Checker.rules.Comparison)
			all = append(all, s.contestsOf(input, answer, longestSample)...)
		}
	}
	if all = shortestFirst(all, mostCases); len(all) == 0 {
		return nil
	}
	s.hold(ctx, runner, all, 0, s.Checker.allowance()/(2*len(all)))
	better, mayRefute := s.direction(all), s.Format.Output.MayRefuse() && !s.Aim.HasOtherRefusal
	for _, c := range all {
		if winner := cmp.Or(map[bool]*rival{true: c.witness}[mayRefute], c.best[better]); winner != nil {
			return result.LaxChecker{Input: c.input, Answer: c.answer, Rival: winner.answer}
		}
	}
	some := func(holds func(*contest) bool) bool { return slices.ContainsFunc(all, holds) }
	rejects := some(func(c *contest) bool { return c.rejected })
	if s.isTrusted = rejects; mayRefute && !rejects {
		// Where the spec has no witnesses to offer, the checker has had no chance to reject one.
		if some(func(c *contest) bool { return c.accepted }) {
			return result.LaxChecker{}
		}
		return nil
	}
	if some(func(c *contest) bool { return c.claim.Refusals == 0 && c.score != "" }) {
		s.better = better
	}
	s.refutes = mayRefute
	s.scored = s.Aim.MayOptimize || some(func(c *contest) bool {
		return c.claim.HasOptimum || c.claim.Refusals == 0 && strings.ContainsFunc(c.returned, unicode.IsDigit)
	})
	s.needless = s.Checker.takesMany && rejects && s.Format.Refutes && !s.Format.Output.Shares() && !s.scored &&
		!some(func(c *contest) bool { return c.returned != "" })
	return nil
}

// direction is the statement's. Where that speaks of both, the samples decide, since their answers are the best.
func (s *Search) direction(samples []*contest) outputs.Direction {
	for _, way := range s.Aim.Directions {
		hasWorse := func(c *contest) bool { return c.best[-way] != nil }
		if len(s.Aim.Directions) == 1 || slices.ContainsFunc(samples, hasWorse) {
			return way
		}
	}
	return 0
}
