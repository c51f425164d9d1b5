package diagnose

import (
	"bytes"
	"context"
	"fmt"
	"sync"

	"cfabs/internal/lang"
	"cfabs/internal/result"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// A sanitized build is several times slower and larger, and its limits prove nothing.
const (
	sanitizedSlowdown = 3
	sanitizedMemory   = 4096 * problem.MB
)

// Sanitizer runs a program's build that stops at undefined behaviour. A nil one, for a language
// with no such build, finds nothing.
type Sanitizer struct {
	rules judge.Rules
	// lenient goes on past a bad read.
	build, lenient func() (lang.Program, error)
	// abandon ends a build that is under way.
	abandon context.CancelFunc
}

// NewSanitizer asks for each build once, on first need.
func NewSanitizer(
	ctx context.Context, rules judge.Rules, build func(context.Context, lang.Options) (lang.Program, error),
) *Sanitizer {
	ctx, abandon := context.WithCancel(ctx)
	rules.Time, rules.Memory, rules.Checker = sanitizedSlowdown*rules.Time, sanitizedMemory, nil
	once := func(options lang.Options) func() (lang.Program, error) {
		return sync.OnceValues(func() (lang.Program, error) { return build(ctx, options) })
	}
	return &Sanitizer{
		rules, once(lang.Options{Sanitize: true}), once(lang.Options{Sanitize: true, Lenient: true}), abandon,
	}
}

// Briefly is the sanitizer with a short time limit, for an input that is known to take long.
func (s *Sanitizer) Briefly() *Sanitizer {
	if s == nil {
		return nil
	}
	brief := *s
	brief.rules.Time = silentLimit
	return &brief
}

// Output is that of a run that goes on past a bad read; nil if there is none. A bad index that stays inside its
// object is not reported in that run, so isRead is false: it may have been a write.
func (s *Sanitizer) Output(ctx context.Context, runner stress.Runner, input []byte) (output []byte, isRead bool) {
	if s == nil {
		return nil, false
	}
	program, err := s.lenient()
	if err != nil {
		return nil, false
	}
	run, err := runner.Run(ctx, program.Command, s.rules, input)
	if err != nil || run.Verdict != judge.Accepted || bytes.Contains(run.Stderr, []byte("WRITE of size")) {
		return nil, false
	}
	return run.Output, bytes.Contains(run.Stderr, []byte("READ of size"))
}

// Ready waits for the build, and warns if it cannot be had.
func (s *Sanitizer) Ready(ctx context.Context, emit result.Emit) bool {
	if s == nil {
		return false
	}
	emit(result.Progress("building with the sanitizers"))
	_, err := s.build()
	if err != nil && ctx.Err() == nil {
		emit(NotSanitized(err))
	}
	return err == nil
}

// NotSanitized is the warning for sanitizers that could not be built or run.
func NotSanitized(cause error) result.Diagnostic {
	return result.Warnf(result.NoSanitizers,
		"The sanitizers did not run, so bad indexes and overflows may go unseen: %v", cause)
}

// Fault runs an input and returns what the sanitizers find, if anything.
func (s *Sanitizer) Fault(ctx context.Context, runner stress.Runner, input []byte) *result.Fault {
	if s == nil {
		return nil
	}
	program, err := s.build()
	if err != nil {
		return nil
	}
	run, _ := runner.Judge(ctx, program.Command, s.rules, judge.Test{Input: input})
	return faultIn(program, run.Stderr)
}

func faultIn(program lang.Program, stderr []byte) *result.Fault {
	found, ok := program.Finding(stderr)
	if !ok {
		return nil
	}
	return new(result.Fault(found))
}

// sanitizerOracle takes only a sanitizer's report for a failure.
type sanitizerOracle struct {
	program lang.Program
	rules   judge.Rules
}

func (s sanitizerOracle) Judge(ctx context.Context, runner stress.Runner, probe stress.Probe) (stress.Ruling, error) {
	run, err := runner.Judge(ctx, s.program.Command, s.rules, judge.Test{Input: probe.Input.Text()})
	fault := faultIn(s.program, run.Stderr)
	if fault == nil || fault.Exhausted {
		return stress.Ruling{Result: judge.Result{Verdict: judge.Accepted}}, err
	}
	// Shrinking keeps the message, and so stays with this line.
	crash := judge.Result{Verdict: judge.RuntimeError, Message: fmt.Sprint(fault.File, fault.Line), Stderr: run.Stderr}
	return stress.Ruling{Result: crash}, err
}

func (sanitizerOracle) Confirm(
	_ context.Context, _ stress.Runner, _ stress.Probe, r stress.Ruling,
) (stress.Ruling, error) {
	return r, nil
}
