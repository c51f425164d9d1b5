package terminal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/base/lists"
	"cfabs/internal/view"
)

// sheet is texts in columns, with a rule after those of the input.
type sheet struct {
	heading sheetLine
	lines   []sheetLine
	inputs  int
	// widest has each column's longest text, and wordy says which have one that is no number.
	widest map[int]int
	wordy  map[int]bool
}

type sheetLine struct {
	texts  []string
	marked bool
	// until counts the table's rows up to its end.
	until int
}

const columnGap, columnRule, rowMark = "  ", " │ ", "  ≠"

// add keeps room for a line, even if that is not to be shown yet.
func (s *sheet) add(line sheetLine, shown bool) {
	if s.widest == nil {
		s.widest, s.wordy = map[int]int{}, map[int]bool{}
	}
	for at, text := range line.texts {
		_, err := strconv.ParseFloat(text, 64)
		s.widest[at] = max(s.widest[at], columns(plain(view.OneLine(text))))
		// A mark in brackets stands in for a number.
		s.wordy[at] = s.wordy[at] || err != nil && text != "" && text[0] != '('
	}
	if shown {
		s.lines = append(s.lines, line)
	}
}

// widths takes from the widest columns until all fit the room, or none has more to give.
func (s *sheet) widths(room int) []int {
	// A value that the statement does not name has a whole phrase for a name.
	const narrowest, longestName = 4, 12
	widths := make([]int, len(s.heading.texts))
	for at, text := range s.heading.texts {
		name := columns(plain(text))
		if at < s.inputs {
			name = min(name, longestName)
		}
		widths[at] = min(max(s.widest[at], name), room)
	}
	for span(widths) > room && slices.Max(widths) > narrowest {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

// fits says that no text has to be cut.
func (s *sheet) fits(room int) bool { return span(s.widths(2*room)) <= room }

func span(widths []int) int {
	total := columns(columnRule+rowMark) - 2*len(columnGap)
	for _, width := range widths {
		total += width + len(columnGap)
	}
	return total
}

// cells gives a text that is too wide for its column its own lines, one under the other.
func (p *page) cells(s sheet, line sheetLine, widths []int, tint color.Attribute) {
	const mostLines = 12
	var stacks [][]string
	for at, text := range line.texts {
		stack := []string{view.OneLine(text)}
		if columns(plain(stack[0])) > widths[at] {
			stack = lists.Map(strings.Split(strings.TrimSpace(text), "\n"), view.OneLine)
		}
		if len(stack) > mostLines {
			stack = append(stack[:mostLines-1], "…")
		}
		stacks = append(stacks, stack)
	}
	for depth := range slices.Max(lists.Map(stacks, func(stack []string) int { return len(stack) })) {
		text := ""
		for at, stack := range stacks {
			cell := ""
			if depth < len(stack) {
				cell = cutEnd(plain(stack[depth]), widths[at])
			}
			if !s.wordy[at] {
				cell = padded("", widths[at]-columns(cell)) + cell
			}
			switch {
			case at == s.inputs:
				text += columnRule
			case at > 0:
				text += columnGap
			}
			text += padded(cell, widths[at])
		}
		if line.marked && depth == 0 {
			text, tint = text+rowMark, color.FgYellow
		}
		if text = strings.TrimRight(text, " "); tint != color.Reset {
			text = p.paint(text, tint)
		}
		p.line(text)
	}
}
