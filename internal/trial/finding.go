package trial

import (
	"context"
	"fmt"

	"cfabs/internal/diagnose"
	"cfabs/internal/inputs"
	"cfabs/internal/oracle"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
)

// From this count on, a time-out is more likely due to the number of cases than to their size.
const manyCases = 1000

// shrunk is a finding made small, with the size that it had.
type shrunk struct {
	diagnose.Shrunk
	original result.Extent
}

// paceOf goes by the commands, not the clock, so that a seed always shrinks alike.
func paceOf(built programs, stored []result.Row) diagnose.Pace {
	// A native program is its whole command.
	pace := diagnose.Pace{Slow: len(built.solution.Args) > 1 || built.reference != nil && len(built.reference.Args) > 1}
	if len(stored) > 0 {
		pace.Startup = stored[0].CPU
	}
	return pace
}

func shrinkFinding(
	ctx context.Context, found stress.Finding, means means, pace diagnose.Pace, emit result.Emit,
) shrunk {
	emit(result.Progress(found.Verdict.Words() + ": shrinking the input (Ctrl-C shows the smallest so far)"))
	small := diagnose.Shrink(ctx, means.oracle, means.runner, found, pace)
	small.Finding = means.leak.Orient(ctx, means.runner, means.oracle, small.Finding)
	emit(result.Effort{Launches: small.Launches - found.Launches})
	return shrunk{small, extentOf(found.Input)}
}

func extentOf(input shrink.Input) result.Extent {
	return result.Extent{Cases: input.Cases(), Tokens: stress.Tokens(input)}
}

// explained is a finding's row, with the answer that may be saved beside its input; nil if none.
type explained struct {
	row     result.Row
	trusted []byte
}

func explain(ctx context.Context, found shrunk, source inputs.Source, means means, emit result.Emit) explained {
	generated := &result.Generated{
		Original: found.original, Final: extentOf(found.Input),
		CutShort: found.CutShort, Unchecked: source.Doubts(found.Input),
	}
	q := oracle.Ask(found.Probe)
	row := result.Row{
		Name: found.Phase, Result: found.Result, Input: q.Text, Answer: found.Answer, Generated: generated,
	}
	trusted := found.Answer
	if !found.Verified {
		trusted = lateAnswer(ctx, q, means)
	}
	if row.Answer == nil {
		row.Answer = trusted
	}
	if row.Verdict == judge.TimeLimit && generated.Final.Cases >= manyCases {
		row.Message += ". With this many cases, look for a fixed cost in each, such as clearing a large array"
	}
	row.Case = means.locator.Locate(ctx, row, nil)
	if row.Case != nil && !found.Verified {
		row.Case.PassesAlone = false // the message says so already
	}
	if row.Verdict == judge.RuntimeError || row.Verdict == judge.WrongAnswer {
		row.Fault = means.fault(ctx, row.Input, emit)
	}
	if row.Verdict.Failed() && generated.Unchecked != nil {
		row.Message = fmt.Sprintf("%s on an input that may be illegal: %s", row.Verdict.Words(), row.Message)
		row.Verdict = judge.Undecided
	}
	return explained{row, trusted}
}

// lateAnswer gets the answer to an input that failed before one was needed, so that the saved test has it.
func lateAnswer(ctx context.Context, q oracle.Question, means means) []byte {
	// So short an input has likely been shrunk to within the reference's reach.
	const short = 1000
	q.Large, q.Unsized = false, q.Unsized || len(q.Text) < short
	answer, _, err := means.oracle.Answer(ctx, means.runner, q)
	if err != nil {
		return nil
	}
	return answer
}

// save keeps a sure failure as a test, and any other input where `test` does not look.
func save(task task, found explained, emit result.Emit) result.Row {
	row, generated := found.row, *found.row.Generated
	generated.Kept = row.Verdict.Failed()
	var err error
	if generated.Kept {
		generated.Path, err = workspace.Save(task.Source, task.problem.ID, row.Input, found.trusted)
	} else {
		generated.Path, err = workspace.SaveUnsure(task.Source, task.problem.ID, row.Input)
	}
	if err != nil {
		emit(result.Warnf(result.NotSaved, "%v", err))
	}
	row.Generated = &generated
	return row
}
