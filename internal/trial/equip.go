package trial

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"sync"

	"cfabs/internal/answers"
	"cfabs/internal/diagnose"
	"cfabs/internal/infer"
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
	runner    stress.Runner
	newRunner func() stress.Runner
	builder   Builder
	solution  lang.Program
	oracle    oracle.Oracle
	leak      oracle.Leak
	// references are empty for `test`, which builds them only when a stored test needs one.
	references []*oracle.Reference
	sanitizer  *diagnose.Sanitizer
	locator    diagnose.Locator
	specs
}

// specs do their work on first need, which a passing `test` never has.
type specs struct {
	loadModel  func() (inputs.Model, error)
	loadOutput func() (inputs.Output, error)
	// model and format warn where the others give an error.
	model  func() inputs.Model
	format func() *oracle.Format
}

func specsOf(task task, emit result.Emit) (s specs) {
	s.loadModel = sync.OnceValues(task.loadModel)
	s.model = sync.OnceValue(func() inputs.Model {
		model, err := s.loadModel()
		if err != nil {
			emit(result.Warnf(result.DoubtfulSpec, "%v", err))
		}
		return model
	})
	s.loadOutput = sync.OnceValues(func() (inputs.Output, error) {
		return inputs.LoadOutput(task.outputSpecPath(), task.problem, s.model())
	})
	s.format = sync.OnceValue(func() *oracle.Format {
		output, err := s.loadOutput()
		if err != nil {
			emit(result.Warnf(result.DoubtfulSpec, "%v", err))
		} else if output.Path != "" && output.Doubt != "" {
			emit(result.Warnf(result.DoubtfulSpec, "%s", output.Doubt).At(output.Path, 0))
		}
		if output.Spec == nil {
			return nil
		}
		return &oracle.Format{Input: output.Input, Output: output.Spec, Refutes: output.Status == infer.Exact}
	})
	return s
}

func (s specs) parse(text []byte) shrink.Input { return s.model().Parse(text) }

// A debug build is several times slower and larger.
const debugSlowdown, debugMemory = 10, 4096 * problem.MB

func equip(ctx context.Context, task task, built programs, tools Tools, runner stress.Runner, emit result.Emit) means {
	wrap := built.warmed(tools.Builder)
	m := means{
		runner: wrap(runner), newRunner: func() stress.Runner { return wrap(tools.NewRunner()) },
		builder: tools.Builder, solution: built.solution, specs: specsOf(task, emit),
	}
	rules := task.rules
	rules.Checker, rules.Interactor = commandOf(built.checker), commandOf(built.interactor)
	if task.Debug {
		rules.Time, rules.Memory = debugSlowdown*rules.Time, debugMemory
	}
	solution := oracle.Solution{
		Command: built.solution.Command, Rules: rules, AlwaysPrints: answers.AlwaysPrints(task.problem),
		SlowChecker: new(oracle.SlowChecker), Format: m.format,
	}
	m.sanitizer = m.sanitizerFor(ctx, built.solution, task.built(), rules, false)
	m.locator = diagnose.Locator{Solution: solution, Runner: m.runner, Parse: m.parse}
	m.leak = oracle.Leak{
		Read: func(text []byte) (shrink.Input, error) { return m.model().Read(text) },
		Cases: sync.OnceValue(func() oracle.Independence {
			own := tools.NewRunner()
			defer own.Close()
			return oracle.CasesStandAlone(ctx, own, solution, task.problem.Samples, m.parse)
		}),
	}
	m.oracle = oracle.Oracle{Solution: solution, Checks: []oracle.Check{m.leak}}
	for i, program := range built.references {
		m.references = append(m.references, m.reference(ctx, *program, task.helpers.References[i]))
	}
	if rules.Interactor == nil {
		m.oracle.Answerers = task.known.answerers(m.references, solution)
	}
	return m
}

func (m means) sanitizerFor(
	ctx context.Context, plain lang.Program, path string, rules judge.Rules, helper bool,
) *diagnose.Sanitizer {
	if !plain.CanSanitize {
		return nil
	}
	return diagnose.NewSanitizer(ctx, rules, func(ctx context.Context, options lang.Options) (lang.Program, error) {
		options.Helper = helper
		return m.builder.Build(ctx, path, options)
	})
}

func (m means) reference(ctx context.Context, program lang.Program, path string) *oracle.Reference {
	rules := m.oracle.Rules
	rules.Memory = max(rules.Memory, helperMemory)
	return &oracle.Reference{
		Program: program, Path: path, Rules: rules, Auditor: m.sanitizerFor(ctx, program, path, rules, true),
	}
}

// publish emits a row of the solution's.
func (m means) publish(row result.Row, emit result.Emit) {
	if row.Verdict == judge.WrongAnswer && m.oracle.Rules.Comparison.Mode == problem.Unknown && row.Mismatch != nil {
		emit(result.Notef(result.NoStatement,
			"cfabs has no statement for this problem: if several answers are right, it needs --checker FILE."))
	}
	isMissing := regexp.MustCompile(`ImportError|AttributeError|unsupported operand type.*'type'|not subscriptable`)
	if row.Verdict == judge.RuntimeError && m.solution.Advice != "" && isMissing.Match(row.Stderr) {
		emit(result.Warnf(result.OldTool, "The failure may not be the solution's: %s.", m.solution.Advice))
	}
	row.Stderr = m.solution.Tidy(row.Stderr)
	if row.Case != nil && row.Case.Alone != nil {
		row.Case.Alone.Stderr = m.solution.Tidy(row.Case.Alone.Stderr)
	}
	emit(row)
}

// locate finds the case at fault, unless the output spec has told it.
func (m means) locate(ctx context.Context, row result.Row, sample *problem.Sample) *result.Case {
	if row.Case != nil {
		return m.locator.WithStderr(ctx, row)
	}
	return m.locator.Locate(ctx, row, sample)
}

// fault runs a row's input under the sanitizers, and returns what they find, if anything. The result is kept
// with the build, so the same failure is explained at once the next time.
func (m means) fault(ctx context.Context, row result.Row, emit result.Emit) (fault *result.Fault) {
	if m.sanitizer == nil {
		return nil
	}
	sanitizer := m.sanitizer
	if row.Verdict != judge.RuntimeError && row.Verdict != judge.WrongAnswer {
		sanitizer = sanitizer.Briefly()
	}
	facts := []string{"fault", strconv.Itoa(len(row.Input)), fmt.Sprint(crc32.ChecksumIEEE(row.Input))}
	found, _ := m.builder.Recall(m.solution, facts, func() ([]byte, error) {
		if !sanitizer.Ready(ctx, emit) {
			return nil, lang.ErrNoSanitizer
		}
		found, _ := json.Marshal(sanitizer.Fault(ctx, m.runner, row.Input)) // plain data always encodes
		return found, ctx.Err()
	})
	if json.Unmarshal(found, &fault) != nil || fault != nil && fault.Exhausted && row.Verdict == judge.WrongAnswer {
		return nil
	}
	return fault
}
