package diagnose

import (
	"bytes"
	"context"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
)

// Rebuild gives another build of a program, which is made once, on first need.
type Rebuild = func(lang.Options) func() (lang.Program, error)

// Sanitizer runs a program's build that stops at undefined behaviour. A nil one finds nothing.
type Sanitizer struct {
	rules judge.Rules
	// lenient goes on past a bad read.
	build, lenient func() (lang.Program, error)
}

// NewSanitizer returns nil for a language with no such build.
func NewSanitizer(plain lang.Program, rules judge.Rules, rebuild Rebuild) *Sanitizer {
	if !plain.CanSanitize {
		return nil
	}
	const slowdown = 3
	return &Sanitizer{
		oracle.Sanitized(rules, slowdown*rules.Time),
		rebuild(lang.Options{Sanitize: true}), rebuild(lang.Options{Sanitize: true, Lenient: true}),
	}
}

// Briefly is the sanitizer with a short time limit, for an input that is known to take long.
func (s *Sanitizer) Briefly() *Sanitizer {
	brief := *s
	brief.rules.Time = budget.Sanitized
	return &brief
}

// Output is that of a run that goes on past a bad read; nil if there is none. A bad index that stays inside its
// object is not reported in that run, so isRead is false: it may have been a write.
func (s *Sanitizer) Output(ctx context.Context, runner trial.Runner, input []byte) (output []byte, isRead bool) {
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
	emit(result.Progress("building with the sanitizers"))
	_, err := s.build()
	if err != nil && ctx.Err() == nil {
		emit(result.Tell(result.NotSanitized{Err: err}))
	}
	return err == nil
}

// Fault runs an input and returns what the sanitizers find, if anything.
func (s *Sanitizer) Fault(ctx context.Context, runner trial.Runner, input []byte) *result.Fault {
	if s == nil {
		return nil
	}
	program, err := s.build()
	if err != nil {
		return nil
	}
	run, _ := runner.Judge(ctx, program.Command, s.rules, judge.Test{Input: input})
	if found, ok := program.Finding(run.Stderr); ok {
		return &found
	}
	return nil
}
