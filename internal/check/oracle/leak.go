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

// Running each case alone costs a launch apiece, so only short lists of cases get it.
const mostCasesAlone = 8

// Leak is the Check that finds state left from one case to the next.
type Leak struct {
	// Read gives an input its structure, or says that it is illegal.
	Read func(text []byte) (shrink.Input, error)
	// Cases says whether a right solution's answer to a case is the same alone.
	Cases func() Independence
}

// Check sets the output against the solution's own, for each case alone and for the reverse order.
// A crash on one of those inputs is a failure too.
func (l Leak) Check(
	ctx context.Context, runner trial.Runner, s Solution, q Question, run trial.Ruling,
) (trial.Ruling, error) {
	if q.Input.Cases() < 2 || q.Large || l.Cases() == Dependent {
		return run, nil
	}
	ruling, err := run, error(nil)
	if q.Input.Cases() <= mostCasesAlone {
		ruling, err = againstCasesAlone(ctx, runner, s, q.Input, ruling)
	}
	if err == nil && ruling.Verdict == judge.Accepted {
		ruling, err = l.againstReverseOrder(ctx, runner, s, q.Input, ruling)
	}
	if err != nil || ruling.Verdict != judge.WrongAnswer {
		return ruling, err
	}
	return l.weigh(ctx, runner, s, q, ruling)
}

// weigh lets an accusation stand only if the cases are independent and the solution repeats itself.
func (l Leak) weigh(
	ctx context.Context, runner trial.Runner, s Solution, q Question, ruling trial.Ruling,
) (trial.Ruling, error) {
	const repeats = 3
	for range repeats {
		again, err := runner.Run(ctx, s.Command, s.Rules, q.Text)
		ruling.Launches++
		if err != nil {
			return ruling, err
		}
		if again.Verdict == judge.Accepted && !bytes.Equal(again.Output, ruling.Output) {
			ruling.Verdict, ruling.Remedy = judge.Undecided, result.WriteBrute
			ruling.Message, ruling.Answer, ruling.Mismatch = "", nil, nil
			ruling.Causes = []result.Cause{result.Unsteady{Output: result.Excerpt(again.Output)}}
			return ruling, nil
		}
	}
	if l.Cases() == Unproven {
		ruling.Verdict, ruling.Remedy = judge.Undecided, result.WriteBrute
		ruling.Causes = append(ruling.Causes, result.Unproven{})
	}
	return ruling, nil
}

func againstCasesAlone(
	ctx context.Context, runner trial.Runner, s Solution, input shrink.Input, ruling trial.Ruling,
) (trial.Ruling, error) {
	alone := runAlone(ctx, runner, s, input, input.Cases())
	ruling.Launches += alone.launches
	if alone.failed != nil {
		ruling.Result, ruling.Instead = alone.run, alone.failed
	}
	if alone.joined == nil {
		return ruling, alone.err
	}
	test := judge.Test{Answer: alone.joined, HasAnswer: true}
	compared, err := runner.Assess(ctx, ruling.Result, selfRules(s.Rules), test)
	if compared.Verdict == judge.WrongAnswer {
		ruling.Result, ruling.Answer = compared, alone.joined
		ruling.Causes = []result.Cause{result.DiffersAlone{}}
	}
	return ruling, err
}

// againstReverseOrder tests any number of cases in one more launch. Where one case's answer
// ends is unknown, so it asks only that both orders print the same tokens.
func (l Leak) againstReverseOrder(
	ctx context.Context, runner trial.Runner, s Solution, input shrink.Input, ruling trial.Ruling,
) (trial.Ruling, error) {
	if s.Rules.Comparison.Mode == problem.Float || len(ruling.Output) > LongestAlone {
		return ruling, nil
	}
	reversed := l.reversed(input)
	if reversed == nil {
		return ruling, nil
	}
	run, err := runner.Run(ctx, s.Command, s.Rules, reversed.Text())
	ruling.Launches++
	if err == nil && run.Verdict != judge.Accepted {
		ruling.Result, ruling.Instead = run, reversed
	}
	if err != nil || run.Verdict != judge.Accepted || len(run.Output) > LongestAlone {
		return ruling, err
	}
	if !SameInAnyOrder(ruling.Output, run.Output) {
		ruling.Verdict = judge.WrongAnswer
		ruling.Causes = []result.Cause{result.DiffersReversed{Output: result.Excerpt(run.Output)}}
	}
	return ruling, nil
}

// SameInAnyOrder reports that two outputs have the same tokens, in any letter case.
func SameInAnyOrder(a, b []byte) bool {
	sorted := func(output []byte) [][]byte {
		return slices.SortedFunc(bytes.FieldsSeq(bytes.ToLower(output)), bytes.Compare)
	}
	return slices.EqualFunc(sorted(a), sorted(b), bytes.Equal)
}

// reversed returns nil where the cases cannot legally be turned around.
func (l Leak) reversed(input shrink.Input) shrink.Input {
	text := fmt.Appendln(nil, input.Cases())
	for i := input.Cases() - 1; i >= 0; i-- {
		body, plainCount := bytes.CutPrefix(input.Case(i).Text(), []byte("1\n"))
		if !plainCount {
			return nil
		}
		text = append(text, body...)
	}
	reversed, illegal := l.Read(text)
	if illegal != nil {
		return nil
	}
	return reversed
}

// Orient turns a finding around if it is the reverse order that gives the wrong answer.
func (l Leak) Orient(ctx context.Context, runner trial.Runner, o trial.Oracle, found trial.Finding) trial.Finding {
	if found.Verdict != judge.WrongAnswer || found.Verified || found.Mismatch != nil || l.Cases() == Dependent {
		return found
	}
	turned := found
	turned.Shrunk = true
	turned.Input = l.reversed(found.Input)
	if turned.Input == nil {
		return found
	}
	ruling, err := o.Judge(ctx, runner, turned.Probe)
	if err != nil || ruling.Mismatch == nil || ruling.Verdict != found.Verdict {
		return found
	}
	turned.Ruling = ruling
	turned.Launches += found.Launches
	return turned
}
