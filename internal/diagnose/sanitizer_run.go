package diagnose

import (
	"context"
	"time"

	"cfabs/internal/result"
	"cfabs/internal/stress"
)

// The search for silent faults shares the cores with the check, so it is kept short.
const (
	silentLimit      = time.Second
	silentShrinkTime = 2 * time.Second
	silentCases      = 100
	leastSilentSteps = 16
)

// Hazard is undefined behaviour on an input where the output happened to be right.
type Hazard struct {
	result.Fault
	stress.Probe
}

// SanitizerRun builds with the sanitizers and looks for a Hazard while the check proper goes on.
type SanitizerRun struct {
	sanitizer *Sanitizer
	stop      context.CancelFunc
	done      chan struct{}
	hazard    *Hazard
}

// Start tries the given steps, and then a short form of the search that config describes.
func (s *Sanitizer) Start(ctx context.Context, first []stress.Step, config stress.Config) *SanitizerRun {
	ctx, stop := context.WithCancel(ctx)
	run := &SanitizerRun{sanitizer: s, stop: stop, done: make(chan struct{})}
	go func() {
		defer close(run.done)
		if s != nil {
			run.hazard = s.search(ctx, shortForm(first, config.Plan), config)
		}
	}()
	return run
}

// Stop gives the search up. The build goes on, since it may yet explain a failure.
func (r *SanitizerRun) Stop() {
	r.stop()
}

// Wait returns the hazard, or nil if none was found.
func (r *SanitizerRun) Wait() *Hazard {
	<-r.done
	return r.hazard
}

// Close gives the build up too, and leaves nothing running.
func (r *SanitizerRun) Close() {
	r.stop()
	if r.sanitizer != nil {
		r.sanitizer.abandon()
	}
	<-r.done
}

// shortForm is each smaller step with few cases, and one large input, which alone can show an
// array that is too small.
func shortForm(steps []stress.Step, plan stress.Plan) []stress.Step {
	for step := range stress.Steps(plan.Once) {
		step.Size.Cases = min(step.Size.Cases, silentCases)
		steps = append(steps, step)
		if step.Large {
			break
		}
	}
	for step := range stress.Steps(plan.Loop) {
		if len(steps) >= leastSilentSteps {
			break
		}
		steps = append(steps, step)
	}
	return steps
}

func (s *Sanitizer) search(ctx context.Context, steps []stress.Step, check stress.Config) *Hazard {
	program, err := s.build()
	if err != nil {
		return nil
	}
	oracle := sanitizerOracle{program, s.rules}
	oracle.rules.Time = silentLimit
	plan := stress.Plan{Once: []stress.Strategy{stress.List(steps...)}}
	// The check proper reports any error that this run would meet.
	summary, _ := stress.Run(
		ctx, stress.Config{Plan: plan, Oracle: oracle, NewRunner: check.NewRunner, Seed: check.Seed})
	if summary.Failure == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, silentShrinkTime)
	defer cancel()
	runner := check.NewRunner()
	defer runner.Close()
	found := Shrink(ctx, oracle, runner, *summary.Failure, Pace{})
	return &Hazard{*faultIn(program, found.Stderr), found.Probe}
}
