package check

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/variant"
	"cfabs/internal/program/blame"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

func rowOf(name string, input []byte, ruling trial.Ruling) result.Row {
	if ruling.Instead != nil {
		input = ruling.Instead.Text()
	}
	return result.Row{
		Name: name, Result: ruling.Result, Input: input, Answer: ruling.Answer, Case: ruling.Case,
		Origin: ruling.Origin, Fault: ruling.Fault, Causes: ruling.Causes, Remedy: ruling.Remedy,
	}
}

// publish emits a row, with what there is to tell beside it. by is the variant that made it, if any.
func (s *solution) publish(row result.Row, by *variant.Variant) {
	if row.Verdict == judge.WrongAnswer && s.Comparison.Mode == problem.Unknown && row.Mismatch != nil {
		s.Emit(result.Tell(result.NoStatement{}))
	}
	const isMissing = `ImportError|AttributeError|unsupported operand type.*'type'|not subscriptable`
	if row.Verdict == judge.RuntimeError && s.program.Advice != "" && regexp.MustCompile(isMissing).Match(row.Stderr) {
		s.Emit(result.Tell(result.OldTool{Advice: s.program.Advice}))
	}
	row.Stderr = s.program.Tidy(row.Stderr)
	if row.Case != nil && row.Case.Alone != nil {
		row.Case.Alone.Stderr = s.program.Tidy(row.Case.Alone.Stderr)
	}
	if row.Verdict != judge.Accepted && row.Input != nil {
		row.Values = s.values(row)
	}
	if by == nil || row.Fault == nil {
		row.Errors = s.crashOf(row)
	}
	s.emitRow(row)
	switch {
	case by == nil:
	case row.Fault != nil:
		s.Emit(result.Tell(result.Undefined{Fault: *row.Fault}).At(row.Fault.File, row.Fault.Line))
	case by.Blame.Cause != nil:
		s.Emit(by.Blame)
	}
}

func (s *solution) emitRow(row result.Row) {
	s.Emit(row)
	s.tell(row.Errors)
}

// BuildRow is the row of a source that does not compile.
func BuildRow(source string, compile *lang.CompileError) result.Row {
	// The later errors mostly follow from the first few.
	const most = 20
	row := result.Row{Name: "build", Result: judge.Result{Verdict: judge.CompileError, Message: compile.Output}}
	all := blame.Compiler(source, compile.Output)
	for _, e := range all[:min(len(all), most)] {
		row.Errors = append(row.Errors, result.Tell(result.Uncompiled{Text: e.Message}).At(e.File, e.Line))
	}
	return row
}

// crashOf takes the sanitizers' word, or else the runtime's.
func (s *solution) crashOf(row result.Row) []result.Diagnostic {
	var e blame.Error
	switch verdict := cmp.Or(row.Suspected, row.Verdict); {
	case row.Fault != nil:
		e = blame.Error{File: row.Fault.File, Line: row.Fault.Line, Message: row.Fault.What}
	case verdict == judge.RuntimeError || verdict == judge.MemoryLimit:
		e, _ = blame.Crash(s.Path, row.Stderr)
	}
	if e.Line == 0 {
		return nil
	}
	crashed := result.Crashed{Text: e.Message, Unsure: !row.Verdict.Failed()}
	return []result.Diagnostic{result.Tell(crashed).At(e.File, e.Line)}
}

// locate finds the case at fault, unless the output spec has told it.
func (s *solution) locate(ctx context.Context, row result.Row, sample *problem.Sample) *result.Case {
	locator := diagnose.Locator{Solution: s.oracle.Solution, Runner: s.runner, Parse: s.parse}
	if row.Case != nil {
		return locator.WithStderr(ctx, row)
	}
	return locator.Locate(ctx, row, sample)
}

// fault runs a row's input under the sanitizers, and returns what they find, if anything. The result is kept
// with the build, so the same failure is explained at once the next time.
func (s *solution) fault(ctx context.Context, row result.Row) (fault *result.Fault) {
	sanitizer := s.sanitizer
	switch {
	case sanitizer == nil:
		return nil
	case s.options.Debug: // that build has the sanitizers already
		if found, ok := s.program.Finding(row.Stderr); ok {
			return &found
		}
		return nil
	case row.Verdict != judge.RuntimeError && row.Verdict != judge.WrongAnswer:
		sanitizer = sanitizer.Briefly()
	}
	key := []string{"fault", strconv.Itoa(len(row.Input)), fmt.Sprint(crc32.ChecksumIEEE(row.Input))}
	found, _ := s.tools.Builder.Recall(s.program, key, func() ([]byte, error) {
		if !sanitizer.Ready(ctx, s.Emit) {
			return nil, lang.ErrNoSanitizer
		}
		found, _ := json.Marshal(sanitizer.Fault(ctx, s.runner, row.Input)) // plain data always encodes
		return found, ctx.Err()
	})
	if json.Unmarshal(found, &fault) != nil || fault != nil && fault.Exhausted && row.Verdict == judge.WrongAnswer {
		return nil
	}
	return fault
}
