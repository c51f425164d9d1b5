package trial

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"cfabs/internal/lang"
	"cfabs/internal/spec"
	"cfabs/internal/stress"
	"cfabs/judge"
)

const (
	// A brute force that needs longer for a generated size is not given that size again.
	referencePatience = time.Second
	// An input of the user's own, or of full size, is worth a longer wait.
	referenceLongPatience = 4 * time.Second
	// Every brute force must cope with this length; past it, a crash is taken for too small an array.
	bruteForceLength = 12
	// unknownLength marks the shape of an input that cfabs did not make.
	unknownLength = -1
)

func unknownShape() spec.Shape {
	return spec.Shape{Length: unknownLength, Cases: 1}
}

// reference is the user's trusted solution. It learns which sizes are beyond it.
type reference struct {
	program lang.Program
	path    string
	rules   judge.Rules
	// sanitized builds it with the sanitizers, or returns nil.
	sanitized func(context.Context) *sanitized
	// mayReject is set where inputs may be illegal, so that a crash, such as an assert, turns one down.
	mayReject bool

	mu sync.Mutex
	// beyond holds the shapes that it did not manage, and beyondBytes the shortest such input of no known shape.
	beyond      []spec.Shape
	beyondBytes int
	// crash tells of its latest crash that did not end the check, and rejected counts the inputs turned down.
	crash    string
	rejected int
}

func (t *trial) newReference(program lang.Program) *reference {
	r := &reference{program: program, path: t.Reference, rules: t.rules, beyondBytes: math.MaxInt}
	r.rules.Memory = max(r.rules.Memory, helperMemory)
	r.sanitized = func(ctx context.Context) *sanitized { return t.buildSanitized(ctx, program, t.Reference) }
	return r
}

// manages reports that no input as small as this one has been too much.
func (r *reference) manages(probe stress.Probe) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if probe.Shape.Length == unknownLength {
		return r.beyondBytes == math.MaxInt || len(probe.Input.Text()) < r.beyondBytes
	}
	return !slices.ContainsFunc(r.beyond, func(failed spec.Shape) bool { return atLeastAsHard(probe.Shape, failed) })
}

func atLeastAsHard(a, b spec.Shape) bool {
	// In a shape, zero stands for no cap.
	size := func(limit int64) int64 { return cmp.Or(limit, math.MaxInt64) }
	if size(a.Length) < size(b.Length) {
		return false
	}
	// Twice the length outweighs any count of cases, and a full length any range of values.
	muchLonger := size(a.Length)/2 >= size(b.Length)
	return (size(a.Value) >= size(b.Value) || b.Length > bruteForceLength && muchLonger) &&
		(size(int64(a.Cases)) >= size(int64(b.Cases)) || muchLonger)
}

// answer returns nil, and no error, for an input that is beyond the reference.
func (r *reference) answer(ctx context.Context, runner *judge.Runner, probe stress.Probe, input []byte) ([]byte, error) {
	if !r.manages(probe) {
		return nil, nil
	}
	rules := r.rules
	if rules.Time = referencePatience; probe.Large || probe.Shape.Length == unknownLength {
		rules.Time = referenceLongPatience
	}
	run, err := runner.Run(ctx, r.program.Command, rules, input)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the reference: %w", err)
	case run.Verdict == judge.Accepted:
		return run.Output, nil
	}
	run.Stderr = r.program.Tidy(run.Stderr)
	return nil, r.giveUp(probe, input, run)
}

// audit runs the reference under the sanitizers before its answer is held against the
// solution. A brute force's small array often overflows with no crash.
func (r *reference) audit(ctx context.Context, runner *judge.Runner, probe stress.Probe) error {
	s := r.sanitized(ctx)
	if s == nil || s.err != nil || !r.manages(probe) {
		return ctx.Err()
	}
	input := probe.Input.Text()
	fault := s.fault(ctx, runner, input)
	if fault == nil {
		return ctx.Err()
	}
	return r.giveUp(probe, input, judge.Result{Verdict: judge.RuntimeError, Message: fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.What)})
}

// giveUp notes a size as beyond the reference, or returns the error for a crash that has no such excuse.
func (r *reference) giveUp(probe stress.Probe, input []byte, run judge.Result) error {
	crashed := run.Verdict != judge.TimeLimit && run.Verdict != judge.MemoryLimit
	short := probe.Shape.Length != 0 && probe.Shape.Length <= bruteForceLength
	if crashed && short && !r.mayReject {
		return &referenceFailure{r.path, run, input}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if crashed {
		stderr := bytes.TrimSpace(run.Stderr)
		r.crash = strings.TrimSpace(run.Message + "\n" + excerpt(stderr[bytes.LastIndexByte(stderr, '\n')+1:]))
	}
	switch {
	case crashed && r.mayReject:
		r.rejected++
	case probe.Shape.Length == unknownLength:
		r.beyondBytes = min(r.beyondBytes, len(input))
	default:
		r.beyond = append(r.beyond, probe.Shape)
	}
	return nil
}

// warning tells of the crashes that were let pass; it is empty if there were none.
func (r *reference) warning() string {
	switch {
	case r.rejected > 0:
		return fmt.Sprintf("The reference crashed on %d inputs, which were taken for illegal, as the spec is partial: %s", r.rejected, r.crash)
	case r.crash != "":
		return "The reference failed on a larger input, so such sizes ran without it. To have them verified, give it larger arrays or deeper recursion: " + r.crash
	}
	return ""
}

// referenceFailure is a crash or a wrong answer of the reference.
type referenceFailure struct {
	path  string
	run   judge.Result
	input []byte
}

func (f *referenceFailure) Error() string {
	text := fmt.Sprintf("the reference %s failed, so it cannot be trusted; fix it and run again\n%s: %s\nIts input:\n%s",
		f.path, f.run.Verdict.Words(), f.run.Message, excerpt(f.input))
	if len(f.run.Stderr) > 0 {
		text += "\nIts standard error:\n" + excerpt(f.run.Stderr)
	}
	return text
}

// tryReference holds the reference to the samples before anything is held to the reference.
func (t *trial) tryReference(ctx context.Context) error {
	rules := t.reference.rules
	rules.Time, rules.Checker = referencePatience, t.rules.Checker
	for _, sample := range t.samples() {
		t.Observer.Progress("running the reference on " + sample.Name)
		run, err := t.runner.Judge(ctx, t.reference.program.Command, rules, sample.forJudge())
		switch {
		case err != nil:
			return fmt.Errorf("with the reference on %s, %w", sample.Name, err)
		case run.Verdict == judge.TimeLimit || run.Verdict == judge.MemoryLimit:
			t.warn(fmt.Sprintf("The reference is too slow or too large for %s, so that did not vouch for it.", sample.Name))
		case run.Verdict.Failed():
			return fmt.Errorf("on %s, %w", sample.Name, &referenceFailure{t.Reference, run, sample.Input})
		}
	}
	return nil
}
