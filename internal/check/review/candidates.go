// Package review chooses the few tiny inputs on which a person is most likely to see a wrong answer. It makes some
// hundreds of candidates, watches the solution on them, and takes those that differ most.
package review

import (
	"context"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/strategy"
	"cfabs/internal/spec"
	"cfabs/internal/spec/draw"
	"cfabs/problem"
)

const (
	mostCandidates = 600
	// mostValues is what a person works out in seconds.
	mostValues = 14
)

// Candidate is a legal input of one case.
type Candidate struct {
	*spec.Input
	effort
}

// Candidates differ from each other, and from the cases of the samples and of the known inputs. Any first part of
// the list is as varied as the whole.
func Candidates(ctx context.Context, model inputs.Model, o strategy.Options, known [][]byte) (all []Candidate) {
	seen := map[string]bool{}
	for _, one := range model.Spec.ReadSingles(slices.Concat(o.Samples, known)) {
		seen[string(one.Text())] = true
	}
	makers := slices.Concat(bySize(ctx, model), byTrap(ctx, model.Spec, o), nearSamples(ctx, model, o))
	for try := 0; try < 3*mostCandidates && ctx.Err() == nil; try++ {
		input := makers[try%len(makers)](uint64(try))
		if input == nil || seen[string(input.Text())] {
			continue
		}
		seen[string(input.Text())] = true
		if _, err := model.Read(input.Text()); err == nil {
			all = append(all, Candidate{input, effortOf(input, o.Numbers)})
		}
	}
	if all == nil {
		return nil
	}
	// A problem whose every input is longer, as one on a chessboard, gets its shortest.
	shortest := slices.MinFunc(all, func(a, b Candidate) int { return a.values - b.values })
	all = lists.Filter(all, func(c Candidate) bool { return c.values <= max(mostValues, shortest.values*4/3) })
	all = preferring(all, func(c Candidate) bool { return c.awkward == 0 })
	isLikely := model.Source().Likely(o.Samples)
	all = preferring(all, func(c Candidate) bool { return isLikely(c.Input) })
	return all[:min(len(all), mostCandidates)]
}

// preferring keeps only the better candidates, if they leave a choice.
func preferring(all []Candidate, isBetter func(Candidate) bool) []Candidate {
	const enough = 12
	if better := lists.Filter(all, isBetter); len(better) >= enough {
		return better
	}
	return all
}

// maker gives nil where it has no input for a seed.
type maker func(seed uint64) *spec.Input

func bySize(ctx context.Context, model inputs.Model) (all []maker) {
	for _, size := range [][2]int64{
		{1, 9}, {2, 4}, {2, 20}, {3, 3}, {3, 9}, {4, 4}, {4, 12}, {5, 6}, {6, 3}, {6, 9}, {8, 6}, {12, 4}, {12, 12},
		{3, 30}, {3, 100}, {1, 999},
	} {
		all = append(all, func(seed uint64) *spec.Input {
			// Unlike its spec, the model of a built-in problem makes only legal inputs.
			input, err := model.Example(ctx, problem.ID{}, seed, spec.Size{Length: size[0], Value: size[1], Cases: 1})
			if err != nil {
				return nil
			}
			return orNil(model.Spec.Read(input.Text()))
		})
	}
	return all
}

// byTrap makes the tiniest inputs, those at the bounds, and those with the numbers and words of the hints.
func byTrap(ctx context.Context, s *spec.Spec, o strategy.Options) []maker {
	tiniest, extremes := s.EnumerateMost(ctx, 60), spec.ExtremeStyles()
	return []maker{
		func(uint64) *spec.Input {
			if input, more := tiniest.Next(1); more {
				return input
			}
			return nil
		},
		func(seed uint64) *spec.Input {
			random := draw.NewRandom(seed)
			size := spec.Size{Length: random.Between(1, 4), Cases: 1, Style: extremes[random.Below(len(extremes))]}
			return orNil(s.Extreme(ctx, seed, size))
		},
		func(seed uint64) *spec.Input {
			random := draw.NewRandom(seed)
			size := spec.Size{Length: random.Between(2, 12), Value: smallNumber, Cases: 1}
			return orNil(s.Favouring(ctx, seed, size, spec.Favour{Numbers: o.Numbers, Words: o.Words}))
		},
	}
}

// nearSamples changes their short cases, which have a structure that random values seldom hit.
func nearSamples(ctx context.Context, model inputs.Model, o strategy.Options) (all []maker) {
	samples := model.Spec.ReadSingles(o.Samples)
	var shapes spec.Shapes
	if model.Unchecked() != nil {
		shapes = model.Spec.Shapes(samples)
	}
	samples = lists.Filter(samples, func(one *spec.Input) bool { return effortOf(one, nil).values <= 2*mostValues })
	if samples == nil {
		return nil
	}
	for _, changes := range []int{1, 2, 4} {
		all = append(all, func(seed uint64) *spec.Input {
			random := draw.NewRandom(seed)
			input := samples[random.Below(len(samples))]
			for range changes {
				if changed, ok := input.Mutate(ctx, random.Next(), shapes); ok {
					input = changed
				}
			}
			return input
		})
	}
	return all
}

func orNil(input *spec.Input, _ error) *spec.Input { return input }
