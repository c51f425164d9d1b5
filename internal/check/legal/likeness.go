package legal

import (
	"context"
	"math"
	"math/rand/v2"

	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// Likeness stands in where there is no validator. An input is the more likely legal, the more it has of what all the
// samples' cases share and random ones seldom do.
type Likeness struct {
	spec   *spec.Spec
	starts []*spec.Input
	shapes spec.Shapes
	// size covers the samples.
	size spec.Size
}

// NewLikeness learns from the samples, and from inputs that are known to be illegal.
func NewLikeness(ctx context.Context, s *spec.Spec, samples, illegal [][]byte) Likeness {
	const randomCases = 96
	l := Likeness{spec: s, starts: s.ReadSingles(samples), size: spec.Size{Length: 1, Value: 1, Cases: 1}}
	for _, start := range l.starts {
		l.size.Length, l.size.Value = max(l.size.Length, start.Size().Length), max(l.size.Value, start.Size().Value)
	}
	var drawn []*spec.Input
	random := rand.New(rand.NewPCG(1, 1))
	for range randomCases {
		if input := l.draw(ctx, random); input != nil {
			drawn = append(drawn, input)
		}
	}
	l.shapes = s.Shapes(l.starts).Weighed(spec.Models(drawn), spec.Models(s.ReadSingles(illegal)))
	return l
}

// draw is as small as the samples or smaller, as what shrinking leaves is.
func (l Likeness) draw(ctx context.Context, random *rand.Rand) *spec.Input {
	const longest = 100
	size := l.size
	if size.Length = 1 + random.Int64N(min(size.Length, longest)); random.IntN(2) == 0 {
		size.Value = 1 + random.Int64N(min(size.Value, longest))
	}
	input, _ := l.spec.Make(ctx, random.Uint64(), size) // a size may allow none
	return input
}

// Keeping tells the inputs that have all the shapes which this one has.
func (l Likeness) Keeping(input *spec.Input) func(shrink.Input) bool {
	kept := l.shapes.Of(input.Model())
	return func(other shrink.Input) bool {
		structured, ok := other.(*spec.Input)
		return ok && structured.Keeps(kept)
	}
}

// risk counts the values too, as each is a chance to break a promise that no shape stands for.
func (l Likeness) risk(input *spec.Input) int {
	const perDoubling = 8
	return l.shapes.Strays(input.Model()) + int(perDoubling*math.Log2(float64(1+input.Model().Size())))
}

// Improve looks for a short input that fails too and is more like the samples. It is nil if it finds none before ctx
// ends.
func (l Likeness) Improve(
	ctx context.Context, seed uint64, start *spec.Input, fails func(*spec.Input) bool,
) *spec.Input {
	if l.shapes.Strays(start.Model()) == 0 {
		return nil
	}
	return l.search(ctx, seed, start, l.risk(start), fails)
}

// Replace is Improve for a start that is worse than any other failure.
func (l Likeness) Replace(
	ctx context.Context, seed uint64, start *spec.Input, fails func(*spec.Input) bool,
) *spec.Input {
	return l.search(ctx, seed, start, math.MaxInt, fails)
}

// search wants a risk below least. It tries changes to the best so far, changes to the samples, and random cases by
// turns.
func (l Likeness) search(
	ctx context.Context, seed uint64, start *spec.Input, least int, fails func(*spec.Input) bool,
) (best *spec.Input) {
	const proposals, longest, walkLength = 9000, 600, 12
	random, tried := rand.New(rand.NewPCG(seed, 2)), map[string]bool{}
	failing, walker := start, start
	canGain := func() bool { return best == nil || l.shapes.Strays(failing.Model()) > 0 }
	for turn := 0; turn < proposals && canGain() && ctx.Err() == nil; turn++ {
		var next *spec.Input
		most := least - 1
		switch turn % 3 {
		case 0: // it may take several changes to gain a shape
			next, most = l.changed(ctx, random, failing), least
		case 1:
			if turn%(3*walkLength) == 1 {
				walker = l.starts[random.IntN(len(l.starts))]
			}
			next = l.changed(ctx, random, walker)
		default:
			next = l.draw(ctx, random)
		}
		if next == nil {
			continue
		}
		risk, text := l.risk(next), string(next.Text())
		if risk > most || len(text) > longest {
			continue
		}
		if turn%3 == 1 {
			walker = next
		}
		if isNew := !tried[text]; isNew && fails(next) {
			if failing = next; risk < least {
				best, least = next, risk
			}
		}
		tried[text] = true
	}
	return best
}

func (Likeness) changed(ctx context.Context, random *rand.Rand, input *spec.Input) *spec.Input {
	for changes := 1 + random.IntN(3); changes > 0; changes-- {
		if next, ok := input.Mutate(ctx, random.Uint64(), spec.Shapes{}); ok {
			input = next
		}
	}
	return input
}
