// Package strategy has the ways to choose inputs from a spec, and puts them in the order of a search.
package strategy

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/budget"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// Name is a strategy that a search can do without.
type Name string

// The strategies beside random and large inputs, as --skip names them.
const (
	Tiny    Name = "tiny"
	Special Name = "special"
	Primes  Name = "primes"
	Changes Name = "changes"
	Hashes  Name = "hashes"
	Slow    Name = "slow"
)

// Names lists them all.
func Names() []Name { return []Name{Tiny, Special, Primes, Changes, Hashes, Slow} }

// The phases that inputs are counted under.
const (
	SmallPhase   = "small cases"
	MediumPhase  = "medium cases"
	LargePhase   = "large inputs"
	likelyPhase  = "changed samples"
	tinyPhase    = "tiny inputs"
	specialPhase = "special values"
	primesPhase  = "primes"
	changesPhase = "small changes"
	grownPhase   = "rare answers"
	hashesPhase  = "hash attacks"
	slowPhase    = "slow inputs"
)

// Options are what a search knows besides the spec.
type Options struct {
	Hints
	// Samples are inputs that are known to be legal.
	Samples [][]byte
	Skip    []Name
}

// Plan is the stages of a search.
type Plan struct {
	Stages search.Plan
	// Notes, if not nil, tells what there is to say of the inputs once they have run.
	Notes func(search.Summary) []result.Diagnostic
	// Watch is for the search's Config, and Gaps then tells what a pass fell short of. Both may be nil.
	Watch func(trial.Finding)
	Gaps  func() []result.Diagnostic
}

// Source makes the plans for one spec.
type Source struct {
	spec *spec.Spec
	// doubtful says that the spec may allow illegal inputs.
	doubtful bool
	// smaller is worked out on first need, since that generates an input of each size.
	smaller func() []spec.Size
	// tooLong, if not zero, is a length at which no input could be made.
	tooLong atomic.Int64
}

// NewSource does no work yet.
func NewSource(s *spec.Spec, doubtful bool) *Source {
	source := &Source{spec: s, doubtful: doubtful}
	source.smaller = sync.OnceValue(source.fittedSizes)
	return source
}

// Plan goes from the tiniest inputs to the largest, looks for slow ones, and then shares the rest
// of the budget among the strategies for small ones.
func (s *Source) Plan(o Options) Plan {
	unless := func(name Name, strategy search.Strategy) []search.Strategy {
		if slices.Contains(o.Skip, name) {
			return nil
		}
		return []search.Strategy{strategy}
	}
	small, medium := s.ladder()
	// A fault that needs a dozen or two elements is beyond the small inputs, and lost in the long ones.
	short := lists.Filter(medium, func(step search.Step) bool { return step.Size.Length <= 60 })
	uneven := s.uneven()
	samples, tiny, climber := s.read(o.Samples), newTiny(s), newClimb(s)
	seen := newCoverage(s.spec)
	grower := newGrowth(s, seen, samples)
	var stages search.Plan
	if s.doubtful && len(samples) > 0 {
		likely := newChanges(s, likelyPhase, samples)
		likely.shapes, likely.stepsLeft = s.spec.Shapes(samples), likelySteps
		stages = append(stages, search.StageOf(budget.Likely, likely))
	}
	return Plan{Notes: tiny.notes, Watch: seen.watch, Gaps: grower.gaps, Stages: append(stages,
		search.StageOf(budget.Ladder, search.List(slices.Concat(small, s.extremes(), medium)...)),
		search.StageOf(budget.Large, slices.Concat([]search.Strategy{search.List(s.large()...)},
			unless(Hashes, search.List(s.attacks(o.Targets)...)),
			unless(Primes, search.List(s.largePrimes(o.Hints)...)))...),
		search.StageOf(budget.Uneven, search.List(s.unevenLarge()...)),
		search.StageOf(budget.Climb, unless(Slow, climber)...),
		search.StageOf(budget.Summit, unless(Slow, climber.summit())...),
		search.StageOf(budget.Grow, unless(Changes, grower)...),
		search.StageOf(budget.Large, &lopsided{Source: s, seen: seen, left: s.spec.Lopsided()}),
		search.StageOf(budget.Loop, slices.Concat(
			[]search.Strategy{
				search.Cycle(small...), search.Cycle(slices.Concat(short, uneven, short, medium, short, uneven)...),
			},
			unless(Tiny, tiny),
			unless(Special, search.Cycle(s.special(o.Hints)...)),
			unless(Changes, newChanges(s, changesPhase, samples)),
			unless(Primes, search.Cycle(s.primes()...)),
		)...),
	)}
}

// Likely reports whether an input has all that the samples have in common.
func (s *Source) Likely(samples [][]byte) func(shrink.Input) bool {
	shapes := s.spec.Shapes(s.read(samples))
	return func(input shrink.Input) bool {
		structured, ok := input.(*spec.Input)
		return !ok || structured.Keeps(shapes)
	}
}

func (s *Source) read(texts [][]byte) (legal []*spec.Input) {
	for _, text := range texts {
		if input, err := s.spec.Read(text); err == nil {
			legal = append(legal, input)
		}
	}
	return legal
}

// maker makes an input from a spec.
type maker func(ctx context.Context, seed uint64, size spec.Size) (*spec.Input, error)

// step leaves an input out that cannot be made. The random steps tell of a spec that gives none at all.
func (s *Source) step(phase string, size spec.Size, makeInput maker) search.Step {
	large := size.Length == 0
	return search.Step{
		Phase: phase, Traits: trial.Traits{Size: size, Large: large, Doubtful: s.doubtful},
		Make: func(ctx context.Context, _ trial.Runner, seed uint64, size spec.Size) (shrink.Input, error) {
			input, err := makeInput(ctx, seed, size)
			if err != nil || input == nil {
				return nil, ctx.Err()
			}
			return input, nil
		},
	}
}

// given is the step for an input that is already made. Where a budget allows fewer cases, random ones stand in.
func (s *Source) given(phase string, input *spec.Input) search.Step {
	// Sizes that are alike share what is known of a reference's speed.
	rounded := func(n int64) int64 { return 1<<min(bits.Len64(uint64(n)), 62) - 1 }
	size := input.Size()
	if size.Value = rounded(size.Value); size.Length > 32 {
		size.Length = rounded(size.Length)
	}
	return s.step(phase, size, func(ctx context.Context, seed uint64, allowed spec.Size) (*spec.Input, error) {
		if allowed.Cases < input.Cases() {
			return s.spec.Make(ctx, seed, allowed)
		}
		return input, nil
	})
}

func size(length, value int64, cases int) spec.Size {
	return spec.Size{Length: length, Value: value, Cases: cases}
}

// sized lowers a count of cases to what the spec has room for, so that --cases is kept to.
func (s *Source) sized(length, value int64, cases int) spec.Size {
	return size(length, value, min(cases, s.spec.MostCases()))
}
