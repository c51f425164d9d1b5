package strategy

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/search"
	"cfabs/internal/check/trial"
	"cfabs/internal/spec"
)

const (
	changesAtOnce = 60
	likelySteps   = 96
	// So many kinds of answer are told apart, and so many cases kept of each.
	mostKinds, keptOfKind = 48, 24
	longestParent         = 600
)

// changes makes small changes to the samples and to cases that gave a rare answer. Each kind of answer is
// drawn from as often as any other, so a problem whose random inputs all say NO is tried on its YES cases.
type changes struct {
	*Source
	phase  string
	shapes spec.Shapes
	// stepsLeft is negative for no end.
	stepsLeft int
	random    *rand.Rand
	// kinds starts with the samples, whose answers are not looked at.
	kinds []kind
}

type kind struct {
	answer string
	cases  []*spec.Input
	met    int
}

func newChanges(s *Source, phase string, samples []*spec.Input) *changes {
	kinds := []kind{{cases: casesOf(samples)}}
	return &changes{Source: s, phase: phase, stepsLeft: -1, random: rand.New(rand.NewPCG(1, 1)), kinds: kinds}
}

func casesOf(samples []*spec.Input) (cases []*spec.Input) {
	for _, sample := range samples {
		cases = append(cases, sample.Singles(keptOfKind)...)
	}
	return cases
}

// Next makes every eighth input at random, to meet the common answers, and to bring the run's seed in.
func (c *changes) Next() (search.Step, bool) {
	if c.stepsLeft == 0 {
		return search.Step{}, false
	}
	c.stepsLeft--
	var made []*spec.Input
	if c.phase == likelyPhase || c.stepsLeft%8 != -2 {
		made = c.changed(min(changesAtOnce, c.spec.MostCases()))
	}
	var step search.Step
	switch {
	case len(made) > 0:
		step = c.given(c.phase, c.spec.Pack(made)[0])
	case c.phase == likelyPhase:
		return step, false
	default:
		step = c.step(c.phase, c.sized(2+c.random.Int64N(7), 3+c.random.Int64N(12), changesAtOnce), c.spec.Make)
	}
	step.Learn = true
	return step, true
}

func (c *changes) changed(count int) (made []*spec.Input) {
	for range count {
		parents := c.kinds[c.random.IntN(len(c.kinds))].cases
		if len(parents) == 0 {
			continue
		}
		input, ok := parents[c.random.IntN(len(parents))].Mutate(context.Background(), c.random.Uint64(), c.shapes)
		for ok && c.random.IntN(3) == 0 {
			if further, ok := input.Mutate(context.Background(), c.random.Uint64(), c.shapes); ok {
				input = further
			}
		}
		if ok {
			made = append(made, input)
		}
	}
	return made
}

// Observe goes by the solution's own output, which no reference's speed can change.
func (c *changes) Observe(found trial.Finding) {
	input, ok := found.Input.(*spec.Input)
	if !ok {
		return
	}
	c.random = stirred(c.random, input)
	answers := answersOf(found.Output, input.Cases())
	if answers == nil { // all are then of one kind, so that the changes still add up
		answers = make([]string, input.Cases())
	}
	for i, answer := range answers {
		c.keep(answer, func() *spec.Input { return input.Case(i).(*spec.Input) })
	}
}

// stirred brings the run's seed in, by way of its inputs.
func stirred(random *rand.Rand, input *spec.Input) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), uint64(crc32.ChecksumIEEE(input.Text()))))
}

// answersOf has the start of each case's answer; nil if the answers cannot be told apart.
func answersOf(output []byte, cases int) (answers []string) {
	lines := strings.Split(strings.ToLower(strings.TrimSpace(string(output))), "\n")
	if cases == 1 {
		lines = lines[:1]
	}
	if len(lines) != cases {
		lines = slices.DeleteFunc(lines, func(line string) bool {
			return !lists.Among(strings.TrimSpace(line), "yes no")
		})
	}
	if len(lines) != cases {
		return nil
	}
	for _, line := range lines {
		first, _, _ := strings.Cut(strings.TrimSpace(line), " ")
		if len(first) > 3 || len(first) > 1 && first[0] >= '1' && first[0] <= '9' {
			// Larger numbers and longer words are alike if they are as long.
			first = strconv.Itoa(len(first)) + " long"
		}
		answers = append(answers, first)
	}
	return answers
}

func (c *changes) keep(answer string, input func() *spec.Input) {
	at := 1 + slices.IndexFunc(c.kinds[1:], func(k kind) bool { return k.answer == answer })
	if at == 0 && len(c.kinds) == mostKinds {
		return
	}
	if at == 0 {
		at, c.kinds = len(c.kinds), append(c.kinds, kind{answer: answer})
	}
	k := &c.kinds[at]
	k.met++
	// New cases keep coming in, so that the changes add up.
	if len(k.cases) == keptOfKind && c.random.IntN(min(k.met, 8*keptOfKind)) >= keptOfKind {
		return
	}
	single := input()
	switch {
	case !single.Valid() || len(single.Text()) > longestParent:
	case len(k.cases) < keptOfKind:
		k.cases = append(k.cases, single)
	default:
		k.cases[c.random.IntN(keptOfKind)] = single
	}
}
