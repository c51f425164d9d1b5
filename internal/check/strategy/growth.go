package strategy

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec"
)

const (
	// Growth ends at this length, once it has had leastGrowthSteps, or after mostGrowthSteps.
	grownLength                       = 2000
	leastGrowthSteps, mostGrowthSteps = 64, 480
	mostGrown                         = 64
)

// growth is for a problem whose long inputs nearly all got one answer. It lengthens cases that have another, and
// goes on from those that still have. Like changes, it goes by the solution's own output.
type growth struct {
	*Source
	seen *coverage
	// starts are the cases of the samples that it has yet to try.
	starts []*spec.Input
	random *rand.Rand
	steps  int
	// trivial is the answer of the long inputs before it.
	trivial string
	// rare has the longest cases with another answer, the longest first.
	rare []*spec.Input
}

func newGrowth(s *Source, seen *coverage, samples []*spec.Input) *growth {
	return &growth{Source: s, seen: seen, starts: casesOf(samples), random: rand.New(rand.NewPCG(1, 2))}
}

// IsNeeded holds until several long inputs have had other answers. A few are mostly of a single pattern.
func (g *growth) IsNeeded() bool {
	const several = 6
	_, _, others := g.seen.usual()
	return g.seen.long > 0 && others < several
}

func (g *growth) Next() (search.Step, bool) {
	if answer, count, others := g.seen.usual(); g.steps == 0 && g.IsNeeded() && count >= 3*others {
		g.trivial = answer
	}
	if g.trivial == "" || g.isDone() {
		return search.Step{}, false
	}
	g.steps++
	step := g.step(grownPhase, size(2+g.random.Int64N(7), 1+g.random.Int64N(12), 1), g.spec.Make)
	if input := g.candidate(); input != nil {
		step = g.given(grownPhase, input)
	}
	step.Learn, step.Free = true, true
	return step, true
}

func (g *growth) isDone() bool {
	longest, _ := g.spec.Greatest()
	return g.steps >= mostGrowthSteps ||
		g.steps >= leastGrowthSteps && (g.rare == nil || g.rare[0].Size().Length >= min(longest*3/4, grownLength))
}

// candidate is nil where a random case is to stand in, which may be a new start.
func (g *growth) candidate() (input *spec.Input) {
	if len(g.starts) > 0 {
		input, g.starts = g.starts[0], g.starts[1:]
		return input
	}
	if g.rare == nil || g.steps%16 == 0 {
		return nil
	}
	input = g.rare[g.random.IntN(1+g.random.IntN(len(g.rare)))]
	if input.Size().Length < grownLength {
		input = cmp.Or(input.Stretch(g.random.Uint64()), input)
	}
	// A longer case may need a sum or a count mended to keep its answer.
	if slices.Contains(g.rare, input) || g.random.IntN(4) == 0 {
		if changed, ok := input.Mutate(context.Background(), g.random.Uint64(), spec.Shapes{}); ok {
			return changed
		}
	}
	return input
}

func (g *growth) Observe(found trial.Finding) {
	input, ok := found.Input.(*spec.Input)
	if !ok {
		return
	}
	g.random = stirred(g.random, input)
	if input.Cases() != 1 || soleLine(found.Output) == g.trivial {
		return
	}
	g.rare = slices.Insert(g.rare, 0, input)
	slices.SortStableFunc(g.rare, func(a, b *spec.Input) int { return b.Model().Size() - a.Model().Size() })
	g.rare = g.rare[:min(len(g.rare), mostGrown)]
}

// gaps are what the inputs fell short of, once they have all run.
func (g *growth) gaps() (causes []result.Diagnostic) {
	if reached, found := g.seen.shortSize(spec.IsFarBelow); found {
		causes = append(causes, result.Tell(result.SmallInputs{Reached: reached}))
	}
	if answer, _, others := g.seen.usual(); others == 0 && g.rare != nil {
		name, value := g.rare[0].Measure()
		causes = append(causes,
			result.Tell(result.TrivialAnswers{Answer: answer, Other: result.Bound{Name: name, Value: value}}))
	}
	return causes
}
