// Package legal holds inputs to the user's validator. A Validator asks it, and a Sieve keeps a search to what it
// allows. Where there is none, a Likeness goes by the samples.
package legal

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

// Standing is what a validator made of an input.
type Standing int

// The standings. An input is Unknown if the validator was too slow for it.
const (
	Unknown Standing = iota
	Legal
	Illegal
)

const (
	// A validator that cfabs did not write costs a launch for each input, and so gets only so many at a time.
	mostAlone = 32
	memory    = 1024 * problem.MB
)

// Validator runs one by testlib's protocol. Goroutines may share it.
type Validator struct {
	Program lang.Program
	Path    string
	// several is nil where each input needs a launch.
	several askSeveral
	// refused, if not nil, stands in for the program.
	refused map[string]bool
	// slowFrom, if not zero, is the length of a case that it is too slow for.
	slowFrom atomic.Int64
}

// NewValidator takes the program with its source. What it keeps running ends with ctx.
func NewValidator(ctx context.Context, program lang.Program, path string, source []byte) *Validator {
	v := &Validator{Program: program, Path: path}
	if bytes.Contains(source, []byte(replyMark)) {
		v.several = residents(ctx, program.Command)
	}
	return v
}

// takesSeveral says that an input costs it little beyond its length, and that it judges each case by itself.
func (v *Validator) takesSeveral() bool { return v.several != nil || v.refused != nil }

// Refusing is for a Sieve that has no program, and turns down only the inputs that hold one of these.
func Refusing(texts [][]byte) *Validator {
	v := &Validator{refused: map[string]bool{}}
	for _, text := range texts {
		v.refused[string(tidied(text))] = true
	}
	return v
}

func (v *Validator) lookUp(input shrink.Input) Standing {
	isRefused := v.refused[string(input.Text())]
	for i := 0; i < input.Cases() && input.Cases() > 1 && !isRefused; i++ {
		isRefused = v.refused[string(input.Case(i).Text())]
	}
	return standingOf(!isRefused)
}

// TrySample holds the validator to a sample before anything is held to the validator.
func (v *Validator) TrySample(ctx context.Context, runner trial.Runner, name string, text []byte) error {
	standing, why, err := v.Explain(ctx, runner, text)
	if err == nil && standing == Illegal {
		return fmt.Errorf("the validator %s turns down %s, which is legal; fix it and run again\n%s", v.Path, name, why)
	}
	return err
}

// Explain asks about any text, and gives the validator's reason for turning it down. Stray white space is none.
func (v *Validator) Explain(ctx context.Context, runner trial.Runner, text []byte) (Standing, string, error) {
	input := trial.Opaque(tidied(text), 1)
	if v.several != nil && !v.isTooLong(len(text), 1) {
		if got := v.several(ctx, [][]byte{input.Text()}); slices.Contains(got.standings, Legal) {
			return Legal, "", nil
		}
	}
	return v.alone(ctx, runner, input)
}

func standingOf(isLegal bool) Standing {
	return map[bool]Standing{true: Legal, false: Illegal}[isLegal]
}

// tidied has the single spaces and the one last line break that testlib insists on.
func tidied(text []byte) (tidy []byte) {
	for line := range bytes.Lines(bytes.TrimSpace(text)) {
		tidy = append(append(tidy, bytes.Join(bytes.Fields(line), []byte(" "))...), '\n')
	}
	return tidy
}

// Ask is about one input.
func (v *Validator) Ask(ctx context.Context, runner trial.Runner, input shrink.Input) (Standing, error) {
	standings, err := v.askEach(ctx, runner, []shrink.Input{input}, 1)
	if err != nil {
		return Unknown, err
	}
	return standings[0], nil
}

// AskAll is about many small inputs.
func (v *Validator) AskAll(ctx context.Context, runner trial.Runner, inputs []shrink.Input) ([]Standing, error) {
	var all []Standing
	for some := range slices.Chunk(inputs, map[bool]int{true: math.MaxInt, false: mostAlone}[v.takesSeveral()]) {
		standings, err := v.askEach(ctx, runner, some, len(some))
		if err != nil {
			return nil, err
		}
		all = append(all, standings...)
	}
	return all, nil
}

// askEach may leave the rest Unknown once enough are legal.
func (v *Validator) askEach(
	ctx context.Context, runner trial.Runner, inputs []shrink.Input, enough int,
) ([]Standing, error) {
	if v.refused != nil {
		return lists.Map(inputs, v.lookUp), nil
	}
	if v.several != nil {
		return v.together(ctx, runner, inputs)
	}
	standings := make([]Standing, len(inputs))
	for i := 0; i < min(len(inputs), mostAlone) && enough > 0; i++ {
		var err error
		if standings[i], _, err = v.alone(ctx, warm.Quick(runner), inputs[i]); err != nil {
			return nil, err
		}
		if standings[i] == Legal {
			enough--
		}
	}
	return standings, nil
}

// together leaves it to a launch to say why an input got no reply: only that has a trace and a true time limit.
func (v *Validator) together(ctx context.Context, runner trial.Runner, inputs []shrink.Input) ([]Standing, error) {
	standings, texts := make([]Standing, len(inputs)), lists.Map(inputs, shrink.Input.Text)
	for at := 0; at < len(inputs) && !v.isTooLong(len(texts[at]), inputs[at].Cases()); at++ {
		got := v.several(ctx, texts[at:])
		runner.Charge(got.cpu)
		if at += copy(standings[at:], got.standings); at == len(inputs) {
			break
		}
		var err error
		if standings[at], _, err = v.alone(ctx, runner, inputs[at]); err != nil || got.outOfTime {
			return standings, err
		}
	}
	return standings, nil
}

func (v *Validator) alone(ctx context.Context, runner trial.Runner, input shrink.Input) (Standing, string, error) {
	text := input.Text()
	run, err := v.run(ctx, runner, text, input.Cases())
	switch {
	case err != nil || isTooSlow(run):
		return Unknown, "", err
	case run.Verdict == judge.Accepted:
		return Legal, "", nil
	case v.isRefusal(run):
		return Illegal, cmp.Or(lastLine(v.Program.Tidy(run.Stderr)), "it gives no reason"), nil
	}
	return Unknown, "", fmt.Errorf("the validator %s failed, so the solution was not judged; fix it and run again\n"+
		"Its input:\n%s\n%s: %s\n%s", v.Path, result.Excerpt(text), run.Verdict.Words(), run.Message,
		result.Ends(v.Program.Tidy(run.Stderr)))
}

// isRefusal tells an exit code or a failed assert from a crash. Every language's runtime names an assertion so.
func (v *Validator) isRefusal(run judge.Result) bool {
	printed := func(sign string) bool { return bytes.Contains(run.Stderr, []byte(sign)) }
	return run.Verdict == judge.RuntimeError &&
		(printed("Assertion") || !run.Crashed() && !slices.ContainsFunc(v.Program.Uncaught, printed))
}

// isTooLong spares the wait for cases about as long as some that took too long.
func (v *Validator) isTooLong(length, cases int) bool {
	from := v.slowFrom.Load()
	return from > 0 && int64(length/max(cases, 1)) >= from
}

func (v *Validator) run(ctx context.Context, runner trial.Runner, text []byte, cases int) (judge.Result, error) {
	if v.isTooLong(len(text), cases) {
		return judge.Result{Verdict: judge.TimeLimit}, nil
	}
	rules := judge.Rules{Limits: judge.Limits{Time: budget.Validator, Memory: memory}}
	run, err := runner.Run(ctx, v.Program.Command, rules, text)
	if err != nil {
		return run, fmt.Errorf("the validator: %w", err)
	}
	if isTooSlow(run) {
		v.slowFrom.Store(int64(len(text)/max(cases, 1)/2 + 1))
	}
	return run, nil
}

func isTooSlow(run judge.Result) bool {
	return run.Verdict == judge.TimeLimit || run.Verdict == judge.MemoryLimit || run.Verdict == judge.IdleLimit
}

func lastLine(text []byte) string {
	text = bytes.TrimSpace(text)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
