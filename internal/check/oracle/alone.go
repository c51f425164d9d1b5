package oracle

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

// LongestAlone is the most bytes of a case's output that are worth keeping to set against others.
const LongestAlone = 1 << 20

// Independence is what the samples show of whether a case's answer is the same alone.
type Independence int

const (
	// Dependent cases have numbered answers ("Test 2:"), or several right ones.
	Dependent Independence = iota
	// Unproven cases gave other answers together, and no sample tells whether they should.
	Unproven
	// Independent cases were seen to give the sample's answers alone and together.
	Independent
)

// CasesStandAlone takes a sample's cases apart, or puts a sample of one case beside itself.
func CasesStandAlone(
	ctx context.Context, runner trial.Runner, s Solution, samples []problem.Sample, parse func([]byte) shrink.Input,
) Independence {
	if s.Rules.Checker != nil || s.Rules.Interactor != nil || s.Rules.AllowsOthers() {
		return Dependent
	}
	for _, sample := range samples {
		if input := parse([]byte(sample.Input)); input.Cases() > 1 {
			return takenApart(ctx, runner, s, input, []byte(sample.Output))
		}
	}
	for _, sample := range samples {
		body, counted := bytes.CutPrefix([]byte(sample.Input), []byte("1\n"))
		if twice := parse(fmt.Appendf(nil, "2\n%s%[1]s", body)); counted && twice.Cases() == 2 {
			return doubled(ctx, runner, s, twice, []byte(sample.Output))
		}
	}
	return Unproven
}

func takenApart(ctx context.Context, runner trial.Runner, s Solution, input shrink.Input, answer []byte) Independence {
	const mostCases = 3
	alone := runAlone(ctx, runner, s, input, min(input.Cases(), mostCases))
	expected := bytes.Fields(answer)
	expected = expected[:min(len(expected), len(bytes.Fields(alone.joined)))]
	switch {
	case alone.joined == nil:
		return Unproven
	case agree(ctx, runner, s, alone.joined, bytes.Join(expected, []byte(" "))):
		return Independent
	}
	return Dependent
}

func doubled(ctx context.Context, runner trial.Runner, s Solution, twice shrink.Input, answer []byte) Independence {
	run, err := runner.Run(ctx, s.Command, s.Rules, twice.Text())
	if err != nil || run.Verdict != judge.Accepted {
		return Unproven
	}
	if agree(ctx, runner, s, run.Output, slices.Concat(answer, []byte("\n"), answer)) {
		return Independent
	}
	renumbered := bytes.Replace(answer, []byte("1"), []byte("2"), 1)
	if agree(ctx, runner, s, run.Output, slices.Concat(answer, []byte("\n"), renumbered)) {
		return Dependent
	}
	return Unproven
}

func agree(ctx context.Context, runner trial.Runner, s Solution, output, answer []byte) bool {
	test := judge.Test{Answer: answer, HasAnswer: true}
	compared, err := runner.Assess(ctx, judge.Result{Output: output}, selfRules(s.Rules), test)
	return err == nil && !compared.Verdict.Failed()
}

// alone is what came of running cases each on its own.
type alone struct {
	// joined is their outputs; nil if one cannot be had.
	joined   []byte
	launches int
	// failed is a case whose run did not end well, with that run.
	failed shrink.Input
	run    judge.Result
	err    error
}

func runAlone(ctx context.Context, runner trial.Runner, s Solution, input shrink.Input, cases int) (a alone) {
	var joined []byte
	for i := range cases {
		single := input.Case(i)
		if !single.Valid() {
			return a
		}
		a.run, a.err = runner.Run(ctx, s.Command, s.Rules, single.Text())
		a.launches++
		if a.err == nil && a.run.Verdict != judge.Accepted {
			a.failed = single
		}
		if a.err != nil || a.failed != nil || len(a.run.Output) > LongestAlone {
			return a
		}
		joined = append(append(joined, bytes.TrimRight(a.run.Output, " \t\r\n")...), '\n')
	}
	a.joined = joined
	return a
}

// selfRules compare two outputs that may both be right, each at an edge of the tolerance.
func selfRules(rules judge.Rules) judge.Rules {
	rules.Comparison.Tolerance *= 2
	rules.Spaced = false
	if rules.Comparison.Mode == problem.Exact {
		rules.Comparison.Mode = problem.Tokens
	}
	return rules
}

// AgainstOwn rules on another build's run, for which no answer is known, by the solution's own output. Where the
// two cannot both be right and the solution repeats itself, one of them must be wrong.
func (s Solution) AgainstOwn(
	ctx context.Context, runner trial.Runner, input []byte, other trial.Ruling, own []byte,
) (trial.Ruling, error) {
	if s.Rules.Checker != nil {
		return other, nil
	}
	again, err := runner.Run(ctx, s.Command, s.Rules, input)
	if err != nil || !bytes.Equal(again.Output, own) {
		return other, err
	}
	s.Rules = selfRules(s.Rules)
	compared, err := s.Assess(ctx, runner, Question{Text: input}, other.Result, Answer{Standing: Answered, Text: own})
	if err == nil && compared.Verdict.Failed() {
		compared.Verdict = judge.Undecided
		other.Result, other.Answer, other.Remedy = compared.Result, own, result.MendLine
		other.Causes = []result.Cause{result.DiffersHere{}}
	}
	return other, err
}

// Against runs the solution, and holds its output to an answer that is no surer than its own. A run that ends badly
// passes: that is for the search proper to find.
func (s Solution) Against(ctx context.Context, runner trial.Runner, q Question, answer []byte) (trial.Ruling, error) {
	run, err := runner.Run(ctx, s.Command, s.Rules, q.Text)
	if err != nil || run.Verdict != judge.Accepted || judge.SameTokens(run.Output, answer) {
		return trial.Ruling{Result: judge.Result{Verdict: judge.Accepted}}, err
	}
	s.Rules = selfRules(s.Rules)
	return s.Assess(ctx, runner, q, run, Answer{Standing: Answered, Text: answer})
}
