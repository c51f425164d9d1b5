package warm

import (
	"bytes"
	"context"
	"slices"

	"cfabs/internal/check/trial"
	"cfabs/judge"
	"cfabs/problem"
)

const (
	longestInput = 256 * problem.KB
	// A checker is not on trial, so it gets room to spare.
	checkerMemory = 1024 * problem.MB
)

// Quick returns a view of a runner from Pool.Wrap that runs warm where it can, for one run of a program
// whose output is not judged, such as a generator. Any other runner is returned as it is.
func Quick(launcher trial.Runner) trial.Runner {
	if view, canRunWarm := launcher.(interface{ warm() *runner }); canRunWarm {
		return &quick{witness: witness{runner: view.warm()}}
	}
	return launcher
}

// warm gives the runner behind any of its views.
func (r *runner) warm() *runner { return r }

// Accepts reports whether the checker takes an output for valid. No reason is wanted, so a warm run may reject too.
func Accepts(ctx context.Context, launcher trial.Runner, rules judge.Rules, input, output []byte) (bool, error) {
	view := Quick(launcher)
	if q, canRunWarm := view.(*quick); canRunWarm {
		q.needsNoReason = true
	}
	checked, err := view.Assess(ctx, judge.Result{Output: output}, rules, judge.Test{Input: input})
	return err == nil && checked.Verdict == judge.Accepted, err
}

// witness is the view of a runner that launches, and sets each launch against the warm runs of the same input.
type witness struct {
	*runner
	attempts []*attempt
}

func (w *witness) Run(
	ctx context.Context, command judge.Command, rules judge.Rules, input []byte,
) (judge.Result, error) {
	run, err := w.runner.Run(ctx, command, rules, input)
	program, args := w.pool.find(command)
	for _, a := range w.attempts {
		if err == nil && a.program == program && slices.Equal(a.args, args) && bytes.Equal(a.stdin, input) {
			a.compare(run.Verdict == judge.Accepted, run.Output)
		}
	}
	return run, err
}

// quick is the view of a runner that runs warm where it can. A warm result has no figures.
type quick struct {
	witness
	// judged says that Oracle sees to the launches that prove a warm run, so that both outputs are judged.
	judged bool
	// usedWarm says that it has given a result that no ordinary launch backs, and owesLaunch that one must.
	usedWarm, owesLaunch bool
	// needsNoReason spares the launch that tells why a checker did not accept.
	needsNoReason bool
}

func (q *quick) Run(
	ctx context.Context, command judge.Command, rules judge.Rules, input []byte,
) (judge.Result, error) {
	program, args := q.pool.find(command)
	if program == nil || rules.InputFile != "" || rules.OutputFile != "" || problem.Size(len(input)) > longestInput {
		return q.runner.Run(ctx, command, rules, input)
	}
	// Half the limit, since a warm run is spared the start-up and the compiling.
	a, err := q.try(ctx, request{
		program: program, args: args, stdin: input,
		memory: rules.Memory, patience: min(q.pool.patience, rules.Time/2),
	})
	if err != nil {
		return judge.Result{}, err
	}
	q.attempts = append(q.attempts, a)
	if a.outcome != passed || a.unproven && !q.judged {
		return q.witness.Run(ctx, command, rules, input)
	}
	q.usedWarm, q.owesLaunch = true, q.owesLaunch || a.unproven
	return judge.Result{Verdict: judge.Accepted, Output: a.output}, nil
}

func (q *quick) Assess(
	ctx context.Context, run judge.Result, rules judge.Rules, test judge.Test,
) (judge.Result, error) {
	var program *program
	var args []string
	if rules.Checker != nil {
		program, args = q.pool.find(*rules.Checker)
	}
	if program == nil || len(run.Output) == 0 || problem.Size(len(test.Input)) > longestInput {
		return q.runner.Assess(ctx, run, rules, test)
	}
	answer := test.Answer
	if !test.HasAnswer {
		answer = run.Output // as the judge does
	}
	a, err := q.try(ctx, request{
		program: program, args: args, files: [][]byte{test.Input, run.Output, answer},
		memory: checkerMemory, patience: q.pool.patience,
	})
	if err != nil {
		return run, err
	}
	q.attempts = append(q.attempts, a)
	if a.outcome == passed && !a.unproven {
		q.usedWarm = true
		run.Verdict, run.Message, run.Mismatch = judge.Accepted, "", nil
		return run, nil
	}
	if a.outcome == failed && !a.unproven && q.needsNoReason {
		return judge.Result{Verdict: judge.WrongAnswer}, nil
	}
	checked, err := q.runner.Assess(ctx, run, rules, test)
	if ctx.Err() == nil {
		a.compare(err == nil && checked.Verdict == judge.Accepted, a.output)
	}
	return checked, err
}
