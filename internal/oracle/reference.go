package oracle

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"cfabs/internal/lang"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
)

const (
	// A brute force that needs longer for a generated size is not given that size again.
	referencePatience = time.Second
	// An input of the user's own, or of full size, is worth a longer wait.
	referenceLongPatience = 4 * time.Second
)

// Audit runs a program on an input under the sanitizers, and returns what they find, if anything.
type Audit func(ctx context.Context, runner stress.Runner, input []byte) *result.Fault

// Reference is the Answerer that runs the user's trusted solution.
type Reference struct {
	Program lang.Program
	Path    string
	Rules   judge.Rules
	Audit   Audit

	reach reach
	mu    sync.Mutex
	// crash tells of its latest crash that did not end the check, and rejected counts the inputs turned down.
	crash    string
	rejected int
}

// TrySample holds the reference to a sample before anything is held to the reference.
func (r *Reference) TrySample(
	ctx context.Context, runner stress.Runner, name string, sample judge.Test, emit result.Emit,
) error {
	emit(result.Progress("running the reference on " + name))
	rules := r.Rules
	rules.Time = referencePatience
	run, err := runner.Judge(ctx, r.Program.Command, rules, sample)
	switch {
	case err != nil:
		return fmt.Errorf("with the reference on %s, %w", name, err)
	case run.Verdict == judge.TimeLimit || run.Verdict == judge.MemoryLimit:
		emit(r.warnf("The reference is too slow or too large for %s, so that did not vouch for it.", name))
	case run.Verdict.Failed():
		return fmt.Errorf("on %s, %w", name, r.failure(run, sample.Input))
	}
	return nil
}

// Answer learns which sizes are beyond the reference. On an input that may be illegal, it takes
// a crash, such as an assert, for a rejection.
func (r *Reference) Answer(ctx context.Context, runner stress.Runner, q Question) ([]byte, Standing, error) {
	if !r.reach.covers(q) {
		return nil, TooSlow, nil
	}
	rules := r.Rules
	rules.Time = referencePatience
	if q.Large || q.Unsized {
		rules.Time = referenceLongPatience
	}
	run, err := runner.Run(ctx, r.Program.Command, rules, q.Text)
	switch {
	case err != nil:
		return nil, TooSlow, fmt.Errorf("the reference: %w", err)
	case run.Verdict == judge.Accepted:
		return run.Output, Answered, nil
	}
	run.Stderr = r.Program.Tidy(run.Stderr)
	standing, err := r.giveUp(q, run)
	return nil, standing, err
}

// Vouch runs the reference under the sanitizers, since a brute force's small array often
// overflows with no crash.
func (r *Reference) Vouch(ctx context.Context, runner stress.Runner, q Question) (Standing, error) {
	if !r.reach.covers(q) {
		return TooSlow, nil
	}
	fault := r.Audit(ctx, runner, q.Text)
	if fault == nil {
		return Answered, ctx.Err()
	}
	message := fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.What)
	return r.giveUp(q, judge.Result{Verdict: judge.RuntimeError, Message: message})
}

// giveUp finds the excuse for a run that gave no answer, or returns the error for having none.
func (r *Reference) giveUp(q Question, run judge.Result) (Standing, error) {
	if run.Verdict == judge.TimeLimit || run.Verdict == judge.MemoryLimit {
		r.reach.exclude(q)
		return TooSlow, nil
	}
	if short(q) && !q.Doubtful {
		return TooSlow, r.failure(run, q.Text)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	stderr := bytes.TrimSpace(run.Stderr)
	lastLine := stderr[bytes.LastIndexByte(stderr, '\n')+1:]
	r.crash = strings.TrimSpace(run.Message + "\n" + result.Excerpt(lastLine))
	if q.Doubtful {
		r.rejected++
		return Rejected, nil
	}
	r.reach.exclude(q)
	return TooSlow, nil
}

// Diagnostics tell of the crashes that were let pass.
func (r *Reference) Diagnostics() []result.Diagnostic {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.rejected > 0:
		return []result.Diagnostic{r.warnf("The reference crashed on %d inputs, which were taken for illegal, "+
			"as the spec is partial: %s", r.rejected, r.crash)}
	case r.crash != "":
		return []result.Diagnostic{r.warnf("The reference failed on a larger input, so such sizes ran without it. "+
			"To have them verified, give it larger arrays or deeper recursion: %s", r.crash)}
	}
	return nil
}

// Useless is the error for a reference that answered nothing.
func (r *Reference) Useless() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return fmt.Errorf("the reference %s finished none of the generated inputs; "+
		"look for an endless loop or a crash in it, or generate smaller inputs\n%s", r.Path, r.crash)
}

func (r *Reference) warnf(format string, args ...any) result.Diagnostic {
	return result.Warnf(result.DoubtfulReference, format, args...).At(r.Path, 0)
}

// failure is the error for a crash or a wrong answer of the reference.
func (r *Reference) failure(run judge.Result, input []byte) error {
	stderr := ""
	if len(run.Stderr) > 0 {
		stderr = "\nIts standard error:\n" + result.Excerpt(run.Stderr)
	}
	return fmt.Errorf("the reference %s failed, so it cannot be trusted; fix it and run again\n"+
		"%s: %s\nIts input:\n%s%s", r.Path, run.Verdict.Words(), run.Message, result.Excerpt(input), stderr)
}
