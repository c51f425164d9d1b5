package oracle

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Auditor looks for undefined behaviour in a reference.
type Auditor interface {
	// Fault runs an input under the sanitizers, and returns what they find, if anything.
	Fault(ctx context.Context, runner trial.Runner, input []byte) *result.Fault
	// Output is that of a sanitized run that goes on past a bad index; nil if there is none.
	// isRead says that the bad index was surely not written to.
	Output(ctx context.Context, runner trial.Runner, input []byte) (output []byte, isRead bool)
}

// Reference runs one of the user's trusted solutions.
type Reference struct {
	Program lang.Program
	Path    string
	// Rules have the problem's time limit, and room to spare in memory.
	Rules   judge.Rules
	Auditor Auditor

	// startup is its least time on a sample, and passed are the samples that it got right.
	startup time.Duration
	passed  [][]byte

	reach   reach
	memo    memo
	mishaps mishaps
}

// TrySample holds the reference to a sample before anything is held to the reference.
func (r *Reference) TrySample(
	ctx context.Context, runner trial.Runner, s Solution, name string, sample Question, answer []byte,
	emit result.Emit,
) error {
	emit(result.Progress("running the reference on " + name))
	rules := r.Rules
	rules.Time = max(budget.Answer, min(rules.Time, budget.LongAnswer))
	run, err := runner.Run(ctx, r.Program.Command, rules, sample.Text)
	if err == nil && run.Verdict == judge.Accepted {
		var ruling trial.Ruling
		ruling, err = s.Assess(ctx, runner, sample, run, Answer{Standing: Answered, Text: answer})
		run = ruling.Result
	}
	switch {
	case err != nil:
		return fmt.Errorf("with the reference on %s, %w", name, err)
	case run.Verdict == judge.TimeLimit || run.Verdict == judge.MemoryLimit:
		emit(result.Tell(result.ReferenceSlow{Sample: name}).At(r.Path, 0))
	case run.Verdict.Failed():
		run.Stderr = r.Program.Tidy(run.Stderr)
		return fmt.Errorf("on %s, %w", name, r.Failure(run, sample.Text))
	default:
		if r.passed == nil || run.CPU < r.startup {
			r.startup = run.CPU
		}
		r.passed = append(r.passed, sample.Text)
	}
	return nil
}

// Answer learns which sizes are beyond the reference. On an input that may be illegal, it takes
// a crash, such as an assert, for a rejection.
func (r *Reference) Answer(ctx context.Context, runner trial.Runner, q Question) (Answer, error) {
	if answer, known := r.memo.get(q); known {
		return answer, nil
	}
	rules := r.Rules
	rules.Time = r.reach.patience(loadOf(q), r.fullPatience(q), 2*r.startup)
	if rules.Time == 0 {
		return Answer{}, nil
	}
	run, err := runner.Run(ctx, r.Program.Command, rules, q.Text)
	var answer Answer
	switch {
	case err != nil:
		return answer, fmt.Errorf("the reference: %w", err)
	case run.Verdict == judge.Accepted:
		r.reach.answered(loadOf(q), run.CPU)
		answer = Answer{Answered, run.Output, r.Path}
	case run.Verdict == judge.TimeLimit || run.Verdict == judge.MemoryLimit:
		r.reach.ranOut(loadOf(q))
	case q.Shrunk:
		answer.Standing = Rejected
	case short(q) && !q.Doubtful:
		return answer, r.crash(ctx, runner, q, run)
	default:
		run.Stderr = r.Program.Tidy(run.Stderr)
		answer.Standing = r.excuse(q, run)
	}
	r.memo.put(q, answer)
	return answer, nil
}

func (r *Reference) fullPatience(q Question) time.Duration {
	switch {
	case q.Shrunk && !q.Large:
		return budget.Answer + r.startup
	case q.Unsized:
		return budget.LongAnswer
	case q.Large:
		wait := cmp.Or(q.Wait, budget.LongAnswer) + r.startup
		return max(budget.Answer, min(r.Rules.Time*5/4, budget.LongAnswer, wait))
	}
	return budget.Answer + r.startup
}

// crash is the error for a crash that has no excuse, with the input made small.
func (r *Reference) crash(ctx context.Context, runner trial.Runner, q Question, run judge.Result) error {
	rules := r.Rules
	rules.Time = budget.Answer + r.startup
	input := shrinkBriefly(ctx, q.Input, func(ctx context.Context, candidate shrink.Input) bool {
		again, err := runner.Run(ctx, r.Program.Command, rules, candidate.Text())
		if err != nil || !again.EndsLike(run) {
			return false
		}
		run = again
		return true
	})
	run.Stderr = r.Program.Tidy(run.Stderr)
	return r.Failure(run, input.Text())
}

// shrinkBriefly is for an input that shows the fault of a helper.
func shrinkBriefly(
	ctx context.Context, input shrink.Input, fails func(context.Context, shrink.Input) bool,
) shrink.Input {
	const tries = 500
	ctx, cancel := context.WithTimeout(ctx, budget.Shrinking{}.Aside().Time)
	defer cancel()
	return shrink.Minimize(ctx, input, tries, func(candidate shrink.Input) bool { return fails(ctx, candidate) })
}

// excuse lets a crash pass on an input that may be illegal or is long.
func (r *Reference) excuse(q Question, run judge.Result) Standing {
	stderr := bytes.TrimSpace(run.Stderr)
	lastLine := stderr[bytes.LastIndexByte(stderr, '\n')+1:]
	r.mishaps.crashed(strings.TrimSpace(run.Message+"\n"+result.Excerpt(lastLine)), q.Doubtful)
	if q.Doubtful {
		return Rejected
	}
	r.reach.bar(loadOf(q))
	return TooSlow
}

// Failure is the error for a crash or a wrong answer of the reference.
func (r *Reference) Failure(run judge.Result, input []byte) error {
	stderr := ""
	if len(run.Stderr) > 0 {
		stderr = "\nIts standard error:\n" + result.Ends(run.Stderr)
	}
	for _, warning := range r.Program.Warnings {
		if warning.Telling {
			stderr += fmt.Sprintf("\nThe compiler said: %s:%d: %s", warning.File, warning.Line, warning.Message)
			break
		}
	}
	return fmt.Errorf("the reference %s failed, so it cannot be trusted; fix it and run again\n"+
		"%s: %s\nIts input:\n%s%s", r.Path, run.Verdict.Words(), run.Message, result.Excerpt(input), stderr)
}
