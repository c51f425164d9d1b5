package diagnose

import (
	"context"
	"math"
	"time"

	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
)

// The search for silent faults shares the cores with the check, so it is kept short.
const (
	silentLimit      = time.Second
	silentShrinkTime = 2 * time.Second
	silentCases      = 100
	// silentLoopSteps is how far it goes into the plan's last stage.
	silentLoopSteps = 16
	// silentGrace is how long it may go on after the check proper, once its build is there.
	silentGrace = 1500 * time.Millisecond
	// silentTime is the most that it runs in a check that was given no budget.
	silentTime = 2500 * time.Millisecond
)

// Hazard is undefined behaviour on an input where the output happened to be right.
type Hazard struct {
	result.Fault
	// Found is the input as it was generated, and Shrunk the smallest one with this fault.
	Found  stress.Finding
	Shrunk Shrunk
}

// SanitizerRun builds with the sanitizers and looks for a Hazard while the check proper goes on.
type SanitizerRun struct {
	sanitizer *Sanitizer
	stop      context.CancelFunc
	done      chan struct{}
	found     *stress.Finding
	err       error
	oracle    sanitizerOracle
}

// Start tries the given steps, and then a short form of the search that config describes.
func (s *Sanitizer) Start(ctx context.Context, first []stress.Step, config stress.Config) *SanitizerRun {
	ctx, stop := context.WithCancel(ctx)
	run := &SanitizerRun{sanitizer: s, stop: stop, done: make(chan struct{})}
	go func() {
		defer close(run.done)
		if s != nil {
			run.search(ctx, shortForm(first, config.Plan), config)
		}
	}()
	return run
}

// Stop gives the search up. The build goes on, since it may yet explain a failure.
func (r *SanitizerRun) Stop() {
	r.stop()
}

// Wait gives the search a little longer, and returns the hazard, or nil if none was found.
func (r *SanitizerRun) Wait(ctx context.Context, runner stress.Runner, allows func(shrink.Input) bool) *Hazard {
	defer time.AfterFunc(silentGrace, r.stop).Stop()
	<-r.done
	if r.found == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, silentShrinkTime)
	defer cancel()
	shrinker := Shrinker{Oracle: r.oracle, Runner: runner}
	if allows(r.found.Input) {
		shrinker.Allows = allows
	}
	shrunk := shrinker.Shrink(ctx, *r.found)
	return &Hazard{*faultIn(r.oracle.program, shrunk.Stderr), *r.found, shrunk}
}

// Err tells, after Wait, what kept the sanitized build from running, such as a limit of the shell.
func (r *SanitizerRun) Err() error { return r.err }

// Close gives the build up too, and leaves nothing running.
func (r *SanitizerRun) Close() {
	r.stop()
	if r.sanitizer != nil {
		r.sanitizer.abandon()
	}
	<-r.done
}

// shortForm is the plan's smaller steps with few cases, and its large ones, which alone can show an
// array that is too small or a sum that overflows. The two kinds take turns, so that a slow program meets both.
func shortForm(small []stress.Step, plan stress.Plan) stress.Plan {
	var large []stress.Step
	for _, stage := range plan {
		if stage.Spare {
			continue
		}
		taken := 0
		for step := range stage.Steps() {
			if taken++; stage.Time == 0 && taken > silentLoopSteps {
				break
			}
			step.Size.Cases, step.Learn = min(step.Size.Cases, silentCases), false
			switch {
			case step.Timed != nil || step.RunOnly: // these only look for slowness
			case step.Large:
				large = append(large, step)
			default:
				small = append(small, step)
			}
		}
	}
	turns := []stress.Strategy{stress.List(small...), stress.List(large...)}
	return stress.Plan{{Strategies: turns, Time: math.MaxInt64}}
}

func (r *SanitizerRun) search(ctx context.Context, plan stress.Plan, check stress.Config) {
	program, err := r.sanitizer.build()
	if err != nil {
		return
	}
	if check.Budget.Thorough {
		defer time.AfterFunc(silentTime, r.stop).Stop()
	}
	r.oracle = sanitizerOracle{program, r.sanitizer.Briefly().rules}
	summary, err := stress.Run(
		ctx, stress.Config{Plan: plan, Oracle: r.oracle, NewRunner: check.NewRunner, Seed: check.Seed})
	r.found = summary.Failure
	if ctx.Err() == nil {
		r.err = err
	}
}
