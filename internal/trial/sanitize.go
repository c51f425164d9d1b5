package trial

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"cfabs/internal/lang"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/judge"
	"cfabs/problem"
)

const (
	// A sanitized build is several times slower and larger, and its limits prove nothing.
	sanitizedSlowdown = 3
	sanitizedMemory   = 4096 * problem.MB
	// The search for silent faults shares the cores with the check, so it is kept short.
	huntLimit      = time.Second
	huntShrinkTime = 2 * time.Second
	huntCases      = 100
)

// sanitized is the solution's build that stops at undefined behaviour. It is an Oracle
// for which only a sanitizer's report is a failure.
type sanitized struct {
	program lang.Program
	rules   judge.Rules
	err     error
}

func (t *trial) sanitizedSolution(ctx context.Context) *sanitized {
	return t.buildSanitized(ctx, t.solution, t.Source)
}

// buildSanitized returns nil for a language that has no such build.
func (t *trial) buildSanitized(ctx context.Context, plain lang.Program, path string) *sanitized {
	if !plain.CanSanitize {
		return nil
	}
	s := &sanitized{rules: t.rules}
	s.rules.Time, s.rules.Memory, s.rules.Checker = sanitizedSlowdown*t.rules.Time, sanitizedMemory, nil
	s.program, s.err = t.Builder.Build(ctx, path, lang.Options{Sanitize: true})
	return s
}

func (s *sanitized) Judge(ctx context.Context, runner *judge.Runner, probe stress.Probe) (stress.Ruling, error) {
	run, err := runner.Judge(ctx, s.program.Command, s.rules, judge.Test{Input: probe.Input.Text()})
	ruling := stress.Ruling{Result: judge.Result{Verdict: judge.Accepted}}
	if fault, ok := s.program.Finding(run.Stderr); ok {
		// Shrinking keeps the message, and so stays with this line.
		ruling.Result = judge.Result{Verdict: judge.RuntimeError, Message: fmt.Sprint(fault.File, fault.Line), Stderr: run.Stderr}
	}
	return ruling, err
}

func (*sanitized) Confirm(_ context.Context, _ *judge.Runner, _ stress.Probe, ruling stress.Ruling) (stress.Ruling, error) {
	return ruling, nil
}

// usable warns of a build that could not be had.
func (t *trial) usable(ctx context.Context, s *sanitized) bool {
	if s != nil && s.err != nil && ctx.Err() == nil {
		t.warn(fmt.Sprintf("The sanitizers did not run, so bad indexes and overflows may go unseen: %v", s.err))
	}
	return s != nil && s.err == nil
}

// explain runs a failing input under the sanitizers and returns what they find, if anything.
func (t *trial) explain(ctx context.Context, s *sanitized, input []byte) *lang.Finding {
	if !t.usable(ctx, s) {
		return nil
	}
	return s.fault(ctx, &t.runner, input)
}

func (s *sanitized) fault(ctx context.Context, runner *judge.Runner, input []byte) *lang.Finding {
	ruling, _ := s.Judge(ctx, runner, stress.Probe{Input: stress.Opaque(input, 1)})
	if fault, ok := s.program.Finding(ruling.Stderr); ok {
		return &fault
	}
	return nil
}

// hunt builds with the sanitizers and looks for faults that happen to give the right
// output, while the check proper goes on.
type hunt struct {
	ctx         context.Context
	abandonAll  context.CancelFunc
	stopSearch  context.CancelFunc
	built, done chan struct{}
	sanitized   *sanitized
	found       *stress.Finding
	observer    Observer
}

func (t *trial) startHunt(ctx context.Context, check stress.Config) *hunt {
	h := &hunt{built: make(chan struct{}), done: make(chan struct{}), observer: t.Observer}
	h.ctx, h.abandonAll = context.WithCancel(ctx)
	search, stopSearch := context.WithCancel(h.ctx)
	h.stopSearch = stopSearch
	plan := t.huntPlan(check.Plan)
	go func() {
		defer close(h.done)
		h.sanitized = t.sanitizedSolution(h.ctx)
		close(h.built)
		if h.sanitized != nil && h.sanitized.err == nil {
			h.found = h.sanitized.search(search, plan, check.Seed)
		}
	}()
	return h
}

// huntPlan is the samples, a short form of each smaller step, and one large input, which
// alone can show an array that is too small.
func (t *trial) huntPlan(check stress.Plan) stress.Plan {
	const leastSteps = 16
	var steps []stress.Step
	for _, sample := range t.samples() {
		if t.rules.Comparison.Mode != problem.Interactive {
			steps = append(steps, fixedStep(sample.Name, t.parse(sample.Input), unknownShape()))
		}
	}
	for _, step := range check.Once {
		step.Shape.Cases = min(step.Shape.Cases, huntCases)
		if steps = append(steps, step); step.Large {
			break
		}
	}
	for len(steps) < leastSteps {
		steps = slices.Concat(steps, check.Loop)
	}
	return stress.Plan{Once: steps}
}

func (s sanitized) search(ctx context.Context, plan stress.Plan, seed uint64) *stress.Finding {
	s.rules.Time = huntLimit
	// The check proper reports any error that this run would meet.
	summary, _ := stress.Run(ctx, stress.Config{Plan: plan, Oracle: &s, Seed: seed})
	if summary.Failure == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, huntShrinkTime)
	defer cancel()
	var runner judge.Runner
	defer runner.Close()
	found := stress.Shrink(ctx, &s, &runner, *summary.Failure, stress.Pace{})
	return &found
}

func (h *hunt) build() *sanitized {
	h.observer.Progress("building with the sanitizers")
	<-h.built
	return h.sanitized
}

func (h *hunt) abandon() {
	h.abandonAll()
	<-h.done
}

// addHazard waits for the hunt and turns what it found into a warning.
func (t *trial) addHazard(h *hunt) {
	if !t.usable(h.ctx, h.build()) {
		return
	}
	t.Observer.Progress("running with the sanitizers")
	if <-h.done; h.found == nil {
		return
	}
	fault, _ := h.sanitized.program.Finding(h.found.Stderr)
	input := h.found.Input.Text()
	text := "Undefined behaviour, which may fail on Codeforces though it passed here: " + fault.What
	if fault.Line > 0 {
		text += fmt.Sprintf("\n  %s:%d: %s", fault.File, fault.Line, fault.Code)
	}
	shown, where := excerpt(input), "Fix that line. It shows on this input"
	if t.unchecked() != nil {
		where += ", which may be illegal"
	}
	if strings.Contains(shown, "…") {
		if path, err := workspace.SaveUnsure(t.Source, t.report.Problem.ID, input); err == nil {
			where += ", saved as " + path
		}
	}
	t.warn(fmt.Sprintf("%s\n%s:\n%s", text, where, shown))
}
