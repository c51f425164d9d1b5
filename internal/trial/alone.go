package trial

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// Running each case alone costs a launch apiece, so only short lists of cases get it.
const mostCasesAlone = 8

// A case that prints more bytes than this is not worth the memory to set against the others.
const longestAlone = 1 << 20

const leakAdvice = "so a case depends on those before it: clear global state, and read each case to its end"

// againstItself finds state left from one case to the next, with no right answer known.
func (o oracle) againstItself(ctx context.Context, runner *judge.Runner, input shrink.Input, ruling stress.Ruling) (_ stress.Ruling, err error) {
	if input.Cases() <= mostCasesAlone {
		if ruling, err = o.againstCasesAlone(ctx, runner, input, ruling); err != nil || ruling.Verdict != judge.Accepted {
			return ruling, err
		}
	}
	return o.againstReverseOrder(ctx, runner, input, ruling)
}

// againstReverseOrder tests any number of cases in one more launch. Where one case's answer
// ends is unknown, so it asks only that both orders print the same tokens.
func (o oracle) againstReverseOrder(ctx context.Context, runner *judge.Runner, input shrink.Input, ruling stress.Ruling) (stress.Ruling, error) {
	if o.rules.Comparison.Mode == problem.Float || len(ruling.Output) > longestAlone {
		return ruling, nil
	}
	reversed := o.reversed(input)
	if reversed == nil {
		return ruling, nil
	}
	run, err := runner.Run(ctx, o.program, o.rules, reversed.Text())
	if ruling.Launches++; err != nil || run.Verdict != judge.Accepted || len(run.Output) > longestAlone {
		return ruling, err
	}
	sorted := func(output []byte) [][]byte {
		return slices.SortedFunc(bytes.FieldsSeq(bytes.ToLower(output)), bytes.Compare)
	}
	if !slices.EqualFunc(sorted(ruling.Output), sorted(run.Output), bytes.Equal) {
		ruling.Verdict = judge.WrongAnswer
		ruling.Message = fmt.Sprintf("the answers change when the cases come in reverse order, %s. In that order it prints:\n%s", leakAdvice, excerpt(run.Output))
	}
	return ruling, nil
}

// reversed returns nil where the cases cannot legally be turned around.
func (o oracle) reversed(input shrink.Input) shrink.Input {
	text := fmt.Appendln(nil, input.Cases())
	for i := input.Cases() - 1; i >= 0; i-- {
		body, plainCount := bytes.CutPrefix(input.Case(i).Text(), []byte("1\n"))
		if !plainCount {
			return nil
		}
		text = append(text, body...)
	}
	reversed, illegal := o.shape.read(text)
	if illegal != nil {
		return nil
	}
	return reversed
}

// guiltyOrder turns a finding around if it is the reverse order that gives the wrong answer.
func (o oracle) guiltyOrder(ctx context.Context, runner *judge.Runner, found stress.Finding) stress.Finding {
	if !o.casesStandAlone || found.Verdict != judge.WrongAnswer || found.Verified || found.Mismatch != nil {
		return found
	}
	turned := found
	if turned.Input = o.reversed(found.Input); turned.Input == nil {
		return found
	}
	var err error
	if turned.Ruling, err = o.Judge(ctx, runner, turned.Probe); err != nil || turned.Mismatch == nil {
		return found
	}
	turned.Launches += found.Launches
	return turned
}

func (o oracle) againstCasesAlone(ctx context.Context, runner *judge.Runner, input shrink.Input, ruling stress.Ruling) (stress.Ruling, error) {
	alone, launches, err := o.outputAlone(ctx, runner, input)
	if ruling.Launches += launches; err != nil || alone == nil {
		return ruling, err
	}
	compared, err := runner.Assess(ctx, ruling.Result, o.selfRules(), judge.Test{Answer: alone, HasAnswer: true})
	if compared.Verdict == judge.WrongAnswer {
		ruling.Result, ruling.Answer = compared, alone
		ruling.Message = fmt.Sprintf("%s. \"Expected\" is the solution's own answer when each case runs alone, %s", compared.Message, leakAdvice)
	}
	return ruling, err
}

// outputAlone joins the outputs for each case on its own; it is nil if one cannot be had.
func (o oracle) outputAlone(ctx context.Context, runner *judge.Runner, input shrink.Input) (joined []byte, launches int, err error) {
	for i := range input.Cases() {
		single := input.Case(i)
		if !single.Valid() {
			return nil, launches, nil
		}
		run, err := runner.Run(ctx, o.program, o.rules, single.Text())
		if launches++; err != nil || run.Verdict != judge.Accepted || len(run.Output) > longestAlone {
			return nil, launches, err
		}
		joined = append(append(joined, bytes.TrimRight(run.Output, " \t\r\n")...), '\n')
	}
	return joined, launches, nil
}

// selfRules compare two outputs that may both be right, each at an edge of the tolerance.
func (o oracle) selfRules() judge.Rules {
	rules := o.rules
	rules.Comparison.Tolerance *= 2
	if rules.Comparison.Mode == problem.Exact {
		rules.Comparison.Mode = problem.Tokens
	}
	return rules
}

// tryCasesAlone learns from the samples whether a case's answer is the same alone. It is
// not where answers are numbered ("Case #2") or several are right.
func (t *trial) tryCasesAlone(ctx context.Context) {
	const mostCases = 3
	if t.casesStandAlone || t.builtInProblem() || t.rules.Checker != nil || t.rules.Interactor != nil ||
		t.rules.Comparison.Mode == problem.MultipleAnswers {
		return
	}
	for _, sample := range t.samples() {
		input := t.parse(sample.Input)
		if input.Cases() < 2 {
			if bytes.HasPrefix(bytes.ToLower(sample.Answer), []byte("case")) {
				return
			}
			continue
		}
		first := firstCases{input, min(input.Cases(), mostCases)}
		alone, _, _ := t.oracle().outputAlone(ctx, &t.runner, first)
		expected := bytes.Fields(sample.Answer)
		expected = expected[:min(len(expected), len(bytes.Fields(alone)))]
		test := judge.Test{Answer: bytes.Join(expected, []byte(" ")), HasAnswer: true}
		result, err := t.runner.Assess(ctx, judge.Result{Output: alone}, t.oracle().selfRules(), test)
		if err != nil || result.Verdict.Failed() {
			return
		}
		break
	}
	t.casesStandAlone = true
}

// firstCases is an input with its later cases hidden.
type firstCases struct {
	shrink.Input
	count int
}

func (f firstCases) Cases() int { return f.count }
