package check

import (
	"context"
	"slices"
	"sync"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/variant"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// From this count on, a time-out is more likely due to the number of cases than to their size.
const manyCases = 1000

// examiner takes a finding through the last stages: shrink, explain, verdict and save.
type examiner struct {
	*solution
	shrinker diagnose.Shrinker
	// variant is the one that made the finding; nil for the search proper.
	variant *variant.Variant
	// start begins a variant's search, with these steps first.
	start func(*variant.Variant, ...search.Step) *variant.Run
}

func (s *solution) examiner(config search.Config) examiner {
	// This goes by the commands, so that a seed always shrinks alike. A native program is its whole command.
	isSlow := func(program *lang.Program) bool { return len(program.Args) > 1 }
	slow := slices.ContainsFunc(append(s.built.all(), &s.program), isSlow)
	shrinker := diagnose.Shrinker{
		Oracle: config.Oracle, Runner: s.runner, Likely: s.inputs().Likely(s.sampleInputs()),
		Limit: config.Budget.Shrinking(slow, s.model().Basis == inputs.Coded),
	}
	if stored := s.Report().Rows; len(stored) > 0 && stored[0].Tally == nil {
		shrinker.Startup = stored[0].CPU
	}
	return examiner{solution: s, shrinker: shrinker}
}

func (e examiner) examine(ctx context.Context, found trial.Finding) {
	e.conclude(ctx, e.shrink(ctx, found), found)
}

// examineVariant waits for a variant's search, and gives the verdict of what it found; empty if nothing.
func (e examiner) examineVariant(ctx context.Context, run *variant.Run) (verdict judge.Verdict, err error) {
	e.Emit(result.Progress("running " + run.Phase))
	run.Wait()
	findings, plain := run.Summary.Findings(), e
	if ctx.Err() == nil && run.Means == variant.Reports && (run.Err != nil || run.Summary.Capped) {
		e.Emit(result.Tell(result.NotSanitized{Err: run.Err}))
	}
	if findings == nil || ctx.Err() != nil {
		return "", ctx.Err()
	}
	found := findings[0]
	own, verdict, err := plain.asOrdinary(ctx, found)
	if verdict == "" && err == nil && found.Fault != nil {
		verdict, err = plain.repair(ctx, found)
	}
	if verdict != "" || err != nil {
		return verdict, err
	}
	e.variant, e.shrinker.Oracle = run.Variant, run.Oracle
	small := e.shrink(ctx, found)
	// The small input may be within a reference's reach.
	if small.Shrunk {
		own, verdict, err = plain.asOrdinary(ctx, small.Finding)
	}
	if verdict != "" || err != nil || run.Means == variant.Answers && own.Verified {
		return verdict, err
	}
	if small.Phase = run.Phase; run.Means == variant.Reports {
		small.Output, small.CPU, small.Wall, small.Memory = own.Output, own.CPU, own.Wall, own.Memory
	}
	return e.conclude(ctx, small, found), nil
}

// asOrdinary judges the solution's own build on a variant's input. If that fails, it is a failure like any other,
// and the verdict is not empty.
func (e examiner) asOrdinary(ctx context.Context, found trial.Finding) (trial.Ruling, judge.Verdict, error) {
	var err error
	found.Ruling, err = e.confirmed(ctx, found.Probe)
	if err != nil || !found.Verdict.Failed() || found.Instead != nil {
		return found.Ruling, "", err
	}
	return found.Ruling, e.conclude(ctx, e.shrink(ctx, found), found), nil
}

func (e examiner) confirmed(ctx context.Context, probe trial.Probe) (trial.Ruling, error) {
	ruling, err := e.shrinker.Oracle.Judge(ctx, e.runner, probe)
	if err == nil && ruling.Verdict.Failed() {
		return e.shrinker.Oracle.Confirm(ctx, e.runner, probe, ruling)
	}
	return ruling, err
}

func (e examiner) shrink(ctx context.Context, found trial.Finding) diagnose.Shrunk {
	shrinker := e.shrinker
	shrinker.Progress = func(input shrink.Input) {
		e.Emit(result.Shrinking{
			Phase: found.Phase, Verdict: found.Verdict, Extent: extentOf(input), Input: input.Text(),
		})
	}
	shrinker.Progress(found.Input)
	small := shrinker.Shrink(ctx, found)
	if small = e.likelier(ctx, shrinker, small); e.variant == nil {
		small.Finding = e.leak.Orient(ctx, e.runner, e.oracle, small.Finding)
	}
	e.Emit(result.Effort{Launches: small.Launches - found.Launches})
	return small
}

func extentOf(input shrink.Input) result.Extent {
	return result.Extent{Cases: input.Cases(), Tokens: trial.Tokens(input)}
}

func (e examiner) conclude(ctx context.Context, small diagnose.Shrunk, original trial.Finding) judge.Verdict {
	row := rowOf(small.Phase, small.Input.Text(), small.Ruling)
	row.Generated = &result.Generated{
		Original: extentOf(original.Input), Final: extentOf(small.Input), CutShort: small.CutShort,
		Unchecked: e.inputs().Doubts(small.Input),
	}
	answer, isOwn := oracle.Answer{Text: small.Answer, Origin: small.Origin}, e.variant.Answers()
	// The solution's own answer may be wrong in another way, and must not be saved.
	if !small.Verified || isOwn {
		answer = e.lateAnswer(ctx, small.Probe)
	}
	if e.variant == nil {
		row = e.explain(ctx, row, small.Finding)
	} else if isOwn {
		row.Fault = e.fault(ctx, row)
	}
	if row.Answer == nil && small.Fault == nil {
		row.Answer, row.Origin = answer.Text, answer.Origin
	}
	row = e.witnessed(ctx, row, small.Input)
	row = facts{
		row: row, variant: e.variant, code: e.code, byGenerator: e.built.Generator != "",
		unproved: isOwn && row.Fault == nil && !e.variant.Proves(row.Input, row.Answer) &&
			!e.variant.Proves(original.Input.Text(), original.Answer),
		onlyHere: e.variant == nil && e.crashesOnlyHere(ctx, row),
	}.verdict()
	e.publish(e.save(row, answer), e.variant)
	return row.Verdict
}

// explain adds the case, the line and the growth of the time.
func (e examiner) explain(ctx context.Context, row result.Row, found trial.Finding) result.Row {
	isSlow := row.Verdict == judge.TimeLimit || row.Remedy == result.SpeedUp
	if isSlow && row.Generated.Final.Cases >= manyCases {
		row.Causes = append(row.Causes, result.ManyCases{})
	}
	if isSlow {
		row.Generated.Features = diagnose.Describe(found.Input)
	}
	var measuring sync.WaitGroup
	defer measuring.Wait()
	if isSlow && found.Large {
		e.Emit(result.Progress(row.Verdict.Words() + ": measuring how the time grows"))
		generated, shrinker := row.Generated, e.shrinker
		shrinker.Runner = e.newRunner()
		measuring.Go(func() {
			defer shrinker.Runner.Close()
			generated.Growth = shrinker.Growth(ctx, found)
		})
	}
	if row.Case = e.locate(ctx, row, nil); row.Case != nil && !found.Verified {
		row.Case.PassesAlone = false // its cause says so already
	}
	if row.Verdict.Failed() || row.Remedy == result.WriteBrute || row.Remedy == result.MendChance {
		row.Fault = e.fault(ctx, row)
	}
	return row
}

// lateAnswer gets the answer to an input that failed before one was needed, so that the saved test has it.
// A large input is not worth the wait.
func (e examiner) lateAnswer(ctx context.Context, probe trial.Probe) oracle.Answer {
	// So short an input has likely been shrunk to within the reference's reach.
	const short = 1000
	q := oracle.Ask(probe)
	if len(q.Text) >= short && q.Large && e.known.Authority() == nil {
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
	switch generated.Kept = row.Verdict.Failed(); {
	case generated.Kept:
		generated.Path, err = workspace.Save(e.options.Source, e.ID, row.Input, answer.Text, answer.Origin)
	case generated.Unchecked != nil:
		generated.Path, err = workspace.SaveDoubted(e.options.Source, e.ID, row.Input, answer.Text, answer.Origin)
	default:
		generated.Path, err = workspace.SaveUnsure(e.options.Source, e.ID, row.Input)
	}
	if err != nil {
		e.Emit(result.Tell(result.NotSaved{Err: err}))
	}
	return row
}
