package search

import (
	"hash/crc64"
	"slices"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
)

// Summary is what a run found, also when it ends in an error.
type Summary struct {
	Tallies []result.Tally
	// Failure ended the run.
	Failure *trial.Finding
	// Doubts are the first undecided input for each remedy. They did not end it.
	Doubts []trial.Finding
	// Slowest is nil unless an input took the Notable time.
	Slowest *trial.Finding
	// Capped says that a stage ran out of time below its floor.
	Capped bool

	verified map[uint64]bool
}

// Tally is that of one phase.
func (s *Summary) Tally(phase string) result.Tally {
	if i := slices.IndexFunc(s.Tallies, func(t result.Tally) bool { return t.Phase == phase }); i >= 0 {
		return s.Tallies[i]
	}
	return result.Tally{Phase: phase}
}

// Total adds up the phases.
func (s *Summary) Total() (total result.Tally) {
	for _, tally := range s.Tallies {
		total.Add(tally)
	}
	return total
}

// Findings is the failure, or else the doubts; none if all passed.
func (s *Summary) Findings() []trial.Finding {
	if s.Failure != nil {
		return []trial.Finding{*s.Failure}
	}
	return s.Doubts
}

// Different counts the verified cases, less the repeats. It stops at result.MostCounted.
func (s *Summary) Different() int { return len(s.verified) }

// LacksAnswers says that few cases were verified, and not because the problem has few.
func (s *Summary) LacksAnswers() bool {
	if s.Different() >= budget.VerifiedCases || s.Doubts != nil {
		return false
	}
	total := s.Total()
	return 2*total.Verified < total.Cases
}

// fingerprints has one for each case. Large inputs are few, so each counts as one.
func fingerprints(input shrink.Input, seed uint64, large bool) []uint64 {
	if large {
		return []uint64{seed}
	}
	table, prints := crc64.MakeTable(crc64.ISO), make([]uint64, input.Cases())
	for i := range prints {
		prints[i] = crc64.Checksum(input.Case(i).Text(), table)
	}
	return prints
}

func (s *Summary) count(a attempt) {
	f := a.Finding
	if f.Input.Cases() == 0 {
		return
	}
	if a.notable && (s.Slowest == nil || f.CPU > s.Slowest.CPU) {
		s.Slowest = &f
	}
	alike := func(doubt trial.Finding) bool { return doubt.Remedy == f.Remedy }
	if f.Verdict == judge.Undecided && !slices.ContainsFunc(s.Doubts, alike) {
		s.Doubts = append(s.Doubts, f)
	}
	i := slices.IndexFunc(s.Tallies, func(t result.Tally) bool { return t.Phase == f.Phase })
	if i < 0 {
		i = len(s.Tallies)
		s.Tallies = append(s.Tallies, result.Tally{Phase: f.Phase})
	}
	one := result.Tally{
		Cases: f.Input.Cases(), Launches: f.Launches, CPU: f.CPU, Wall: f.Wall, Memory: f.Memory, Largest: f.Bound,
		Queries: f.Queries,
	}
	if f.Verified {
		one.Verified, one.LargestVerified = one.Cases, f.Bound
	}
	s.Tallies[i].Add(one)
	for _, fingerprint := range a.cases {
		if len(s.verified) < result.MostCounted {
			s.verified[fingerprint] = true
		}
	}
}
