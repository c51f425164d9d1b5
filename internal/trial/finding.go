package trial

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"cfabs/internal/diagnose"
	"cfabs/internal/inputs"
	"cfabs/internal/lang"
	"cfabs/internal/oracle"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
)

// From this count on, a time-out is more likely due to the number of cases than to their size.
const manyCases = 1000

// examiner takes a finding through the last stages: shrink, explain and save.
type examiner struct {
	task
	means
	source   inputs.Source
	shrinker diagnose.Shrinker
	likely   func(shrink.Input) bool
	emit     result.Emit
}

// newShrinker goes by the commands, not the clock, so that a seed always shrinks alike.
func newShrinker(o stress.Oracle, built programs, stored []result.Row, runner stress.Runner) diagnose.Shrinker {
	// A native program is its whole command.
	isSlow := func(program *lang.Program) bool { return len(program.Args) > 1 }
	shrinker := diagnose.Shrinker{
		Oracle: o, Runner: runner, Slow: slices.ContainsFunc(append(built.helpers(), &built.solution), isSlow),
	}
	if len(stored) > 0 {
		shrinker.Startup = stored[0].CPU
	}
	return shrinker
}

func (e examiner) examine(ctx context.Context, found stress.Finding) {
	shrunk := e.shrink(ctx, found)
	row, answer := e.explain(ctx, shrunk, extentOf(found.Input))
	e.publish(e.save(row, answer), e.emit)
}

func (e examiner) shrink(ctx context.Context, found stress.Finding) diagnose.Shrunk {
	shrinker := e.shrinker
	shrinker.Progress = func(input shrink.Input) {
		e.emit(result.Shrinking{
			Phase: found.Phase, Verdict: found.Verdict, Extent: extentOf(input), Input: input.Text(),
		})
	}
	if e.likely(found.Input) {
		shrinker.Allows = e.likely
	}
	shrinker.Progress(found.Input)
	small := shrinker.Shrink(ctx, found)
	small.Finding = e.leak.Orient(ctx, e.runner, e.oracle, small.Finding)
	e.emit(result.Effort{Launches: small.Launches - found.Launches})
	return small
}

func extentOf(input shrink.Input) result.Extent {
	return result.Extent{Cases: input.Cases(), Tokens: stress.Tokens(input)}
}

func (e examiner) rowOf(found diagnose.Shrunk, original result.Extent) result.Row {
	row := rowOf(found.Phase, found.Input.Text(), found.Ruling)
	row.Generated = &result.Generated{
		Original: original, Final: extentOf(found.Input), CutShort: found.CutShort,
		Unchecked: e.source.Doubts(found.Input),
	}
	return row
}

// explain also returns the answer that may be saved beside the input.
func (e examiner) explain(
	ctx context.Context, found diagnose.Shrunk, original result.Extent,
) (result.Row, oracle.Answer) {
	row := e.rowOf(found, original)
	answer := oracle.Answer{Text: found.Answer, Origin: found.Origin}
	isSlow := row.Verdict == judge.TimeLimit || row.Remedy == result.SpeedUp
	if !found.Verified {
		answer = e.lateAnswer(ctx, found.Probe)
	}
	if row.Answer == nil {
		row.Answer = answer.Text
	}
	if isSlow && row.Generated.Final.Cases >= manyCases {
		row.Message += ". With this many cases, look for a fixed cost in each, such as clearing a large array"
	}
	var measuring sync.WaitGroup
	defer measuring.Wait()
	if isSlow && found.Large {
		e.emit(result.Progress(row.Verdict.Words() + ": measuring how the time grows"))
		generated, shrinker := row.Generated, e.shrinker
		shrinker.Runner = e.newRunner()
		measuring.Go(func() {
			defer shrinker.Runner.Close()
			generated.Growth = shrinker.Growth(ctx, found.Finding)
		})
	}
	if row.Case = e.locate(ctx, row, nil); row.Case != nil && !found.Verified {
		row.Case.PassesAlone = false // the message says so already
	}
	if row.Verdict.Failed() || row.Remedy == result.WriteBrute || row.Remedy == result.MendChance {
		row.Fault = e.fault(ctx, row, e.emit)
	}
	if row.Verdict.Failed() && row.Generated.Unchecked != nil {
		row.Message = fmt.Sprintf("%s on an input that may be illegal: %s", row.Verdict.Words(), row.Message)
		row.Suspected, row.Verdict, row.Remedy = row.Verdict, judge.Undecided, result.WriteSpec
		if e.helpers.Generator != "" {
			row.Remedy = result.MendGenerator
		}
	}
	return row, answer
}

// lateAnswer gets the answer to an input that failed before one was needed, so that the saved test has it.
// A large input is not worth the wait.
func (e examiner) lateAnswer(ctx context.Context, probe stress.Probe) oracle.Answer {
	// So short an input has likely been shrunk to within the reference's reach.
	const short = 1000
	q := oracle.Ask(probe)
	if len(q.Text) >= short && q.Large && !e.known.certain {
		return oracle.Answer{}
	}
	q.Large, q.Shrunk = false, true
	answer, err := e.oracle.Answer(ctx, e.runner, q)
	if err != nil {
		return oracle.Answer{}
	}
	return answer
}

// save keeps a sure failure as a test, and any other input where `test` does not look.
func (e examiner) save(row result.Row, answer oracle.Answer) result.Row {
	var err error
	generated := row.Generated
	if generated.Kept = row.Verdict.Failed(); generated.Kept {
		generated.Path, err = workspace.Save(e.Source, e.problem.ID, row.Input, answer.Text, answer.Origin)
	} else {
		generated.Path, err = workspace.SaveUnsure(e.Source, e.problem.ID, row.Input)
	}
	if err != nil {
		e.emit(result.Warnf(result.NotSaved, "%v", err))
	}
	return row
}

// examineHazard waits for the sanitizers' run. What it found is a failure if the plain build fails on that
// input, and else leaves the verdict open. It reports whether there was a failure.
func (e examiner) examineHazard(ctx context.Context, run *diagnose.SanitizerRun) (failed bool, err error) {
	if !e.sanitizer.Ready(ctx, e.emit) {
		return false, nil
	}
	e.emit(result.Progress("running with the sanitizers"))
	hazard := run.Wait(ctx, e.runner, e.likely)
	if err := run.Err(); err != nil {
		e.emit(diagnose.NotSanitized(err))
	}
	if hazard == nil {
		return false, nil
	}
	small := hazard.Shrunk
	for _, found := range []*stress.Finding{&hazard.Found, &small.Finding} {
		found.Ruling, err = e.shrinker.Oracle.Judge(ctx, e.runner, found.Probe)
		if err == nil && found.Verdict.Failed() {
			found.Ruling, err = e.shrinker.Oracle.Confirm(ctx, e.runner, found.Probe, found.Ruling)
		}
		if err != nil {
			return false, err
		}
		if found.Verdict.Failed() && found.Instead == nil {
			e.examine(ctx, *found)
			return true, nil
		}
	}
	small.Phase, small.Verdict, small.Remedy, small.Instead = "sanitizers", judge.Undecided, result.MendLine, nil
	small.Message = "undefined behaviour, which failed no check here but may on Codeforces"
	small.Mismatch, small.Case = nil, nil
	row := e.rowOf(small, extentOf(hazard.Found.Input))
	row.Fault = &hazard.Fault
	e.publish(e.save(row, oracle.Answer{}), e.emit)
	hazard.Code = "" // the row shows it
	e.emit(warningOf(hazard.Fault, "on a generated input"))
	return false, nil
}
