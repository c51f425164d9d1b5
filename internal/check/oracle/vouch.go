package oracle

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
)

// After so many answers withdrawn on short inputs, looking for a sound one is not worth the wait.
const mostWithdrawn = 8

// Vouch runs the reference under the sanitizers, since a brute force's small array often
// overflows with no crash. An answer stands if they find nothing that could have changed it.
func (r *Reference) Vouch(ctx context.Context, runner trial.Runner, q Question) (Standing, error) {
	answer, err := r.Answer(ctx, runner, q)
	if err != nil || answer.Standing != Answered {
		return answer.Standing, err
	}
	fault := r.Auditor.Fault(ctx, runner, q.Text)
	if fault == nil || fault.Exhausted {
		return Answered, ctx.Err()
	}
	where := fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.What)
	if r.isHarmless(ctx, runner, q, *fault, answer.Text) {
		r.mishaps.tolerated(result.Tell(result.ReferenceUndefined{Fault: *fault}).At(fault.File, fault.Line))
		return Answered, ctx.Err()
	}
	run, withdrawn := judge.Result{Verdict: judge.RuntimeError, Message: where}, Answer{}
	switch {
	case q.Shrunk:
	case short(q) && !q.Doubtful:
		err = r.mishaps.withdrew(r.Failure(run, q.Text))
	default:
		withdrawn.Standing = r.excuse(q, run)
	}
	r.memo.put(q, withdrawn)
	return withdrawn.Standing, err
}

// isHarmless holds for a bad read that gives the same output wherever it lands, and for a fault
// that a sample with the right answer has too.
func (r *Reference) isHarmless(
	ctx context.Context, runner trial.Runner, q Question, fault result.Fault, answer []byte,
) bool {
	if fault.BadRead {
		// On a long input, a write past too small an array is the likelier story.
		output, isRead := r.Auditor.Output(ctx, runner, q.Text)
		return output != nil && (isRead || short(q)) && slices.Equal(output, answer)
	}
	return slices.ContainsFunc(r.passed, func(sample []byte) bool {
		there := r.Auditor.Fault(ctx, runner, sample)
		return there != nil && there.Line == fault.Line && there.File == fault.File
	})
}

// mishaps are what went wrong with a reference and did not end the check.
type mishaps struct {
	mu sync.Mutex
	// crash tells of the latest one, and rejected counts the inputs turned down.
	crash    string
	rejected int
	harmless *result.Diagnostic
	// distrust is the first fault on a short input where it differed from the solution.
	distrust  error
	withdrawn int
}

func (m *mishaps) crashed(how string, rejected bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.crash = how
	if rejected {
		m.rejected++
	}
}

func (m *mishaps) tolerated(warning result.Diagnostic) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.harmless = &warning
}

// withdrew returns the first such fault once there have been too many.
func (m *mishaps) withdrew(fault error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.distrust == nil {
		m.distrust = fault
	}
	m.withdrawn++
	if m.withdrawn < mostWithdrawn {
		return nil
	}
	return m.distrust
}

// Distrust is the error for a difference from the solution that the reference's own fault left open.
func (r *Reference) Distrust() error {
	r.mishaps.mu.Lock()
	defer r.mishaps.mu.Unlock()
	return r.mishaps.distrust
}

// Tolerated warns of undefined behaviour behind an answer that was used.
func (r *Reference) Tolerated() []result.Diagnostic {
	r.mishaps.mu.Lock()
	defer r.mishaps.mu.Unlock()
	if r.mishaps.harmless == nil {
		return nil
	}
	return []result.Diagnostic{*r.mishaps.harmless}
}

// Diagnostics tell of the crashes that were let pass.
func (r *Reference) Diagnostics() []result.Diagnostic {
	m := &r.mishaps
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.crash == "" {
		return nil
	}
	return []result.Diagnostic{result.Tell(result.ReferenceCrashed{How: m.crash, Rejected: m.rejected}).At(r.Path, 0)}
}

// Useless is the error for a reference that answered nothing; nil if it answered something.
func (r *Reference) Useless() error {
	if r.reach.hasAnswered() {
		return nil
	}
	r.mishaps.mu.Lock()
	defer r.mishaps.mu.Unlock()
	return fmt.Errorf("the reference %s finished none of the generated inputs; "+
		"look for an endless loop or a crash in it, or generate smaller inputs\n%s", r.Path, r.mishaps.crash)
}
