package outputspec

import (
	"slices"
	"strings"

	"cfabs/internal/spec"
)

// layout is how a case's answer is laid out in lines.
type layout struct {
	// queries, if not nil, repeats all the rest.
	queries *length
	// alone are the sentinels that end an answer, and lead is the one, if any, that the body follows.
	alone []sentinel
	lead  *sentinel
	body  []block
	// ambiguous says that another layout fits as well.
	ambiguous bool
	seen      seen
}

// block is one line, or so many rows of it: some single values, and then perhaps an array.
type block struct {
	rows    *length
	singles int
	array   *length
}

func (b block) slots() int {
	if b.array != nil {
		return b.singles + 1
	}
	return b.singles
}

// length is a count, with the slot that holds its own value. A slot is a single value or an array of the body.
type length struct {
	*count
	slot   int
	stated bool
}

func (l *length) usesSlot() bool { return l.slot >= 0 }

func (l *length) is(c *count) bool {
	return c.value != nil && l.own == c.own && l.value.String() == c.value.String()
}

// seen is what the samples had in each slot, and which values each length took.
type seen struct {
	slots   [][]occurrence
	lengths map[*length][]int64
}

// valuesOf are the different values that a length took.
func (s seen) valuesOf(l *length) []int64 {
	return slices.Compact(slices.Sorted(slices.Values(s.lengths[l])))
}

type occurrence struct {
	tokens []string
	in     spec.View
}

// walk matches a layout against one sample's lines.
type walk struct {
	layout
	lines  [][]string
	in     spec.View
	values []int64
	// record, if not nil, takes note of all that is matched.
	record *seen
}

// fits reports whether every sample has the layout. With prefix, only its first body must start so.
func (l layout) fits(s samples, prefix bool, record *seen) bool {
	bodies := 0
	for _, one := range s.all {
		w := walk{layout: l, lines: one.lines, values: make([]int64, mostSlots), record: record}
		found, ok := w.cases(one.cases, prefix)
		if !ok || !prefix && len(w.lines) > 0 {
			return false
		}
		bodies += found
	}
	return bodies > 0 || len(l.body) == 0
}

const mostSlots = 24

func (w *walk) cases(cases []spec.View, prefix bool) (bodies int, ok bool) {
	for _, w.in = range cases {
		answers, ok := w.count(w.queries)
		if !ok {
			return 0, false
		}
		for range answers {
			hasBody, ok := w.answer()
			if hasBody {
				bodies++
			}
			if !ok || hasBody && prefix {
				return bodies, ok
			}
		}
	}
	return bodies, true
}

func (w *walk) answer() (hasBody, ok bool) {
	if len(w.lines) > 0 && slices.ContainsFunc(w.alone, func(s sentinel) bool { return s.matches(w.lines[0]) }) {
		w.lines = w.lines[1:]
		return false, true
	}
	if w.lead != nil {
		if len(w.lines) == 0 || !strings.EqualFold(w.lines[0][0], w.lead.word()) {
			return false, false
		}
		if rest := w.lines[0][1:]; len(rest) > 0 {
			w.lines = append([][]string{rest}, w.lines[1:]...)
		} else {
			w.lines = w.lines[1:]
		}
	}
	slot := 0
	for _, b := range w.body {
		rows, ok := w.count(b.rows)
		for ; ok && rows > 0; rows-- {
			ok = w.row(b, slot)
		}
		if !ok {
			return true, false
		}
		slot += b.slots()
	}
	return true, len(w.body) > 0
}

// count is 1 for no length.
func (w *walk) count(l *length) (int64, bool) {
	if l == nil {
		return 1, true
	}
	var own int64
	if l.usesSlot() {
		own = w.values[l.slot]
	}
	value, ok := evaluate(l.value, w.in, own)
	if w.record != nil {
		w.record.lengths[l] = append(w.record.lengths[l], value)
	}
	const longest = 1 << 14
	return value, ok && value >= 0 && value < longest && own >= 0
}

func (w *walk) row(b block, slot int) bool {
	var line []string
	if len(w.lines) > 0 {
		line = w.lines[0]
	}
	if len(line) < b.singles {
		return false
	}
	for i, token := range line[:b.singles] {
		value, isNumber := integer(token)
		if w.values[slot+i] = value; !isNumber {
			w.values[slot+i] = -1
		}
		w.note(slot+i, line[i:i+1])
	}
	more, ok := int64(0), true
	if b.array != nil {
		more, ok = w.count(b.array)
	}
	if ok && b.singles == 0 && more == 0 {
		return true
	}
	if !ok || int64(len(line)-b.singles) != more {
		return false
	}
	if b.array != nil {
		w.note(slot+b.singles, line[b.singles:])
	}
	w.lines = w.lines[1:]
	return true
}

func (w *walk) note(slot int, tokens []string) {
	if w.record != nil {
		w.record.slots[slot] = append(w.record.slots[slot], occurrence{tokens, w.in})
	}
}

// lengths lists all that the layout uses.
func (l layout) lengths() []*length {
	all := []*length{l.queries}
	for _, b := range l.body {
		all = append(all, b.rows, b.array)
	}
	return slices.DeleteFunc(all, func(length *length) bool { return length == nil })
}
