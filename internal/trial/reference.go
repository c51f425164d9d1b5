package trial

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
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

	mu sync.Mutex
	// beyond holds the shapes that it did not manage, and beyondBytes the shortest such input of no known shape.
	beyond      []spec.Shape
	beyondBytes int
	crash       string
}

func newReference(program lang.Program, path string, rules judge.Rules) *reference {
	rules.Memory = max(rules.Memory, helperMemory)
	return &reference{program: program, path: path, rules: rules, beyondBytes: math.MaxInt}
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
	crashed := run.Verdict != judge.TimeLimit && run.Verdict != judge.MemoryLimit
	if crashed && probe.Shape.Length != 0 && probe.Shape.Length <= bruteForceLength {
		return nil, &referenceFailure{r, run, input}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if crashed {
		r.crash = run.Message
	}
	if probe.Shape.Length == unknownLength {
		r.beyondBytes = min(r.beyondBytes, len(input))
	} else {
		r.beyond = append(r.beyond, probe.Shape)
	}
	return nil, nil
}

// referenceFailure is a crash or a wrong answer of the reference.
type referenceFailure struct {
	reference *reference
	run       judge.Result
	input     []byte
}

func (f *referenceFailure) Error() string {
	text := fmt.Sprintf("the reference %s failed, so it cannot be trusted; fix it and run again\n%s: %s\nIts input:\n%s",
		f.reference.path, f.run.Verdict.Words(), f.run.Message, excerpt(f.input))
	if len(f.run.Stderr) > 0 {
		text += "\nIts standard error:\n" + excerpt(f.reference.program.Tidy(f.run.Stderr))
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
			return fmt.Errorf("on %s, %w", sample.Name, &referenceFailure{reference: t.reference, run: run, input: sample.Input})
		}
	}
	return nil
}
