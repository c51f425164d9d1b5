// Package guess finds the layout of an input from its samples alone.
package guess

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/problem"
)

// Layout finds a layout in the samples alone. It searches for the cheapest one
// that reads them: line by line, trying as a count each number that came before.
func Layout(samples []problem.Sample, tables []layout.Table) (*layout.Tree, *layout.Observations, bool) {
	var compact []layout.Table
	for _, rows := range tables {
		compact = append(compact, lists.Filter(rows, func(words []string) bool { return len(words) > 0 }))
	}
	g := &guesser{tables: compact, steps: guessSteps}
	modes := []bool{false}
	if mayHaveCases(samples, compact) {
		modes = []bool{true, false}
	}
	for budget := 1; budget <= mostGuessCost; budget++ {
		for _, withCases := range modes {
			s, ok := g.search(withCases, budget)
			if !ok {
				continue
			}
			if observed, ok := layout.Observe(s.Root, tables); ok {
				guessKinds(s, observed, tables)
				return s, observed, true
			}
		}
	}
	return nil, nil, false
}

const (
	mostGuessCost = 12
	// guessSteps bounds the lines that the whole search may look at.
	guessSteps = 200000
	// widestRow is the most single values on a line; a longer line is an array.
	widestRow = 8
)

// part is a guess at one line, or at some rows that look alike.
type part struct {
	rows count
	// singles values come first, then an array as long as the count, if there is one.
	singles int
	array   count
	// typed rows begin with a keyword that decides their length.
	typed bool
}

// cost is higher for rarer parts, which fit any lines too easily.
func (p part) cost() int {
	cost := 1
	for _, n := range []count{p.rows, p.array} {
		switch {
		case !n.isSet || n.scale == 1 && n.offset == 0:
		case n.scale == 0:
			cost += 6
		case n.offset == -1 && n == p.rows && p.singles > 1: // the edges of a tree
		case n.offset == -1 && !p.rows.isSet:
			cost++
		default:
			cost += 3
		}
	}
	if p.typed {
		cost += 4
	}
	if p.array.slot == ownFirst {
		cost += 2
	}
	return cost
}

// count is scale*value+offset, where value is the slot-th single number of the case so far.
type count struct {
	slot, scale, offset int
	isSet               bool
}

// ownFirst is the slot of the first number on the line itself.
const ownFirst = -1

type guesser struct {
	tables    []layout.Table
	withCases bool
	steps     int
}

func (g *guesser) search(withCases bool, budget int) (*layout.Tree, bool) {
	g.withCases = withCases
	if !withCases && len(g.tables) == 1 && caseCount(g.tables[0]) > 1 {
		budget-- // one sample that begins with a single number is the mark of test cases
	}
	parts, ok := g.extend(nil, budget)
	if !ok {
		return nil, false
	}
	return g.build(parts), true
}

// mayHaveCases tells t cases from t rows of one case by the answer, which has a line for each case.
func mayHaveCases(samples []problem.Sample, tables []layout.Table) bool {
	several := false
	for i, rows := range tables {
		n, answer := caseCount(rows), layout.TableOf(samples[i].Output)
		if n < 1 || len(answer) > 0 && len(answer) < n {
			return false
		}
		several = several || n > 1
	}
	return several
}

func caseCount(rows layout.Table) int {
	if len(rows) < 2 || len(rows[0]) != 1 {
		return 0
	}
	n, _ := layout.ParseInteger(rows[0][0])
	if n >= int64(len(rows)) {
		return 0
	}
	return int(n)
}

// extend adds parts until they read every sample. The first case of each sample must agree all the way.
func (g *guesser) extend(parts []part, budget int) ([]part, bool) {
	var next *cursor
	for _, rows := range g.tables {
		c := g.start(rows)
		if !c.readCase(parts) {
			return nil, false
		}
		if next == nil && len(c.rows) > 0 {
			next = c
		}
	}
	if len(parts) > 0 && g.readsAll(parts) {
		return parts, true
	}
	if next == nil || budget <= 0 || g.steps < 0 {
		return nil, false
	}
	for _, p := range next.guesses() {
		if p.cost() > budget {
			continue
		}
		if found, ok := g.extend(append(slices.Clone(parts), p), budget-p.cost()); ok {
			return found, true
		}
	}
	return nil, false
}

func (g *guesser) start(rows layout.Table) *cursor {
	if g.withCases {
		rows = rows[1:]
	}
	return &cursor{guesser: g, rows: rows, widths: map[string]int{}}
}

func (g *guesser) readsAll(parts []part) bool {
	return !slices.ContainsFunc(g.tables, func(rows layout.Table) bool {
		c, cases := g.start(rows), 1
		if g.withCases {
			cases = caseCount(rows)
		}
		for range cases {
			if !c.readCase(parts) {
				return true
			}
		}
		return len(c.rows) > 0
	})
}

// cursor reads one sample with guessed parts.
type cursor struct {
	*guesser
	rows layout.Table
	// slots holds the case's single values so far; -1 for one that cannot be a count.
	slots []int
	// widths holds the length of the typed rows by their keyword.
	widths map[string]int
}

func smallCount(word string) int {
	if n, ok := layout.ParseInteger(word); ok && n >= 0 && n < 1e6 {
		return int(n)
	}
	return -1
}

func (c *cursor) value(n count, words []string) int {
	value := -1
	switch {
	case !n.isSet:
		return 0
	case n.scale == 0:
		return n.offset
	case n.slot != ownFirst:
		value = c.slots[n.slot]
	case len(words) > 0:
		value = smallCount(words[0])
	}
	if value < 0 {
		return -1
	}
	return n.scale*value + n.offset
}

func (c *cursor) readCase(parts []part) bool {
	c.slots = c.slots[:0]
	for _, p := range parts {
		rows := 1
		if p.rows.isSet {
			rows = c.value(p.rows, nil)
		}
		if p.singles == 0 && !p.typed && c.value(p.array, nil) == 0 {
			continue
		}
		c.steps -= 1 + max(0, min(rows, len(c.rows)))
		if rows < 0 || rows > len(c.rows) {
			return false
		}
		if slices.ContainsFunc(c.rows[:rows], func(words []string) bool { return !c.fits(p, words) }) {
			return false
		}
		for i := 0; !p.rows.isSet && i < p.singles; i++ {
			c.slots = append(c.slots, smallCount(c.rows[0][i]))
		}
		c.rows = c.rows[rows:]
	}
	return true
}

const mostKeywords = 4

func (c *cursor) fits(p part, words []string) bool {
	if !p.typed {
		length := c.value(p.array, words)
		return length >= 0 && len(words) == p.singles+length
	}
	if c.widths[words[0]] == 0 {
		c.widths[words[0]] = len(words)
	}
	return c.widths[words[0]] == len(words) && len(c.widths) <= mostKeywords && len(words) <= widestRow
}

// guesses lists the parts that could begin at the next line, likeliest first.
func (c *cursor) guesses() []part {
	words := c.rows[0]
	var counts []count
	for _, form := range [][2]int{{1, 0}, {1, -1}, {2, 0}, {1, 1}} {
		for slot := range c.slots {
			counts = append(counts, count{slot, form[0], form[1], true})
		}
	}
	var lines []part
	for _, n := range counts {
		if c.value(n, words) == len(words) || c.value(n, words) == 0 {
			lines = append(lines, part{array: n})
		}
	}
	if len(words) <= widestRow {
		lines = append(lines, part{singles: len(words)})
	} else {
		lines = append(lines, part{array: count{offset: len(words), isSet: true}})
	}
	if smallCount(words[0]) == len(words)-1 {
		lines = append(lines, part{singles: 1, array: count{ownFirst, 1, 0, true}})
	}
	if len(c.slots) == 0 && len(c.rows) > 2 && !c.withCases {
		counts = append(counts, count{offset: len(c.rows), isSet: true}) // a board of fixed size
	}
	var blocks []part
	for _, n := range counts {
		if c.value(n, nil) == 0 {
			blocks = append(blocks, part{rows: n, singles: 2},
				part{rows: n, singles: 3}) // rows that only a later case shows
		}
	}
	for _, line := range append(slices.Clone(lines), part{typed: true}) {
		for _, n := range counts {
			if rows := c.value(n, nil); rows >= 0 && rows <= len(c.rows) && (n.scale > 0 || !line.typed) {
				line.rows = n
				blocks = append(blocks, line)
			}
		}
	}
	return append(lines, blocks...)
}
