// Package variant runs the solution another way, and tells what the difference means. What a variant finds in a
// search is shrunk and saved like any other finding.
package variant

import (
	"context"
	"slices"
	"sync/atomic"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
)

// Variant is one other way to run the solution.
type Variant struct {
	// Phase names its findings in a search.
	Phase string
	// Build gives the program. It is called whenever that is needed, and so must keep what it has built.
	Build func() (lang.Program, error)
	// Feed, if not nil, turns an input into the one that the program is given.
	Feed func([]byte) []byte
	// Small and Large say which generated inputs it wants.
	Small, Large bool
	// Slower says that its time is no sign of the judge's.
	Slower bool
	Means  Meaning
	// Blame is told beside a finding, unless the variant Reports its own place.
	Blame result.Diagnostic

	// Change is what sets a variant that Answers apart.
	Change result.Change
	// Proves, for one that Answers, says that a difference is the solution's fault though no sanitizer objects.
	Proves func(input, answer []byte) bool
	// audit is a second build, for a closer look. samples are inputs, and unset the fault that one that Reports
	// finds by the audit.
	audit   func() (lang.Program, error)
	samples [][]byte
	unset   result.Fault
}

// Meaning is what a variant's run shows.
type Meaning int

const (
	// Suggests is for a way that is only near to the judge's, so that a failure is undecided.
	Suggests Meaning = iota
	// Decides is for the judge's own way of running, so that a failure is the verdict.
	Decides
	// Reports is for a build with checks of its own. Only what they report counts, and only in a search.
	Reports
	// Answers is for a change that gives a right solution the same outputs. Its output is taken for the answer.
	Answers
)

// Oracle builds the variant, and judges it beside the solution that plain judges.
func (v *Variant) Oracle(plain oracle.Oracle) (trial.Oracle, error) {
	program, err := v.Build()
	switch v.Means {
	case Reports:
		return reporting{v, plain.Solution, program}, err
	case Answers:
		return answering{v, plain.Solution, program, new(atomic.Bool)}, err
	}
	other := plain
	other.Command, other.Checks = program.Command, nil
	return comparing{v, plain, other}, err
}

func passed() trial.Ruling { return trial.Ruling{Result: judge.Result{Verdict: judge.Accepted}} }

// Answers is false for nil, which stands for the solution as it is.
func (v *Variant) Answers() bool { return v != nil && v.Means == Answers }

// RunsStoredTests holds for a way in which Codeforces may run the solution.
func (v *Variant) RunsStoredTests() bool { return v.Means == Suggests || v.Means == Decides }

// comparing judges the variant's output wherever it is not the solution's own.
type comparing struct {
	*Variant
	plain, other oracle.Oracle
}

func (c comparing) Judge(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	text := probe.Input.Text()
	if c.plain.Rules.Interactor != nil {
		return c.converse(ctx, runner, probe)
	}
	there, err := c.feeding(runner).Run(ctx, c.other.Command, c.other.Rules, text)
	// Time is the business of the search proper, and so is an input that fails here too.
	if err != nil || there.Verdict == judge.TimeLimit && (probe.Large || c.Slower) {
		return passed(), err
	}
	here, err := runner.Run(ctx, c.plain.Command, c.plain.Rules, text)
	if err != nil || here.Verdict != judge.Accepted ||
		there.Verdict == judge.Accepted && judge.SameTokens(here.Output, there.Output) {
		return passed(), err
	}
	probe.Quick = false
	ruling, err := c.other.Judge(ctx, c.feeding(runner), probe)
	if err == nil && ruling.Verdict == judge.Accepted && !ruling.Verified {
		ruling, err = c.plain.AgainstOwn(ctx, runner, text, ruling, here.Output)
	} else if !ruling.Verdict.Failed() {
		return passed(), err
	}
	ruling.Causes = append(ruling.Causes, result.AsOnJudge{})
	return ruling, err
}

// converse has no outputs to compare, so the interactor judges both.
func (c comparing) converse(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	probe.Quick = false
	there, err := c.other.Judge(ctx, runner, probe)
	if err != nil || !there.Verdict.Failed() || there.Verdict == judge.TimeLimit {
		return passed(), err
	}
	if here, err := c.plain.Judge(ctx, runner, probe); err != nil || here.Verdict != judge.Accepted {
		return passed(), err
	}
	there.Causes = append(there.Causes, result.AsOnJudge{})
	return there, nil
}

func (c comparing) Confirm(
	ctx context.Context, runner trial.Runner, probe trial.Probe, first trial.Ruling,
) (trial.Ruling, error) {
	ruling, err := c.other.Confirm(ctx, c.feeding(runner), probe, first)
	if !slices.Contains(ruling.Causes, result.Cause(result.AsOnJudge{})) {
		ruling.Causes = append(ruling.Causes, result.AsOnJudge{})
	}
	return ruling, err
}

func (c comparing) feeding(runner trial.Runner) trial.Runner {
	if c.Feed == nil {
		return runner
	}
	return feeding{runner, c.other.Command, c.Feed}
}

// feeding changes the input of one program, and leaves that of the references alone.
type feeding struct {
	trial.Runner
	program judge.Command
	feed    func([]byte) []byte
}

func (f feeding) Run(ctx context.Context, program judge.Command, rules judge.Rules, in []byte) (judge.Result, error) {
	if slices.Equal(program.Args, f.program.Args) {
		in = f.feed(in)
	}
	return f.Runner.Run(ctx, program, rules, in)
}
