package oracle

import (
	"bytes"
	"context"

	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// LongestAlone is the most bytes of a case's output that are worth keeping to set against others.
const LongestAlone = 1 << 20

// CasesStandAlone learns from the samples whether a case's answer is the same alone. It is
// not where answers are numbered ("Case #2") or several are right.
func CasesStandAlone(
	ctx context.Context, runner stress.Runner, s Solution, samples []problem.Sample, parse func([]byte) shrink.Input,
) bool {
	const mostCases = 3
	if s.Rules.Checker != nil || s.Rules.Interactor != nil || s.Rules.Comparison.Mode == problem.MultipleAnswers {
		return false
	}
	for _, sample := range samples {
		input, answer := parse([]byte(sample.Input)), []byte(sample.Output)
		if input.Cases() < 2 {
			if bytes.HasPrefix(bytes.ToLower(answer), []byte("case")) {
				return false
			}
			continue
		}
		alone, _, _ := outputAlone(ctx, runner, s, input, min(input.Cases(), mostCases))
		expected := bytes.Fields(answer)
		expected = expected[:min(len(expected), len(bytes.Fields(alone)))]
		test := judge.Test{Answer: bytes.Join(expected, []byte(" ")), HasAnswer: true}
		compared, err := runner.Assess(ctx, judge.Result{Output: alone}, selfRules(s.Rules), test)
		return err == nil && !compared.Verdict.Failed()
	}
	return true
}

// outputAlone joins the outputs for each of the first cases on its own; it is nil if one cannot be had.
func outputAlone(
	ctx context.Context, runner stress.Runner, s Solution, input shrink.Input, cases int,
) (joined []byte, launches int, err error) {
	for i := range cases {
		single := input.Case(i)
		if !single.Valid() {
			return nil, launches, nil
		}
		run, err := runner.Run(ctx, s.Command, s.Rules, single.Text())
		launches++
		if err != nil || run.Verdict != judge.Accepted || len(run.Output) > LongestAlone {
			return nil, launches, err
		}
		joined = append(append(joined, bytes.TrimRight(run.Output, " \t\r\n")...), '\n')
	}
	return joined, launches, nil
}

// selfRules compare two outputs that may both be right, each at an edge of the tolerance.
func selfRules(rules judge.Rules) judge.Rules {
	rules.Comparison.Tolerance *= 2
	if rules.Comparison.Mode == problem.Exact {
		rules.Comparison.Mode = problem.Tokens
	}
	return rules
}
