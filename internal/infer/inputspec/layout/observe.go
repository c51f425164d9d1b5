package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/statement/expr"
)

// Table is a sample cut into lines of tokens. Blank lines stay, except at the end.
type Table [][]string

// TableOf cuts a sample.
func TableOf(input string) Table {
	var rows Table
	for line := range strings.Lines(strings.TrimRight(input, " \t\r\n")) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// Seen sums up the values that the samples give one field.
type Seen struct {
	Count int
	// Integers and reals tell whether every value was one.
	Integers, Reals   bool
	Low, High         float64
	Decimals          int
	Shortest, Longest int
	Letters           Charset
	Words             []string // the different values, while they are few
}

// FewWords is the most different values that are remembered.
const FewWords = 8

func (s *Seen) add(word string) {
	if s.Count == 0 {
		*s = Seen{Integers: true, Reals: true, Low: math.Inf(1), High: math.Inf(-1), Shortest: len(word)}
	}
	s.Count++
	s.Shortest, s.Longest = min(s.Shortest, len(word)), max(s.Longest, len(word))
	s.Letters.Add(word)
	if len(s.Words) <= FewWords && !slices.Contains(s.Words, word) {
		s.Words = append(s.Words, word)
	}
	_, isInteger := ParseInteger(word)
	value, err := strconv.ParseFloat(word, 64)
	_, decimals, hasPoint := strings.Cut(word, ".")
	s.Integers = s.Integers && isInteger
	s.Reals = s.Reals && err == nil &&
		(isInteger || hasPoint && decimals != "" && strings.Trim(word, "-.0123456789") == "")
	s.Low, s.High, s.Decimals = min(s.Low, value), max(s.High, value), max(s.Decimals, len(decimals))
}

// ParseInteger accepts only the plain way to write a number, so that "007" stays a string.
func ParseInteger(word string) (int64, bool) {
	value, err := strconv.ParseInt(word, 10, 64)
	return value, err == nil && strconv.FormatInt(value, 10) == word
}

// Observations are what the samples show when they are read line by line with a shape.
type Observations struct {
	values map[*Field]*Seen
	// Visits counts how often a line was read, and blanks how often a blank line came first.
	Visits, Blanks map[*Node]int
	// counts are the different numbers of rows that each block of a guessed count had.
	counts map[*Node][]int64
}

// Of sums up the values of a field.
func (o *Observations) Of(f *Field) *Seen {
	if o.values[f] == nil {
		o.values[f] = &Seen{}
	}
	return o.values[f]
}

// Observe reads every sample to its end. Unlike a spec, it insists on the line breaks:
// a solution that reads by lines must get the lines it expects.
func Observe(root *Node, samples []Table) (*Observations, bool) {
	o := &Observations{map[*Field]*Seen{}, map[*Node]int{}, map[*Node]int{}, map[*Node][]int64{}}
	for _, rows := range samples {
		w := walker{Observations: o, rows: rows, last: map[*Field]string{}, steps: 4*len(rows) + 100}
		if !w.block(root) || len(w.rows) > 0 {
			return nil, false
		}
	}
	return o, true
}

type walker struct {
	*Observations
	rows Table
	last map[*Field]string
	// steps ends a huge count of lines that may all be empty.
	steps int
	// row counts the rows of the innermost block from 1.
	row int64
}

func (w *walker) block(n *Node) bool {
	return !slices.ContainsFunc(n.Children, func(child *Node) bool { return !w.node(child) })
}

func (w *walker) node(n *Node) bool {
	switch n.Kind {
	case Line:
		return w.line(n)
	case Either:
		at := slices.IndexFunc(n.Children, w.opensWith)
		return at >= 0 && w.line(n.Children[at])
	}
	count, ok := w.value(n.Count)
	if n.isGuessed && !slices.Contains(w.counts[n], count) {
		w.counts[n] = append(w.counts[n], count)
	}
	defer func(outer int64) { w.row = outer }(w.row)
	for row := int64(1); ok && row <= count; row++ {
		w.steps, w.row = w.steps-1, row
		ok = w.steps > 0 && w.block(n)
	}
	return ok && len(n.Children) > 0
}

func (w *walker) opensWith(line *Node) bool {
	return len(w.rows) > 0 && len(w.rows[0]) > 0 && w.rows[0][0] == line.Fields[0].Base
}

func (w *walker) value(e *expr.Expr) (int64, bool) {
	if e == nil {
		return 0, false
	}
	value, ok := e.Eval(func(leaf *expr.Expr) (int64, bool) {
		if leaf.Op == expr.OpIndex {
			return w.row, w.row > 0
		}
		if leaf.Op == expr.OpCall && leaf.Name == "len" {
			return int64(len(w.last[FieldOf(leaf.Args[0])])), true
		}
		return ParseInteger(w.last[FieldOf(leaf)])
	})
	return value, ok && value >= 0
}

func (w *walker) line(n *Node) bool {
	if f := n.Fields[0]; len(n.Fields) == 1 && f.IsArray {
		if count, ok := w.value(f.Count); ok && count == 0 {
			w.skipBlank()
			return true
		}
	}
	w.Visits[n]++
	if w.skipBlank() {
		w.Blanks[n]++
	}
	if len(w.rows) == 0 {
		return false
	}
	words := w.rows[0]
	w.rows = w.rows[1:]
	for _, f := range n.Fields {
		count, ok := int64(1), true
		if f.IsArray {
			count, ok = w.value(f.Count)
		}
		if !ok || count > int64(len(words)) || !w.take(f, words[:count]) {
			return false
		}
		words = words[count:]
	}
	return len(words) == 0
}

func (w *walker) take(f *Field, words []string) bool {
	size, hasSize := w.value(f.Size)
	for _, word := range words {
		if hasSize && size != int64(len(word)) {
			return false
		}
		w.Of(f).add(word)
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
