package strategy

import (
	"context"
	"slices"

	"cfabs/internal/check/search"
	"cfabs/internal/spec"
	"cfabs/internal/spec/arith"
)

// special aims values and sizes at the hints: at one number at a time, and then at all of them together.
func (s *Source) special(h Hints) (steps []search.Step) {
	// A size above this is left to the large inputs.
	const longest = 5000
	length, value := s.spec.Greatest()
	add := func(size spec.Size, numbers ...int64) {
		favour := spec.Favour{Numbers: numbers, Words: h.Words}
		steps = append(steps, s.step(specialPhase, size,
			func(ctx context.Context, seed uint64, size spec.Size) (*spec.Input, error) {
				return s.spec.Favouring(ctx, seed, size, favour)
			}))
	}
	var inReach []int64
	for _, number := range h.Numbers {
		// A sum of a few values may reach a number that no single one does.
		if number/4 <= value {
			inReach = append(inReach, number)
			add(s.sized(4, arith.Add(arith.Mul(number, 2), 2), 100), number)
		}
		if number <= min(length+1, longest) {
			add(s.sized(number+2, 3, int(max(2000/number, 2))), number)
		}
	}
	if len(inReach) > 1 {
		add(s.sized(6, arith.Mul(slices.Max(inReach), 2), 100), inReach...)
	}
	isText := func(list spec.List) bool { return list.Alphabet != "" }
	if len(h.Words) > 0 && slices.ContainsFunc(s.spec.Lists(), isText) {
		word := int64(len(slices.MaxFunc(h.Words, func(a, b string) int { return len(a) - len(b) })))
		add(s.sized(word+2, 9, 100), word)
		add(s.sized(3*word, 9, 50), word)
	}
	return steps
}

// Below this bound, random values meet every prime and every kind of number.
const leastForPrimes = 1000

// primes has numbers whose factors are extreme: primes, their powers and products, and those with many divisors.
func (s *Source) primes() (steps []search.Step) {
	if _, value := s.spec.Greatest(); value >= leastForPrimes {
		for _, size := range []spec.Size{s.sized(3, 1e4, 100), s.sized(2, 1e6, 30), s.sized(3, 0, 10)} {
			steps = append(steps, s.step(primesPhase, size, s.spec.WithDivisors))
		}
	}
	return steps
}

func (s *Source) largePrimes(h Hints) (steps []search.Step) {
	if _, value := s.spec.Greatest(); value >= leastForPrimes && h.Divisors {
		steps = append(steps, s.step(primesPhase, size(0, 0, 1), s.spec.WithDivisors),
			s.step(primesPhase, size(0, 0, 0), s.spec.WithDivisors))
	}
	return steps
}
