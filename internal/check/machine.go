package check

import (
	"context"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/rewrite"
	"cfabs/internal/result"
	"cfabs/judge"
)

// isRefused gives the verdict of a source that surely does not build or start on Codeforces.
func (s *solution) isRefused() bool {
	verdict, why := s.code.Refusal(func(standard string) bool {
		_, err := s.rebuild(lang.Options{Standard: standard})()
		return err == nil
	})
	if verdict != "" {
		s.Emit(result.Row{
			Name: "Codeforces", Result: judge.Result{Verdict: verdict}, Causes: []result.Cause{result.Refused{}},
		})
	}
	if why != nil {
		s.Emit(*why)
	}
	return verdict != ""
}

// crashesOnlyHere holds for a crash that the judge's smaller rand() does not have, as of rand()*rand()%n.
func (s *solution) crashesOnlyHere(ctx context.Context, row result.Row) bool {
	if row.Verdict != judge.RuntimeError || !s.program.Unlike.Numbers {
		return false
	}
	if _, random := rewrite.NarrowLines(s.code.Tokens); random == 0 {
		return false
	}
	program, err := s.rebuild(lang.Options{Narrow: true})()
	if err != nil {
		return false
	}
	run, err := s.runner.Judge(ctx, program.Command, s.oracle.Rules, judge.Test{Input: row.Input})
	return err == nil && run.Verdict == judge.Accepted
}

// rebuilds keeps a bundle's other builds from the user's macros too.
func (s *solution) rebuilds(ctx context.Context) diagnose.Rebuild {
	rebuild := s.rebuilder(ctx, s.compiled(), false)
	return func(options lang.Options) func() (lang.Program, error) {
		options.Alone = s.Bundle != ""
		return rebuild(options)
	}
}
