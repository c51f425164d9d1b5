package infer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/statement/expr"
)

// table is a sample cut into lines of tokens. Blank lines stay, except at the end.
type table [][]string

func tableOf(input string) table {
	var rows table
	for line := range strings.Lines(strings.TrimRight(input, " \t\r\n")) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// seen sums up the values that the samples give one field.
type seen struct {
	count int
	// integers and reals tell whether every value was one.
	integers, reals   bool
	low, high         float64
	decimals          int
	shortest, longest int
	letters           charset
	words             []string // the different values, while they are few
}

const fewWords = 8

func (s *seen) add(word string) {
	if s.count == 0 {
		*s = seen{integers: true, reals: true, low: math.Inf(1), high: math.Inf(-1), shortest: len(word)}
	}
	s.count++
	s.shortest, s.longest = min(s.shortest, len(word)), max(s.longest, len(word))
	s.letters.add(word)
	if len(s.words) <= fewWords && !slices.Contains(s.words, word) {
		s.words = append(s.words, word)
	}
	_, isInteger := parseInteger(word)
	value, err := strconv.ParseFloat(word, 64)
	_, decimals, hasPoint := strings.Cut(word, ".")
	s.integers = s.integers && isInteger
	s.reals = s.reals && err == nil && (isInteger || hasPoint && decimals != "" && strings.Trim(word, "-.0123456789") == "")
	s.low, s.high, s.decimals = min(s.low, value), max(s.high, value), max(s.decimals, len(decimals))
}

// parseInteger accepts only the plain way to write a number, so that "007" stays a string.
func parseInteger(word string) (int64, bool) {
	value, err := strconv.ParseInt(word, 10, 64)
	return value, err == nil && strconv.FormatInt(value, 10) == word
}

// observations are what the samples show when they are read line by line with a shape.
type observations struct {
	values map[*Field]*seen
	// visits counts how often a line was read, and blanks how often a blank line came first.
	visits, blanks map[*node]int
}

func (o *observations) of(f *Field) *seen {
	if o.values[f] == nil {
		o.values[f] = &seen{}
	}
	return o.values[f]
}

// observe reads every sample to its end. Unlike a spec, it insists on the line breaks:
// a solution that reads by lines must get the lines it expects.
func observe(root *node, samples []table) (*observations, bool) {
	o := &observations{map[*Field]*seen{}, map[*node]int{}, map[*node]int{}}
	for _, rows := range samples {
		w := walker{observations: o, rows: rows, last: map[*Field]string{}, steps: 4*len(rows) + 100}
		if !w.block(root) || len(w.rows) > 0 {
			return nil, false
		}
	}
	return o, true
}

type walker struct {
	*observations
	rows table
	last map[*Field]string
	// steps ends a huge count of lines that may all be empty.
	steps int
}

func (w *walker) block(n *node) bool {
	return !slices.ContainsFunc(n.children, func(child *node) bool { return !w.node(child) })
}

func (w *walker) node(n *node) bool {
	switch n.kind {
	case nodeLine:
		return w.line(n)
	case nodeEither:
		at := slices.IndexFunc(n.children, w.opensWith)
		return at >= 0 && w.line(n.children[at])
	}
	count, ok := w.value(n.count)
	for ; ok && count > 0; count-- {
		w.steps--
		ok = w.steps > 0 && w.block(n)
	}
	return ok && len(n.children) > 0
}

func (w *walker) opensWith(line *node) bool {
	return len(w.rows) > 0 && len(w.rows[0]) > 0 && w.rows[0][0] == line.fields[0].base
}

func (w *walker) value(e *expr.Expr) (int64, bool) {
	if e == nil {
		return 0, false
	}
	value, ok := e.Eval(func(leaf *expr.Expr) (int64, bool) {
		if leaf.Op == expr.OpCall && leaf.Name == "len" {
			return int64(len(w.last[fieldOf(leaf.Args[0])])), true
		}
		return parseInteger(w.last[fieldOf(leaf)])
	})
	return value, ok && value >= 0
}

func (w *walker) line(n *node) bool {
	if f := n.fields[0]; len(n.fields) == 1 && f.isArray {
		if count, ok := w.value(f.count); ok && count == 0 {
			w.skipBlank()
			return true
		}
	}
	w.visits[n]++
	if w.skipBlank() {
		w.blanks[n]++
	}
	if len(w.rows) == 0 {
		return false
	}
	words := w.rows[0]
	w.rows = w.rows[1:]
	for _, f := range n.fields {
		count, ok := int64(1), true
		if f.isArray {
			count, ok = w.value(f.count)
		}
		if !ok || count > int64(len(words)) || !w.take(f, words[:count]) {
			return false
		}
		words = words[count:]
	}
	return len(words) == 0
}

func (w *walker) take(f *Field, words []string) bool {
	size, hasSize := w.value(f.size)
	for _, word := range words {
		if hasSize && size != int64(len(word)) {
			return false
		}
		w.of(f).add(word)
		w.last[f] = word
	}
	return true
}

func (w *walker) skipBlank() bool {
	if len(w.rows) == 0 || len(w.rows[0]) > 0 {
		return false
	}
	w.rows = w.rows[1:]
	return true
}
