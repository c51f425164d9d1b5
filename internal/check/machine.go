package check

import (
	"context"

	"cfabs/internal/check/diagnose"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
)

// isRefused gives the verdict of a source that surely does not build or start on Codeforces.
func (s *solution) isRefused(ctx context.Context) bool {
	verdict, why := s.code.Refusal(func(standard string) bool {
		_, err := s.rebuild(ctx)(lang.Options{Standard: standard})()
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

// rebuild keeps a bundle's other builds from the user's macros too.
func (s *solution) rebuild(ctx context.Context) diagnose.Rebuild {
	rebuild := s.rebuilder(ctx, s.compiled(), false)
	return func(options lang.Options) func() (lang.Program, error) {
		options.Alone = s.Bundle != ""
		return rebuild(options)
	}
}
