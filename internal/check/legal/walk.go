package legal

import (
	"context"
	"math/rand/v2"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// Above so many values, an input is only lengthened.
const largeValues = 20_000

// reach is how large the cases of an input are: in their number of values, or in the values where nothing has a length.
func (s *Sieve) reach(input shrink.Input) int64 {
	structured, ok := input.(*spec.Input)
	if !ok || structured == nil {
		return 0
	}
	if !s.hasLengths() {
		return structured.Size().Value
	}
	return int64(structured.Model().Size() / max(structured.Cases(), 1))
}

func (s *Sieve) hasLengths() bool {
	length, _ := s.spec.Greatest()
	return length > 0
}

func fits(input *spec.Input, size spec.Size) bool {
	got := input.Size()
	return (size.Length == 0 || got.Length <= size.Length) &&
		(size.Value == 0 || got.Value <= max(size.Value, size.Length))
}

// largestLegal has a seed of its own, as the searches that share it ask in no fixed order.
func (s *Sieve) largestLegal(ctx context.Context, runner trial.Runner) (_ *spec.Input, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.hasGrown {
		s.largest, err = s.grow(ctx, runner, 1, spec.Size{})
		s.hasGrown = err == nil
	}
	return s.largest, err
}

// grow is the best of a few walks. One that is stuck while it is short has cost little.
func (s *Sieve) grow(ctx context.Context, runner trial.Runner, seed uint64, size spec.Size) (*spec.Input, error) {
	const walks, costly = 6, 2000
	var best *spec.Input
	for try := range uint64(walks) {
		reached, err := s.walk(ctx, runner, seed*walks+try, size)
		if err != nil {
			return nil, err
		}
		if best == nil || s.reach(reached) > s.reach(best) {
			best = reached
		}
		if best != nil && (best.Model().Size() > costly || best.Size().Length == size.Length) {
			break
		}
	}
	return best, nil
}

// walk goes from a case of the samples towards a size, by small changes that each stay legal. It is nil if no
// change is.
func (s *Sieve) walk(ctx context.Context, runner trial.Runner, seed uint64, size spec.Size) (*spec.Input, error) {
	const changes, patience, mostRounds = 3, 4, 100
	starts := lists.Filter(s.starts, func(start *spec.Input) bool { return fits(start, size) })
	if len(starts) == 0 {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(seed, 1))
	at := starts[random.IntN(len(starts))]
	var reached *spec.Input
	for round, inVain := 0, 0; round < mostRounds && inVain < patience; round++ {
		grows := round >= changes
		if grows && size.Length > 0 && 4*at.Size().Length > 3*size.Length {
			break
		}
		near := s.neighbours(ctx, random, at, size, grows)
		// Each try on a large input is dear, and most likely it has met a bound.
		if inVain++; at.Model().Size() > largeValues {
			inVain++
		}
		if len(near) == 0 {
			continue
		}
		standings, err := s.askEach(ctx, runner, near, 1)
		if err != nil {
			return nil, err
		}
		if i := slices.Index(standings, Legal); i >= 0 {
			at, inVain = near[i].(*spec.Input), 0
			reached = at
		}
	}
	return reached, ctx.Err()
}

// neighbours are small changes of an input that fit a size. They are fewer where each costs more to ask about.
func (s *Sieve) neighbours(
	ctx context.Context, random *rand.Rand, from *spec.Input, size spec.Size, grows bool,
) (near []shrink.Input) {
	const most, mostAlone, fewest = 16, 4, 2
	count := min(max(largeValues/from.Model().Size(), fewest), most)
	if !s.takesSeveral() {
		count = min(count, mostAlone)
	}
	for i := range count {
		next := from
		if grows {
			if longer := from.Stretch(random.Uint64()); longer != nil {
				next = longer
			}
		}
		// A longer case may need a sum or a count mended.
		if (next == from || i%2 == 1) && from.Model().Size() <= largeValues {
			next, _ = next.Mutate(ctx, random.Uint64(), spec.Shapes{})
		}
		if next.Model() != nil && fits(next, size) && (!grows || s.reach(next) > s.reach(from)+s.reach(from)/16) {
			near = append(near, next)
		}
	}
	return near
}
