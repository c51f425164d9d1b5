package check

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/diagnose"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/judge"
)

// close adds what is known only once all has run.
func (s *solution) close() {
	report := s.Report()
	if !s.options.Debug {
		s.warnNearLimits(report.Rows)
	}
	if path := s.history.text.changed(); path != "" {
		s.Emit(result.Tell(result.TextChanged{}).At(path, 0))
	}
	failed := report.Verdict().Failed()
	if s.rejected != nil && !failed {
		s.tellRejection(report)
	}
	if s.options.Search == nil && !failed {
		s.tell(s.history.recall(report))
	}
	// The compiler's warnings that nearly always mean a bug, and after a failure also those that may explain one.
	const most = 8
	shown := lists.Filter(s.program.Warnings, func(w lang.Warning) bool { return w.Telling || failed })
	for _, w := range shown[:min(len(shown), most)] {
		s.Emit(result.Tell(result.CompilerSaid{Text: w.Message}).At(w.File, w.Line))
	}
}

func (s *solution) tellRejection(report *result.Report) {
	cause := result.SiteRejected{Submission: *s.rejected.Judge}
	cause.Followed = report.Searching && s.options.Search.IsDefault() && report.Evidence.Total.Cases > 0
	if s.rejected.Current {
		s.Emit(result.Tell(cause))
	} else if report.Searching {
		s.Emit(result.Tell(result.SiteRejectedOther(cause)))
	}
}

func (s *solution) warnNearLimits(rows []result.Row) {
	var slowest, largest result.Row
	for _, row := range rows {
		if row.CPU > slowest.CPU && row.CPU <= s.TimeLimit {
			slowest = row
		}
		if row.Memory > largest.Memory && row.Memory <= s.MemoryLimit && row.Verdict != judge.MemoryLimit {
			largest = row
		}
	}
	// The judge may be slower, and may count more memory, so the last fifth of a limit is no safe margin.
	if slowest.CPU > s.TimeLimit*4/5 {
		s.Emit(result.Tell(result.NearTime{Test: slowest.Name, Took: slowest.CPU, Limit: s.TimeLimit}))
	}
	if largest.Memory > s.MemoryLimit*4/5 {
		s.Emit(result.Tell(result.NearMemory{Test: largest.Name, Used: largest.Memory, Limit: s.MemoryLimit}))
	}
}

// noteReach says what a search that found no failure has shown, and names its gaps.
func (s *solution) noteReach(summary search.Summary, sanitized result.Tally) error {
	total, references := summary.Total(), s.built.references
	s.noteInputs()
	for _, reference := range references {
		if err := reference.Distrust(); err != nil {
			return err
		}
		s.tell(reference.Diagnostics())
	}
	if len(references) > 0 && total.Cases > 0 &&
		!slices.ContainsFunc(references, func(r *oracle.Reference) bool { return r.Useless() == nil }) {
		return references[0].Useless()
	}
	switch {
	case summary.Capped && s.verifies() && summary.LacksAnswers():
		s.Emit(result.Tell(result.FewAnswers{Verified: summary.Different()}))
	case summary.Capped:
		s.Emit(result.Tell(result.FewInputs{}))
	}
	evidence := result.Evidence{
		Total: total, Different: summary.Different(), Sanitized: sanitized, SlowChecker: s.slowChecker.Load(),
	}
	evidence.Format = total.Verified < total.Cases && s.oracle.Format() != nil && s.oracle.Format().Refutes
	evidence.Unbeaten, _ = s.rivals().Settled()
	evidence.Slowest = s.keepSlowest(summary.Slowest)
	s.Emit(evidence)
	if summary.Doubts == nil {
		s.Emit(result.Tell(evidence))
	}
	return nil
}

// noteInputs says how the generated inputs may fall short of the real ones.
func (s *solution) noteInputs() {
	if s.built.Generator != "" {
		s.Emit(result.Tell(result.OnlyGenerator{}).At(s.built.Generator, 0))
		return
	}
	model := s.model()
	switch {
	case model.FromSamples && s.Statement != nil:
		s.Emit(result.Undecided(inputs.GeneratedPhase, result.SampleSized{}))
	case model.FollowsSamples():
		s.Emit(result.Tell(result.SampleSized{}))
	case model.Unchecked() != nil && s.built.validator == nil:
		s.Emit(result.Tell(result.PartialSpec{}))
	}
	for _, guess := range model.Narrowed {
		s.Emit(result.Tell(result.GuessedSpec{Guess: guess}))
	}
}

// keepSlowest lets the user profile the solution on it.
func (s *solution) keepSlowest(found *trial.Finding) *result.SlowInput {
	if found == nil {
		return nil
	}
	path, err := s.history.store.KeepSlowest(s.ID, found.Input.Text())
	if err != nil {
		s.Emit(result.Tell(result.NotSaved{Err: err}))
	}
	return &result.SlowInput{Path: path, CPU: found.CPU, Features: diagnose.Describe(found.Input)}
}
