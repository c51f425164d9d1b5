package legal

import (
	"context"
	"sync"
	"sync/atomic"

	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// Sieve gets legal inputs out of a spec that allows more. Goroutines may share it.
type Sieve struct {
	*Validator
	// spec is nil where inputs have no known structure.
	spec *spec.Spec
	// starts are the cases of the samples.
	starts []*spec.Input

	// credit is by how many the long inputs that were legal outnumber the others.
	credit atomic.Int64

	mu sync.Mutex
	// largest is grown once, if hasGrown, for all the searches of a check.
	largest  *spec.Input
	hasGrown bool
}

// NewSieve does no work yet.
func NewSieve(v *Validator, s *spec.Spec, samples [][]byte) *Sieve {
	sieve := &Sieve{Validator: v, spec: s}
	if s != nil {
		sieve.starts = s.ReadSingles(samples)
	}
	return sieve
}

// Sift gives the input if it is legal, or else one with its legal cases. With none, it gives the input as it was.
func (s *Sieve) Sift(ctx context.Context, runner trial.Runner, input shrink.Input) (shrink.Input, Standing, error) {
	standing, err := s.Ask(ctx, runner, input)
	if err != nil || standing != Illegal || input.Cases() == 1 {
		return input, standing, err
	}
	// Each case costs as much again on its own, so of very many only the first are kept.
	const mostCases = 10_000
	cases := make([]shrink.Input, min(input.Cases(), mostCases))
	for i := range cases {
		cases[i] = input.Case(i)
	}
	standings, err := s.askEach(ctx, runner, cases, len(cases))
	var kept []*spec.Input
	for i, standing := range standings {
		if single, ok := cases[i].(*spec.Input); ok && standing == Legal && single.Of(s.spec) {
			kept = append(kept, single)
		}
	}
	if err != nil || kept == nil {
		return input, Illegal, err
	}
	packed := s.spec.Pack(kept)[0]
	// A validator of the user's own may limit all the cases together.
	if standing = Legal; !s.takesSeveral() {
		standing, err = s.Ask(ctx, runner, packed)
	}
	if !packed.Valid() {
		standing = Illegal
	}
	return packed, standing, err
}

// Example gives a legal input from those that draw makes, or else from the samples; nil if it finds none.
func (s *Sieve) Example(
	ctx context.Context, runner trial.Runner, seed uint64, size spec.Size, draw func(seed uint64) (shrink.Input, error),
) (shrink.Input, error) {
	// The stride keeps the examples of neighbouring seeds apart.
	const shortTries, longTries, longLength, stride = 16, 3, 2000, 1<<32 + 1
	tries := uint64(shortTries)
	if size.Length == 0 || size.Length > longLength {
		tries = longTries
	}
	for try := range tries {
		input, err := draw(seed + try*stride)
		if err != nil {
			return nil, err
		}
		if input, standing, err := s.Sift(ctx, runner, input); err != nil || standing == Legal {
			return input, err
		}
	}
	near, err := s.grow(ctx, runner, seed, spec.Size{Length: size.Length})
	if near == nil {
		return nil, err
	}
	return near, err
}
