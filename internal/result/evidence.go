package result

import "time"

// MostCounted is where the count of different cases stops.
const MostCounted = 50_000

// Evidence is what a search has shown, up to its failure if it found one. It is an event, and a cause too.
type Evidence struct {
	// Total adds up the phases, and Different counts its verified cases less the repeats.
	Total     Tally
	Different int
	// Sanitized has the runs that the sanitizers saw through, as Launches and LargestVerified.
	Sanitized Tally
	// Format says that an output spec could refute an output, and SlowChecker that the checker missed some sizes.
	Format, SlowChecker bool
	// Unbeaten counts the different cases on which the checker has had every other answer, and found none better.
	Unbeaten int
	// Slowest is nil unless an input took a good part of the limit.
	Slowest *SlowInput
}

// SlowInput is a generated input that passed. Its Path is empty if it could not be kept.
type SlowInput struct {
	Path     string
	CPU      time.Duration
	Features []Feature
}

func (e Evidence) kind() Kind {
	if e.Total.Verified > 0 && e.Total.Verified == e.Total.Cases {
		return Kind{"verified", Note, NoRemedy, Harmless}
	}
	return Kind{"unverified", Note, WriteBrute, Harmless}
}

// The other causes that say how far a search reached.
type (
	// Exhausted says that all the inputs within some limits ran. Limits is empty if they are the spec's own.
	Exhausted struct {
		Inputs int
		Limits string
		// Ran is the phase that had them.
		Ran Tally
	}
	// OnlyGenerator says that the user's generator made all the inputs.
	OnlyGenerator struct{}
	// FewInputs says that the programs were too slow for a floor of inputs.
	FewInputs struct{}
	// FewAnswers says that they were too slow for the floor of verified cases.
	FewAnswers struct{ Verified int }
	// SmallInputs says that the large inputs kept a size far below its bound.
	SmallInputs struct{ Reached Bound }
	// TrivialAnswers says that all long inputs got one Answer. Other is the longest that got another.
	TrivialAnswers struct {
		Answer string
		Other  Bound
	}
	// NotSanitized says why the sanitizers did not run. Err is nil if they were too slow.
	NotSanitized struct{ Err error }
)

func (Exhausted) kind() Kind      { return Kind{"exhaustive", Note, NoRemedy, Harmless} }
func (OnlyGenerator) kind() Kind  { return Kind{"unverified", Note, MendGenerator, Harmless} }
func (FewInputs) kind() Kind      { return Kind{"few-inputs", Warning, CheckAgain, Gap} }
func (FewAnswers) kind() Kind     { return Kind{"few-answers", Warning, MendHelper, Gap} }
func (SmallInputs) kind() Kind    { return Kind{"small-inputs", Warning, WriteGenerator, Gap} }
func (TrivialAnswers) kind() Kind { return Kind{"trivial-answers", Warning, WriteGenerator, Gap} }
func (NotSanitized) kind() Kind   { return Kind{"no-sanitizers", Warning, NoRemedy, Gap} }
