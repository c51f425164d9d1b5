package trial

import (
	"context"
	"fmt"

	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
)

// From this count on, a time-out is more likely due to the number of cases than to their size.
const manyCases = 1000

// addFinding shrinks, explains and saves an input that did not pass.
func (t *trial) addFinding(ctx context.Context, found stress.Finding, hunt *hunt) {
	t.Observer.Progress(found.Verdict.Words() + ": shrinking the input (Ctrl-C shows the smallest so far)")
	generated := &Generated{Original: extentOf(found.Input)}
	if found.Verdict.Failed() {
		hunt.stopSearch()
	}
	oracle := t.oracle()
	found = oracle.guiltyOrder(ctx, &t.runner, stress.Shrink(ctx, oracle, &t.runner, found, t.pace()))
	generated.Final, generated.CutShort, generated.Unchecked = extentOf(found.Input), found.CutShort, t.doubtsAbout(found.Input)
	t.report.Check.Launches += found.Launches

	if found.Memory == 0 {
		// It failed in a quick launch, and nothing smaller did.
		measured, _ := oracle.Judge(ctx, &t.runner, stress.Probe{Input: found.Input, RunOnly: true})
		found.Memory = measured.Memory
	}

	row := Row{Name: found.Phase, Result: found.Result, Input: found.Input.Text(), Answer: found.Answer, Generated: generated}
	trusted := found.Answer
	if !found.Verified {
		trusted = t.lateAnswer(ctx, found, row.Input)
	}
	if row.Answer == nil {
		row.Answer = trusted
	}
	if row.Verdict == judge.TimeLimit && generated.Final.Cases >= manyCases {
		row.Message += ". With this many cases, look for a fixed cost in each, such as clearing a large array"
	}
	if row.Mismatch != nil {
		if row.Case = t.locate(ctx, row, nil); row.Case != nil && !found.Verified {
			row.Case.PassesAlone = false // the message says so already
		}
	}
	if row.Verdict == judge.RuntimeError || row.Verdict == judge.WrongAnswer {
		row.Fault = t.explain(ctx, hunt.build(), row.Input)
	}
	if row.Verdict.Failed() && generated.Unchecked != nil {
		row.Verdict, row.Message = judge.Undecided, fmt.Sprintf("%s on an input that may be illegal: %s", row.Verdict.Words(), row.Message)
	}
	var err error
	if generated.Kept = row.Verdict.Failed(); generated.Kept {
		generated.Path, err = workspace.Save(t.Source, t.report.Problem.ID, row.Input, trusted)
	} else {
		generated.Path, err = workspace.SaveUnsure(t.Source, t.report.Problem.ID, row.Input)
	}
	if err != nil {
		t.warn(err.Error())
	}
	t.add(row)
}

// doubtsAbout lists why a generated input may be illegal; nil if it is not.
func (t *trial) doubtsAbout(input shrink.Input) []string {
	if t.generator != nil {
		if illegal := t.shape.breach(input.Text()); illegal != nil {
			return []string{"The generator's input breaks the statement's spec: " + illegal.Error()}
		}
	}
	return t.unchecked()
}

// lateAnswer gets the answer to an input that failed before one was needed, so that the saved test has it.
func (t *trial) lateAnswer(ctx context.Context, found stress.Finding, text []byte) []byte {
	probe := found.Probe
	if probe.Large = false; len(text) < 1000 {
		// Shrinking has likely brought it within the reference's reach.
		probe.Shape = unknownShape()
	}
	answer, _ := t.oracle().answer(ctx, &t.runner, probe, text)
	return answer
}

func extentOf(input shrink.Input) Extent {
	return Extent{Cases: input.Cases(), Tokens: stress.Tokens(input)}
}

// pace goes by the commands, not the clock, so that a seed always shrinks alike.
func (t *trial) pace() stress.Pace {
	// A native program is its whole command.
	pace := stress.Pace{Slow: len(t.solution.Args) > 1 || t.reference != nil && len(t.reference.program.Args) > 1}
	if len(t.report.Rows) > 0 {
		pace.Startup = t.report.Rows[0].CPU
	}
	return pace
}
