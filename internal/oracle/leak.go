package oracle

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// Running each case alone costs a launch apiece, so only short lists of cases get it.
const mostCasesAlone = 8

const leakAdvice = "so a case depends on those before it: clear global state, and read each case to its end"

// Leak is the Check that finds state left from one case to the next.
type Leak struct {
	// Read gives an input its structure, or says that it is illegal.
	Read func(text []byte) (shrink.Input, error)
	// Applies reports that a right solution's answer to a case is the same alone.
	Applies func() bool
}

// Check sets the output against the solution's own, for each case alone and for the reverse order.
func (l Leak) Check(
	ctx context.Context, runner stress.Runner, s Solution, q Question, run stress.Ruling,
) (stress.Ruling, error) {
	if q.Input.Cases() < 2 || q.Large || !l.Applies() {
		return run, nil
	}
	if q.Input.Cases() <= mostCasesAlone {
		var err error
		run, err = againstCasesAlone(ctx, runner, s, q.Input, run)
		if err != nil || run.Verdict != judge.Accepted {
			return run, err
		}
	}
	return l.againstReverseOrder(ctx, runner, s, q.Input, run)
}

func againstCasesAlone(
	ctx context.Context, runner stress.Runner, s Solution, input shrink.Input, ruling stress.Ruling,
) (stress.Ruling, error) {
	alone, launches, err := outputAlone(ctx, runner, s, input, input.Cases())
	ruling.Launches += launches
	if err != nil || alone == nil {
		return ruling, err
	}
	compared, err := runner.Assess(ctx, ruling.Result, selfRules(s.Rules), judge.Test{Answer: alone, HasAnswer: true})
	if compared.Verdict == judge.WrongAnswer {
		ruling.Result, ruling.Answer = compared, alone
		ruling.Message += `. "Expected" is the solution's own answer when each case runs alone, ` + leakAdvice
	}
	return ruling, err
}

// againstReverseOrder tests any number of cases in one more launch. Where one case's answer
// ends is unknown, so it asks only that both orders print the same tokens.
func (l Leak) againstReverseOrder(
	ctx context.Context, runner stress.Runner, s Solution, input shrink.Input, ruling stress.Ruling,
) (stress.Ruling, error) {
	if s.Rules.Comparison.Mode == problem.Float || len(ruling.Output) > LongestAlone {
		return ruling, nil
	}
	reversed := l.reversed(input)
	if reversed == nil {
		return ruling, nil
	}
	run, err := runner.Run(ctx, s.Command, s.Rules, reversed.Text())
	ruling.Launches++
	if err != nil || run.Verdict != judge.Accepted || len(run.Output) > LongestAlone {
		return ruling, err
	}
	if !slices.EqualFunc(sortedTokens(ruling.Output), sortedTokens(run.Output), bytes.Equal) {
		ruling.Verdict = judge.WrongAnswer
		ruling.Message = fmt.Sprintf("the answers change when the cases come in reverse order, %s. "+
			"In that order it prints:\n%s", leakAdvice, result.Excerpt(run.Output))
	}
	return ruling, nil
}

func sortedTokens(output []byte) [][]byte {
	return slices.SortedFunc(bytes.FieldsSeq(bytes.ToLower(output)), bytes.Compare)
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
func (l Leak) Orient(ctx context.Context, runner stress.Runner, o stress.Oracle, found stress.Finding) stress.Finding {
	if found.Verdict != judge.WrongAnswer || found.Verified || found.Mismatch != nil || !l.Applies() {
		return found
	}
	turned := found
	turned.Input = l.reversed(found.Input)
	if turned.Input == nil {
		return found
	}
	ruling, err := o.Judge(ctx, runner, turned.Probe)
	if err != nil || ruling.Mismatch == nil {
		return found
	}
	turned.Ruling = ruling
	turned.Launches += found.Launches
	return turned
}
