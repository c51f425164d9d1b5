package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/variant"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

// runStored emits a row for each test, and then one for each variant that fails a test which the solution passes.
func (s *solution) runStored(ctx context.Context, tests []storedTest) error {
	// A long output may differ, so its specs are worked out while the solution runs.
	const longAnswer = 100_000
	var ahead sync.WaitGroup
	defer ahead.Wait()
	if s.Comparison.Mode == problem.MultipleAnswers &&
		slices.ContainsFunc(tests, func(test storedTest) bool { return len(test.Answer) > longAnswer }) {
		ahead.Go(func() { s.oracle.Format() })
	}
	var passed []storedTest
	explained := s.options.Debug
	for _, test := range tests {
		row, err := s.runOne(ctx, test)
		if err != nil || row.Remedy == result.NameProblem {
			return err
		}
		if row.Verdict == judge.Accepted {
			passed = append(passed, test)
		}
		// Another failure than a crash is shown first and explained after, so that its diff waits for no build.
		if row.Verdict.Failed() && row.Verdict != judge.RuntimeError && !explained {
			explained = true
			if fault := s.fault(ctx, row); fault != nil {
				s.Emit(result.Tell(result.Undefined{Fault: *fault, Test: row.Name}).At(fault.File, fault.Line))
			}
		}
		if s.options.Search != nil {
			s.Emit(result.Effort{Cases: s.parse(test.Input).Cases(), Launches: 1})
		}
	}
	for _, v := range s.variants {
		if v.RunsStoredTests() && !s.Report().Verdict().Failed() {
			s.runVariant(ctx, v, passed)
		}
	}
	return nil
}

func (s *solution) runOne(ctx context.Context, test storedTest) (result.Row, error) {
	s.Emit(result.Progress("running " + test.Name))
	ruling, err := s.judgeStored(ctx, test)
	f := facts{row: rowOf(test.Name, test.Input, ruling), code: s.code}
	if err != nil || ruling.Verdict.Failed() {
		f.doubt = s.doubtOf(test, f.row)
	}
	if f.doubt == nil && err == nil {
		f.doubt = s.doubtByLines(ctx, test, ruling.Verdict)
	}
	switch {
	case ctx.Err() != nil:
		return f.row, ctx.Err()
	case err != nil:
		return f.row, &result.TestError{Test: test.Name, Err: err, Doubt: f.doubt}
	case ruling.Verdict != judge.Accepted:
		f.row.Case = s.locate(ctx, f.row, test.sample)
	}
	if ruling.Verdict == judge.RuntimeError && f.doubt == nil {
		f.row.Fault, f.onlyHere = s.fault(ctx, f.row), s.crashesOnlyHere(ctx, f.row)
	}
	row := f.verdict()
	row.Shown = s.options.Show
	if test.hasComputedAnswer() {
		row.Origin = cmp.Or(row.Origin, test.Origin.Reference)
	}
	s.publish(row, nil)
	return row, nil
}

// runVariant stops at its first finding. A pass is kept with the build, so an unchanged source costs no launch.
func (s *solution) runVariant(ctx context.Context, v *variant.Variant, tests []storedTest) {
	digest := crc32.NewIEEE()
	for _, test := range tests {
		fmt.Fprintf(digest, "%d %s%s", len(test.Input), test.Input, test.Answer)
	}
	key := []string{s.tools.Catalog.Program, fmt.Sprintf("%T", v.Blame.Cause), fmt.Sprint(digest.Sum32())}
	refusal, _ := s.tools.Builder.Recall(s.program, key, func() ([]byte, error) {
		_, err := v.Build()
		if compile, ok := errors.AsType[*lang.CompileError](err); ok {
			return []byte(compile.FirstError()), nil
		} else if err != nil && ctx.Err() == nil {
			s.Emit(result.Tell(result.NotImitated{Err: err}).At(v.Blame.File, v.Blame.Line))
		}
		if err != nil {
			return nil, err
		}
		for _, test := range tests {
			plain := s.oracle
			if test.HasAnswer && !s.interactive() && !test.isReviewed() {
				plain.Answerers = []oracle.Answerer{oracle.Stored(test.Answer)}
			}
			o, err := v.Oracle(plain)
			if err != nil {
				return nil, err
			}
			probe := trial.Probe{Input: trial.Opaque(test.Input, 1), Traits: trial.Traits{Unsized: true}}
			ruling, err := o.Judge(ctx, s.runner, probe)
			if err == nil && ruling.Verdict != judge.Accepted {
				f := facts{row: rowOf(test.Name, test.Input, ruling), variant: v, code: s.code}
				if test.sample == nil {
					f.doubt = s.doubtOf(test, f.row)
				}
				s.publish(f.verdict(), v)
				err = errors.New("no pass to keep")
			}
			if err != nil {
				return nil, err
			}
		}
		return nil, nil
	})
	if len(refusal) > 0 {
		s.Emit(result.Tell(result.NotImitated{Err: errors.New(string(refusal))}).At(v.Blame.File, v.Blame.Line))
	}
}

func (s *solution) judgeStored(ctx context.Context, test storedTest) (trial.Ruling, error) {
	judged, authority := s.oracle.Solution, s.known.Authority()
	judged.Rules.WholeTranscript = s.options.Show
	switch {
	case authority != nil && test.sample == nil && judged.Rules.Interactor == nil && judged.Rules.Checker == nil:
		return authority(ctx, s.runner, judged, test.forJudge())
	case test.isReviewed():
		return s.judgeReviewed(ctx, test)
	case !test.HasAnswer:
		return s.judgeUnanswered(ctx, test)
	}
	ruling, err := judged.Judge(ctx, s.runner, test.forJudge())
	if err == nil && ruling.Verdict == judge.WrongAnswer && test.hasComputedAnswer() {
		return s.questionAnswer(ctx, test, ruling)
	}
	return ruling, err
}

// withReferences is the oracle with the references at these paths, which `test` has not built yet.
func (s *solution) withReferences(ctx context.Context, paths []string) (oracle.Oracle, error) {
	o := s.oracle
	if len(s.built.references) > 0 || len(paths) == 0 || o.Rules.Interactor != nil {
		return o, nil
	}
	var references []*oracle.Reference
	for _, path := range paths {
		program, err := buildHelper(ctx, s.tools.Builder, result.Reference, path)
		if err != nil {
			return o, err
		}
		references = append(references, s.reference(ctx, program, path, s.built.rules))
	}
	o.Answerers = s.known.Answerers(references, o.Solution)
	return o, nil
}

func (s *solution) probeOf(test storedTest) trial.Probe {
	return trial.Probe{Input: s.parse(test.Input), Traits: trial.Traits{Unsized: true}}
}

// questionAnswer asks the references before an answer that a program gave blames the solution: that program may
// have had a bug.
func (s *solution) questionAnswer(ctx context.Context, test storedTest, ruling trial.Ruling) (trial.Ruling, error) {
	paths, origin := s.built.References, test.Origin
	if _, err := os.Stat(origin.Reference); paths == nil && err == nil {
		paths = []string{origin.Reference}
	}
	o, err := s.withReferences(ctx, paths)
	var now oracle.Answer
	q := oracle.Ask(s.probeOf(test))
	if err == nil {
		now, err = o.Answer(ctx, s.runner, q)
	}
	if err != nil || now.Standing != oracle.Answered {
		cause := result.UnquestionedAnswer{Reference: origin.Reference, Accepted: origin.Accepted}
		s.Emit(result.Tell(cause).At(test.Name, 0))
		return ruling, ctx.Err()
	}
	saved, err := o.Assess(ctx, s.runner, q, judge.Result{Output: test.Answer}, now)
	if err != nil || !saved.Verdict.Failed() {
		return ruling, err
	}
	s.Emit(result.Tell(result.OverruledAnswer{Reference: now.Origin}).At(test.Name, 0))
	return o.Assess(ctx, s.runner, q, ruling.Result, now)
}

func (s *solution) judgeUnanswered(ctx context.Context, test storedTest) (trial.Ruling, error) {
	o, err := s.withReferences(ctx, s.built.References)
	if err != nil {
		return trial.Ruling{}, err
	}
	if test.Found {
		o.Answerers = s.sparing(o.Answerers)
	}
	o.Rules.WholeTranscript = s.options.Show
	ruling, err := s.contested(o).Judge(ctx, s.runner, s.probeOf(test))
	if err != nil || ruling.Verdict != judge.Accepted || ruling.Verified {
		return ruling, err
	}
	foreign := !strings.HasPrefix(filepath.ToSlash(test.Name), "tests/")
	ruling.Causes = append(ruling.Causes, result.NoAnswer{Foreign: foreign})
	switch {
	// What cfabs saved with no answer was a crash or a time-out, and that is gone.
	case s.options.Search != nil || test.Found || o.Rules.Checker != nil:
		byChecker := o.Rules.Checker != nil && !o.SlowChecker.Load()
		s.Emit(result.Tell(result.Unanswered{Test: test.Name, ByChecker: byChecker}))
	case foreign:
		ruling.Verdict, ruling.Remedy = judge.Undecided, result.MendTest
	default:
		ruling.Verdict, ruling.Remedy = judge.Undecided, result.WriteAnswer
	}
	return ruling, nil
}
