// Package fake stands in for compilers and processes, so that the logic above them is tested
// without either.
package fake

import (
	"context"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
)

// Program gets its input, or else its first argument. A result with no verdict ended well.
type Program func(input string) judge.Result

// Prints is the result of a run that ends well.
func Prints(format string, args ...any) judge.Result {
	return judge.Result{Output: fmt.Appendf(nil, format, args...)}
}

// Ends is the result of a run that does not.
func Ends(verdict judge.Verdict) judge.Result {
	return judge.Result{Verdict: verdict, Message: verdict.Words()}
}

// Overflows is the result of a sanitized run that finds a fault.
func Overflows() judge.Result {
	run := Ends(judge.RuntimeError)
	run.Stderr = []byte("a.cpp:7:3: runtime error: signed integer overflow\n    #0 0x1 in main a.cpp:7\n")
	return run
}

// Sanitized follows a program's name to name its build with the sanitizers.
const Sanitized = "+sanitized"

// Machine builds and runs the programs that it holds, by the base names of their sources.
// It has no interactors, and its checkers get the output.
type Machine map[string]Program

// Command starts the named program.
func Command(name string) judge.Command {
	return judge.Command{Args: []string{name}}
}

// Build takes a source that it does not hold for one that does not compile.
func (m Machine) Build(_ context.Context, path string, options lang.Options) (lang.Program, error) {
	name := filepath.Base(path)
	if options.Sanitize {
		name += Sanitized
	}
	if m[name] == nil {
		return lang.Program{}, &lang.CompileError{Output: "no program " + name}
	}
	return lang.Program{Command: Command(name), Language: "Go", CanSanitize: m[name+Sanitized] != nil}, nil
}

// Preprocess finds no code.
func (Machine) Preprocess(context.Context, string) lang.Code { return lang.Code{} }

// Recall keeps nothing.
func (Machine) Recall(_ lang.Program, _ []string, compute func() ([]byte, error)) ([]byte, error) {
	return compute()
}

// Knows takes the programs that it holds for sources.
func (m Machine) Knows(path string) bool { return m[filepath.Base(path)] != nil }

// Run calls a program.
func (m Machine) Run(
	ctx context.Context, program judge.Command, rules judge.Rules, input []byte,
) (judge.Result, error) {
	if input == nil && len(program.Args) > 1 {
		input = []byte(program.Args[1])
	}
	run := m[program.Args[0]](string(input))
	if run.Verdict == "" {
		run.Verdict = judge.Accepted
	}
	if run.CPU > rules.Time {
		run.Verdict = judge.TimeLimit
	}
	return run, ctx.Err()
}

// Assess compares as the real judge does, or calls the checker.
func (m Machine) Assess(
	ctx context.Context, run judge.Result, rules judge.Rules, test judge.Test,
) (judge.Result, error) {
	if rules.Checker == nil {
		return new(judge.Runner).Assess(ctx, run, rules, test)
	}
	checked, err := m.Run(ctx, *rules.Checker, rules, run.Output)
	run.Verdict, run.Message = checked.Verdict, checked.Message
	return run, err
}

// Judge is Run, then Assess.
func (m Machine) Judge(
	ctx context.Context, program judge.Command, rules judge.Rules, test judge.Test,
) (judge.Result, error) {
	run, err := m.Run(ctx, program, rules, test.Input)
	if err != nil || run.Verdict != judge.Accepted {
		return run, err
	}
	return m.Assess(ctx, run, rules, test)
}

// Spent counts no time.
func (Machine) Spent() time.Duration { return 0 }

// Charge counts none either.
func (Machine) Charge(time.Duration) {}

// Prepare has nothing to do.
func (Machine) Prepare() error { return nil }

// Close has nothing to do.
func (Machine) Close() {}

// Explains reports whether one of the causes has the type of want. A nil want asks for nothing.
func Explains(causes []result.Cause, want result.Cause) bool {
	return want == nil ||
		slices.ContainsFunc(causes, func(c result.Cause) bool { return reflect.TypeOf(c) == reflect.TypeOf(want) })
}
