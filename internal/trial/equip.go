package trial

import (
	"context"
	"sync"

	"cfabs/internal/diagnose"
	"cfabs/internal/inputs"
	"cfabs/internal/lang"
	"cfabs/internal/oracle"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

// means are the parts that the judging stages use. No stage changes them.
type means struct {
	runner stress.Runner
	oracle oracle.Oracle
	leak   oracle.Leak
	// reference is nil without one.
	reference *oracle.Reference
	sanitizer *diagnose.Sanitizer
	locator   diagnose.Locator
	// loadModel does its work on first need, which a passing `test` never has. model warns
	// where loadModel gives an error.
	loadModel func() (inputs.Model, error)
	model     func() inputs.Model
	// tidy makes the solution's standard error name the user's file.
	tidy func(stderr []byte) []byte
}

func equip(
	ctx context.Context, task task, built programs, builder Builder, runner stress.Runner, emit result.Emit,
) means {
	rules := task.rules
	rules.Checker, rules.Interactor = commandOf(built.checker), commandOf(built.interactor)
	solution := oracle.Solution{Command: built.solution.Command, Rules: rules}
	sanitizer := func(plain lang.Program, path string) *diagnose.Sanitizer {
		if !plain.CanSanitize {
			return nil
		}
		return diagnose.NewSanitizer(ctx, rules, func(ctx context.Context) (lang.Program, error) {
			return builder.Build(ctx, path, lang.Options{Sanitize: true})
		})
	}

	m := means{runner: runner, sanitizer: sanitizer(built.solution, task.Source), tidy: built.solution.Tidy}
	m.loadModel = sync.OnceValues(task.loadModel)
	m.model = sync.OnceValue(func() inputs.Model {
		model, err := m.loadModel()
		if err != nil {
			emit(result.Warnf(result.DoubtfulSpec, "%v", err))
		}
		return model
	})
	parse := func(text []byte) shrink.Input { return m.model().Parse(text) }
	m.locator = diagnose.Locator{Solution: solution, Runner: runner, Parse: parse}
	m.leak = oracle.Leak{
		Read: func(text []byte) (shrink.Input, error) { return m.model().Read(text) },
		Applies: sync.OnceValue(func() bool {
			return oracle.CasesStandAlone(ctx, runner, solution, task.problem.Samples, parse)
		}),
	}
	if built.reference != nil {
		m.reference = &oracle.Reference{
			Program: *built.reference, Path: task.Reference, Rules: rules,
			Audit: sanitizer(*built.reference, task.Reference).Fault,
		}
		m.reference.Rules.Memory = max(rules.Memory, helperMemory)
	}
	m.oracle = oracle.Oracle{Solution: solution, Checks: []oracle.Check{m.leak}, Parallel: task.Jobs > 1}
	if rules.Interactor == nil {
		m.oracle.Answerers = task.known.answerers(m.reference)
	}
	return m
}

// publish emits a row of the solution's.
func (m means) publish(row result.Row, emit result.Emit) {
	if row.Verdict == judge.WrongAnswer && m.oracle.Rules.Comparison.Mode == problem.Unknown && row.Mismatch != nil {
		emit(result.Notef(result.NoStatement,
			"cfabs has no statement for this problem: if several answers are right, it needs --checker FILE."))
	}
	if row.Verdict != judge.Accepted {
		row.Stderr = m.tidy(row.Stderr)
	}
	emit(row)
}

// fault runs an input under the sanitizers, and returns what they find, if anything.
func (m means) fault(ctx context.Context, input []byte, emit result.Emit) *result.Fault {
	if !m.sanitizer.Ready(ctx, emit) {
		return nil
	}
	return m.sanitizer.Fault(ctx, m.runner, input)
}
