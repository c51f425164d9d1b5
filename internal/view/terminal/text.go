package terminal

import (
	"bytes"
	"fmt"
	"regexp"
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
}

func (p *page) String() string { return p.text.String() }

// line takes text that is already plain.
func (p *page) line(parts ...string) {
	p.text.WriteString(strings.TrimRight(strings.Join(parts, ""), " ") + "\n")
}

// prose wraps a message for a terminal; elsewhere each line stays whole, for grep.
// An indented line is a quotation and is never wrapped.
func (p *page) prose(first, indent, text string) {
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		line = plain(strings.TrimSuffix(line, "\r"))
		if p.terminal && !strings.HasPrefix(line, " ") {
			// A long path or address stays whole, so that it can be clicked.
			line = wordwrap.WrapString(glued(line), uint(p.width-columns(indent)))
		}
		for part := range strings.SplitSeq(line, "\n") {
			p.line(first, strings.ReplaceAll(part, readable.Glue, " "))
			first = indent
		}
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
	return "  " + p.paint(name, color.Faint) + strings.Repeat(" ", labelWidth-2-columns(name))
}

// block shows the first and last lines of a text, each cut to the width.
func (p *page) block(name string, text []byte, head, tail int) {
	text = bytes.TrimRight(text, "\r\n")
	if len(text) == 0 {
		p.line(p.label(name), p.paint("(empty)", color.Faint))
		return
	}
	total, number := bytes.Count(text, []byte("\n"))+1, 0
	for line := range bytes.Lines(text) {
		number++
		switch hidden := total - head - tail; {
		case hidden < 2 || number <= head || number > total-tail:
			p.line(p.label(name), p.fitted(line))
		case number == head+1:
			p.line(p.label(""), p.paint("… "+view.Count(hidden, "more line", "more lines"), color.Faint))
		}
		name = ""
	}
}

// fitted is the start of a line, for the column of evidence.
func (p *page) fitted(line []byte) string {
	room := p.width - labelWidth
	line = bytes.TrimRight(line, "\r\n")
	return cutEnd(plain(string(line[:min(len(line), utf8.UTFMax*(room+1))])), room)
}
