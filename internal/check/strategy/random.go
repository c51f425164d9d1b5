package strategy

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

func smallSizes() []spec.Size {
	return []spec.Size{
		size(1, 1, 1), size(2, 2, 2), size(2, 3, 200), size(3, 3, 3), size(3, 4, 500), size(4, 4, 1),
		size(5, 5, 4), size(5, 6, 500), size(4, 12, 2), size(6, 12, 300), size(8, 8, 3), size(8, 20, 200),
		size(3, 100, 500), size(6, 100, 5), size(2, 1000, 200), size(2, 1e5, 10), size(1, 1e7, 10),
		size(1, 0, 10), size(3, 1e6, 100), size(3, 1e12, 100), size(3, 0, 2), size(3, 0, 200), size(7, 0, 100),
	}
}

// The lengths from 12 to 28 are close together so that an exponential reference runs out of
// time before it meets one at which its bit masks would overflow in silence.
func mediumSizes() []spec.Size {
	return []spec.Size{
		size(12, 12, 30), size(12, 0, 30), size(18, 20, 20), size(24, 30, 20), size(28, 30, 20), size(28, 30, 20),
		size(28, 0, 20), size(40, 3, 100), size(60, 60, 50), size(60, 0, 4), size(300, 300, 3), size(300, 0, 3),
		size(2000, 2000, 1), size(2000, 0, 2),
	}
}

// fittedSizes lowers the counts of cases to what the spec allows, so that --cases is kept to.
// After one failure, which may have taken seconds, it leaves the error to the step.
func (s *Source) fittedSizes() []spec.Size {
	sizes := slices.Concat(smallSizes(), mediumSizes())
	for i, size := range sizes {
		input, err := s.spec.Generate(0, size)
		if err != nil {
			break
		}
		sizes[i].Cases = input.Cases()
	}
	return sizes
}

func (s *Source) ladder() (small, medium []search.Step) {
	for i, size := range s.smaller() {
		if i < len(smallSizes()) {
			small = append(small, s.random(SmallPhase, size))
		} else {
			medium = append(medium, s.random(MediumPhase, size))
		}
	}
	return small, medium
}

// uneven has medium inputs whose variables differ widely in size and range, which even draws seldom do.
func (s *Source) uneven() (steps []search.Step) {
	for _, size := range []spec.Size{s.sized(16, 0, 20), s.sized(60, 0, 10), s.sized(500, 0, 2), size(3000, 0, 1)} {
		steps = append(steps, s.step(MediumPhase, size, s.scattered))
	}
	return steps
}

// unevenLarge has the same at full size, where an overflow may need a small k beside a large n.
func (s *Source) unevenLarge() []search.Step {
	const most = 64
	return slices.Repeat([]search.Step{s.step(LargePhase, size(0, 0, 1), s.scattered)}, most)
}

func (s *Source) scattered(ctx context.Context, seed uint64, size spec.Size) (*spec.Input, error) {
	return s.spec.Chosen(ctx, seed, size, s.spec.Choices(spec.StyleOf(seed)).Scattered(seed))
}

// extremes are short lists that are all at the top, all at the bottom, or alternate.
func (s *Source) extremes() (steps []search.Step) {
	for _, length := range []int64{3, 8} {
		for _, style := range spec.ExtremeStyles() {
			step := s.step(SmallPhase, spec.Size{Length: length, Cases: 1, Style: style}, s.spec.Extreme)
			step.Extreme = true
			steps = append(steps, step)
		}
	}
	return steps
}

func (s *Source) large() (steps []search.Step) {
	for style := range uint64(spec.Styles) {
		step := s.random(LargePhase, spec.Size{Cases: 1, Style: spec.StyleOf(style)})
		if step.Extreme = slices.Contains(spec.ExtremeStyles(), step.Size.Style); step.Extreme {
			step.Make = s.orFails(s.spec.Extreme)
		}
		step.Scaled = s.scaled(s.spec.Choices(spec.StyleOf(style)))
		steps = append(steps, step)
	}
	if s.spec.MultiCase() {
		many := func(cases int, style uint64) search.Step {
			return s.random(LargePhase, spec.Size{Cases: cases, Style: spec.StyleOf(style)})
		}
		// A slow solution gets only the first few, and a cost in each case shows on no other input.
		steps = append(slices.Insert(steps, 2, many(0, 0)), many(0, 1), many(5, 2))
	}
	return steps
}

// lopsided is for a size that the large inputs kept small, since another took all of a sum that they share.
type lopsided struct {
	*Source
	seen  *coverage
	left  []spec.Choices
	began bool
}

func (l *lopsided) IsNeeded() bool {
	const share = 10
	_, found := l.seen.shortSize(func(size, limit int64) bool { return size < limit/share })
	return found && len(l.left) > 1
}

func (l *lopsided) Next() (search.Step, bool) {
	if l.began = l.began || l.IsNeeded(); !l.began || len(l.left) == 0 {
		return search.Step{}, false
	}
	choices := l.left[0]
	l.left = l.left[1:]
	step := l.step(LargePhase, size(0, 0, 1),
		func(ctx context.Context, seed uint64, size spec.Size) (*spec.Input, error) {
			return l.spec.Chosen(ctx, seed, size, choices)
		})
	step.Scaled = l.scaled(choices)
	return step, true
}

func (*lopsided) Observe(trial.Finding) {}

func (s *Source) scaled(choices spec.Choices) func(context.Context, uint64, int64) shrink.Input {
	return func(ctx context.Context, seed uint64, length int64) shrink.Input {
		input, err := s.spec.Chosen(ctx, seed, size(length, 0, 1), choices)
		if err != nil {
			return nil
		}
		return input
	}
}

func (s *Source) random(phase string, size spec.Size) search.Step {
	step := s.step(phase, size, nil)
	step.Make = s.orFails(s.spec.Make)
	return step
}

// orFails ends the search where an input cannot be made. A spec in doubt may only be wrong about its sizes, so it
// goes on without that size and the larger ones, which leaves a gap.
func (s *Source) orFails(makeInput maker) search.Maker {
	return func(ctx context.Context, _ trial.Runner, seed uint64, size spec.Size) (shrink.Input, error) {
		length := cmp.Or(size.Length, math.MaxInt64)
		if failed := s.tooLong.Load(); failed > 0 && length >= failed {
			return nil, ctx.Err()
		}
		input, err := makeInput(ctx, seed, size)
		switch {
		case err == nil:
			return input, nil
		case s.doubtful && length > smallSizes()[1].Length:
			s.tooLong.Store(length)
			return nil, ctx.Err()
		}
		return nil, cmp.Or(ctx.Err(), fmt.Errorf(
			"the spec gave no input: %w; correct it (`cfabs spec` prints it) or give --gen FILE", err))
	}
}
