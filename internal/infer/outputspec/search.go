package outputspec

import (
	"fmt"
	"math"
	"slices"
)

const (
	mostBlocks, mostSingles = 5, 8
	// searchSteps bounds the layouts that are tried for one problem.
	searchSteps = 40_000
	// What a part costs. The cheapest layout that fits is the one taken.
	costOfBlock, costOfStated, costOfPlain, costOfUnstated, costOfUnused = 4, 1, 3, 8, 30
)

// search looks for the cheapest layout.
type search struct {
	said    wording
	samples samples
	// byInput are the lengths that need nothing of the output.
	byInput  []*length
	steps    int
	best     layout
	bestCost int
}

func findLayout(said wording, samples samples) (layout, bool) {
	s := search{said: said, samples: samples, byInput: lengthsByInput(said), bestCost: math.MaxInt}
	starts := s.starts()
	// Deepening finds a short layout before a long one can use up the steps.
	for depth := 0; depth <= mostBlocks; depth++ {
		for _, start := range starts {
			s.extend(start, s.costOfStart(start), depth)
		}
	}
	if s.bestCost == math.MaxInt {
		return layout{}, false
	}
	s.best.seen = seen{make([][]occurrence, mostSlots), map[*length][]int64{}}
	s.best.fits(samples, false, &s.best.seen)
	return s.best, true
}

func lengthsByInput(said wording) (all []*length) {
	add := func(c *count, stated bool) {
		isKnown := func(other *length) bool { return other.value.String() == c.value.String() }
		if value, constant := c.value.Constant(); !slices.ContainsFunc(all, isKnown) && (!constant || value > 2) {
			all = append(all, &length{c, -1, stated})
		}
	}
	for _, c := range said.counts {
		if c.value != nil && c.own == "" {
			add(c, true)
		}
	}
	// To answer the queries is to give q answers.
	answersAll := said.perQuery && said.has(`query/queries`) && !said.has(`type-`)
	for _, size := range said.sizes {
		add(&count{value: size}, answersAll && size.String() == "q")
	}
	return all
}

// starts are the layouts with no body yet: each choice of a leading word, for a case or for each query.
func (s *search) starts() (all []layout) {
	var words []sentinel
	for _, word := range s.said.sentinels {
		// "Print two zeros" is best told by the samples.
		for times := 2; times <= mostSingles && word.isNumber() && len(word.words) == 1; times++ {
			repeated := sentinel{slices.Repeat(word.words, times), true}
			if s.samples.hasLine(repeated) && s.said.mayRepeat(word, times) {
				word = repeated
			}
		}
		words = append(words, word)
	}
	sure := slices.DeleteFunc(slices.Clone(words), func(word sentinel) bool { return !word.sure })
	all = append(all, layout{alone: words})
	if len(sure) < len(words) {
		all = append(all, layout{alone: sure})
	}
	for i, word := range words {
		if !word.isNumber() && len(word.words) == 1 {
			others := slices.DeleteFunc(slices.Delete(slices.Clone(words), i, i+1), sentinel.isNumber)
			all = append(all, layout{alone: others, lead: &word})
		}
	}
	for _, start := range all {
		for _, queries := range s.byInput {
			if start.queries = queries; s.said.perQuery && len(words) > 0 {
				all = append(all, start)
			}
		}
	}
	return all
}

func (s *search) costOfStart(l layout) (cost int) {
	if l.lead != nil {
		cost-- // a leading word is not to be taken for a string
	}
	if l.queries != nil {
		cost += costOfLength(l.queries) - 1
	}
	return cost + len(s.said.sentinels) - len(l.alone) - map[bool]int{true: 1}[l.lead != nil]
}

func costOfLength(l *length) int {
	switch _, constant := l.value.Constant(); {
	case constant:
		return costOfPlain + 1
	case l.stated:
		return costOfStated
	case l.usesSlot():
		return costOfPlain
	}
	return costOfUnstated
}

// extend tries each way to add exactly so many blocks.
func (s *search) extend(l layout, cost, blocks int) {
	if blocks == 0 {
		s.consider(l, cost)
		return
	}
	for _, next := range s.blocksAfter(l.body) {
		longer, total := l, cost+s.costOf(next)
		longer.body = append(slices.Clip(l.body), next)
		if total+(blocks-1)*costOfBlock > s.bestCost || s.steps > searchSteps || !longer.namesAgree() {
			continue
		}
		s.steps++
		if longer.fits(s.samples, true, nil) {
			s.extend(longer, total, blocks-1)
		}
	}
}

func (s *search) consider(l layout, cost int) {
	if !l.fits(s.samples, false, nil) {
		return
	}
	cost += costOfUnused * len(unusedCounts(l, s.said, nil))
	switch {
	case cost < s.bestCost:
		s.best, s.bestCost = l, cost
	case cost == s.bestCost && !slices.Equal(signature(l), signature(s.best)):
		s.best.ambiguous = true
	}
}

// namesAgree reports that each name of a printed count stands for one slot, and the other way round.
func (l layout) namesAgree() bool {
	named := slices.DeleteFunc(l.lengths(), func(length *length) bool { return length.own == "" })
	return !slices.ContainsFunc(named, func(a *length) bool {
		return slices.ContainsFunc(named, func(b *length) bool { return (a.own == b.own) != (a.slot == b.slot) })
	})
}

// signature is equal for layouts that take the same tokens, such as n rows of m and m rows of n.
func signature(l layout) (parts []string) {
	for _, length := range l.lengths() {
		parts = append(parts, fmt.Sprint(length.value, length.slot))
	}
	slices.Sort(parts)
	return parts
}

func (s *search) costOf(b block) int {
	cost := costOfBlock
	for _, l := range []*length{b.rows, b.array} {
		if l != nil {
			cost += costOfLength(l)
		}
	}
	switch {
	case b.singles <= 1 && b.array != nil:
	case b.singles == 1 || slices.Contains(s.said.widths, b.singles):
		cost += costOfStated + 1
	default:
		cost += costOfUnstated + 1
	}
	return cost
}

func (s *search) blocksAfter(body []block) (all []block) {
	lengths, slot := slices.Clone(s.byInput), 0
	for _, b := range body {
		for i := 0; i < b.singles && b.rows == nil; i++ {
			lengths = append(lengths, s.lengthsBySlot(slot+i)...)
		}
		slot += b.slots()
	}
	if slot+mostSingles >= mostSlots {
		return nil
	}
	for _, rows := range append([]*length{nil}, lengths...) {
		for singles := 1; singles <= mostSingles; singles++ {
			all = append(all, block{rows, singles, nil})
		}
		for _, array := range lengths {
			all = append(all, block{rows, 0, array})
		}
		for _, array := range s.lengthsBySlot(slot) {
			all = append(all, block{rows, 1, array})
		}
	}
	return all
}

// lengthsBySlot are the counts that a printed number may give.
func (s *search) lengthsBySlot(slot int) (all []*length) {
	add := func(c *count, stated bool) {
		if !slices.ContainsFunc(all, func(other *length) bool { return other.is(c) }) {
			all = append(all, &length{c, slot, stated})
		}
	}
	for _, c := range s.said.counts {
		if c.value != nil && c.own != "" {
			add(c, true)
		}
	}
	add(&count{value: symbol(ownValue)}, false)
	return all
}

// unusedCounts are those that the statement says are printed, and that are no length of the layout or of a string.
func unusedCounts(l layout, said wording, slots []slot) (unused []*count) {
	lengths := l.lengths()
	for _, c := range said.counts {
		isLength := func(length *length) bool { return length.is(c) }
		isLetters := func(s slot) bool { return s.letters != nil && isLength(s.letters) }
		if c.phrase != "" && !slices.ContainsFunc(lengths, isLength) && !slices.ContainsFunc(slots, isLetters) {
			unused = append(unused, c)
		}
	}
	return unused
}
