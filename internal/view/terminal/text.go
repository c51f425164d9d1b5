package terminal

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/mitchellh/go-wordwrap"

	"cfabs/internal/statement/readable"
	"cfabs/internal/view"
)

// plain spells out whatever could drive a terminal or hide from the eye.
func plain(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\t':
			out.WriteString("    ")
		case r == utf8.RuneError && size == 1, r < ' ', r == unicode.MaxASCII:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case !unicode.IsGraphic(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

func columns(text string) int {
	return utf8.RuneCountInString(text)
}

func cutEnd(text string, width int) string {
	if columns(text) <= width {
		return text
	}
	return string([]rune(text)[:width-1]) + "…"
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-columns(text), 0))
}

// page gathers the lines of one write.
type page struct {
	stream
	text bytes.Buffer
	// rows is how many the lines take on the screen.
	rows int
	// most and mostProse, if not zero, are how many rows any one block, and any one message, may take.
	most, mostProse int
}

func (p *page) String() string { return p.text.String() }

// blank is an empty page for the same place.
func (p *page) blank() *page { return &page{stream: p.stream, most: p.most, mostProse: p.mostProse} }

func (p *page) add(other *page) {
	p.text.Write(other.text.Bytes())
	p.rows += other.rows
}

// addWithin adds a page only if the rows then stay within a limit.
func (p *page) addWithin(limit int, other *page) (added bool) {
	if added = p.rows+other.rows <= limit; added {
		p.add(other)
	}
	return added
}

// limit holds a number of rows to the page's most.
func (p *page) limit(rows int) int { return min(rows, cmp.Or(p.most, rows)) }

// line takes text that is already plain.
func (p *page) line(parts ...string) {
	text := strings.TrimRight(strings.Join(parts, ""), " ")
	p.text.WriteString(text + "\n")
	if p.colored {
		text = regexp.MustCompile(`\x1b\[[\d;]*m`).ReplaceAllString(text, "")
	}
	p.rows += 1 + max(columns(text)-1, 0)/p.width
}

// prose wraps a message for a terminal; elsewhere each line stays whole, for grep.
// An indented line is a quotation and is never wrapped.
func (p *page) prose(first, indent, text string) {
	room := cmp.Or(p.mostProse, math.MaxInt)
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i := 0; i < len(lines) && room > 0; i++ {
		line, width := plain(strings.TrimSuffix(lines[i], "\r")), p.width-columns(indent)
		if columns(line) > width && !strings.HasPrefix(line, " ") {
			// A long path or address stays whole, so that it can be clicked.
			line = wordwrap.WrapString(glued(line), uint(width))
		}
		parts := strings.Split(strings.ReplaceAll(line, readable.Glue, " "), "\n")
		if len(parts) > room || len(parts) == room && i < len(lines)-1 {
			const mark = " (--verbose has the rest)"
			parts = append(parts[:room-1], cutWords(parts[room-1]+" …", width-len(mark))+mark)
		}
		room -= len(parts)
		wrapped := p.blank()
		for _, part := range parts {
			wrapped.line(indent, part)
		}
		if !p.terminal {
			parts = []string{strings.Join(parts, " ")}
		}
		rows := p.rows + wrapped.rows
		for _, part := range parts {
			p.line(first, part)
			first = indent
		}
		p.rows = rows
	}
}

// glued keeps a number with its unit, and a short command in one piece that can be copied.
func glued(line string) string {
	whole := regexp.MustCompile("`cfabs [^`]{0,44}`|\\d (ms|s|MB)\\b")
	return whole.ReplaceAllStringFunc(line, func(part string) string {
		return strings.ReplaceAll(part, " ", readable.Glue)
	})
}

func (p *page) labelled(label, text string, attributes ...color.Attribute) {
	p.prose(p.paint(label, attributes...)+" ", strings.Repeat(" ", columns(label)+1), text)
}

// Evidence stands in a column after its label.
const labelWidth = 12

func (p *page) label(name string) string {
	return "  " + p.paint(name, color.Faint) + strings.Repeat(" ", max(labelWidth-2-columns(name), 1))
}

// remark adds a few faint words to the last line, or below it if they do not fit.
func (p *page) remark(text string) {
	if text == "" {
		return
	}
	all := strings.TrimSuffix(p.String(), "\n")
	last, joined := all[strings.LastIndexByte(all, '\n')+1:], p.blank()
	text = p.paint("("+plain(text)+")", color.Faint)
	if joined.line(last, "   ", text); joined.rows > 1 {
		p.line(p.label(""), text)
		return
	}
	p.text.Truncate(len(all) - len(last))
	p.text.WriteString(joined.String())
}

// pack sets a text's lines side by side, in so many rows of a width. It is nil if they do not all fit.
func pack(text []byte, width, most int) (rows [][]byte) {
	const between = " / "
	for line := range bytes.Lines(text) {
		line = bytes.TrimRight(line, " \r\n")
		if last := len(rows) - 1; last >= 0 && len(rows[last])+len(between)+len(line) <= width {
			rows[last] = slices.Concat(rows[last], []byte(between), line)
		} else if rows = append(rows, line); len(rows) > most || len(line) > width {
			return nil
		}
	}
	return rows
}

// block shows a text whole if its lines fit side by side, and else the first and last of them, each cut to the width.
func (p *page) block(name string, text []byte, head, tail int) {
	text = bytes.TrimRight(text, "\r\n")
	if len(text) == 0 {
		p.line(p.label(name), p.paint("(empty)", color.Faint))
		return
	}
	if rows := p.limit(head + tail); rows < head+tail {
		tail = rows * tail / (head + tail)
		head = rows - tail
	}
	total, number := bytes.Count(text, []byte("\n"))+1, 0
	// The row that would count the hidden lines is free too.
	if rows := head + tail + 1; total > rows {
		if packed := pack(text, p.roomAfter(name), rows); packed != nil {
			text, total = bytes.Join(packed, []byte("\n")), len(packed)
		}
	}
	for line := range bytes.Lines(text) {
		number++
		switch hidden := total - head - tail; {
		case hidden < 2 || number <= head || number > total-tail:
			p.line(p.label(name), p.fittedAfter(name, line))
		case number == head+1:
			p.line(p.label(""), p.paint("… "+view.Count(hidden, "more line", "more lines"), color.Faint))
		}
		name = ""
	}
}

// fitted is the start of a line, for the column of evidence.
func (p *page) fitted(line []byte) string { return p.fittedAfter("", line) }

func (p *page) roomAfter(label string) int { return p.width - max(labelWidth, columns(label)+3) }

func (p *page) fittedAfter(label string, line []byte) string {
	room := p.roomAfter(label)
	line = bytes.TrimRight(line, "\r\n")
	return cutEnd(plain(string(line[:min(len(line), utf8.UTFMax*(room+1))])), room)
}
