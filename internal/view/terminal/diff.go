package terminal

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"cfabs/judge"
)

// side is one line of a diff, cut around its token.
type side struct {
	before, token, after string
}

// diff shows the answer's line above the output's, with the tokens aligned and marked.
// context is the number of lines to show around each, and origin says where the answer is from.
func (p *page) diff(labels [2]string, answer, output []byte, at judge.Mismatch, context int, origin string) {
	room := p.width - labelWidth
	if at.Token == 1 && at.Got.From > 0 && len(bytes.TrimSpace(output[at.Got.From:])) == 0 {
		// A whole line is missing, so the mark goes on an empty one, not at the end of the last.
		output = slices.Concat(output[:at.Got.From], []byte("\n"))
		at.Got = judge.Span{From: len(output), To: len(output)}
	}
	expected, got := answer[at.Expected.From:at.Expected.To], output[at.Got.From:at.Got.To]
	// In a long token, such as a string, the place to look is its first differing character.
	skip := 0
	if max(len(expected), len(got)) > room/3 {
		for skip < min(len(expected), len(got)) && expected[skip] == got[skip] {
			skip++
		}
		for skip > 0 && skip < len(got) && !utf8.RuneStart(got[skip]) {
			skip--
		}
	}
	want := cutAround(answer, judge.Span{From: at.Expected.From + skip, To: at.Expected.To}, room)
	found := cutAround(output, judge.Span{From: at.Got.From + skip, To: at.Got.To}, room)
	lead := max(columns(want.before), columns(found.before))
	if want.before == "" || found.before == "" {
		lead = 0
	}
	p.diffSide(labels[0], answer, at.Expected, context, want, lead, color.FgGreen)
	p.remark(origin)
	p.diffSide(labels[1], output, at.Got, context, found, lead, color.FgRed)
}

func (p *page) diffSide(name string, text []byte, at judge.Span, context int, s side, lead int, tint color.Attribute) {
	start, end := lineAround(text, at.From)
	marked := tint == color.FgRed
	for _, line := range linesBefore(text[:start], context) {
		p.line(p.label(name), p.fitted(line))
		name = ""
	}
	indent := strings.Repeat(" ", max(lead-columns(s.before), 0))
	p.line(p.label(name), indent, s.before, p.paint(s.token, tint, color.Bold), s.after)
	if marked {
		p.line(p.label(""), indent, strings.Repeat(" ", columns(s.before)),
			p.paint(strings.Repeat("^", columns(s.token)), tint, color.Bold))
	}
	if rest := bytes.TrimRight(text[min(end+1, len(text)):], " \t\r\n"); context > 0 && len(rest) > 0 {
		p.block("", rest, context, 0)
	}
}

func lineAround(text []byte, at int) (start, end int) {
	start, end = bytes.LastIndexByte(text[:at], '\n')+1, len(text)
	if length := bytes.IndexByte(text[at:], '\n'); length >= 0 {
		end = at + length
	}
	return start, end
}

func linesBefore(text []byte, most int) (lines [][]byte) {
	for len(text) > 0 && len(lines) < most {
		start, _ := lineAround(text, len(text)-1)
		lines, text = append(lines, text[start:]), text[:start]
	}
	slices.Reverse(lines)
	return lines
}

// cutAround gives a third of the room to the token, and up to half to what leads to it.
func cutAround(text []byte, at judge.Span, room int) side {
	start, end := lineAround(text, at.From)
	reach := utf8.UTFMax * room
	s := side{
		before: cutStart(plain(string(text[max(start, at.From-reach):at.From])), room/2),
		token:  cutEnd(plain(string(text[at.From:min(at.To, at.From+reach)])), room/3),
	}
	after := plain(strings.TrimRight(string(text[min(at.To, end):min(end, at.To+reach)]), " \t\r"))
	switch {
	case s.token == "":
		s.token = "(nothing)"
		if s.before != "" && !strings.HasSuffix(s.before, " ") {
			s.before += " "
		}
	case strings.TrimSpace(s.token) == "":
		s.token = strings.Repeat("·", columns(s.token))
	}
	s.after = cutWords(after, room-room/2-1-columns(s.token))
	return s
}

// cutStart keeps the end of a text, in whole tokens if it has several.
func cutStart(text string, width int) string {
	runes := []rune(text)
	if len(runes) <= width {
		return text
	}
	kept := string(runes[len(runes)-width+1:])
	if at := strings.IndexByte(kept, ' '); at >= 0 && at < len(kept)-1 {
		kept = kept[at:]
	}
	return "…" + kept
}

// cutWords keeps the start of a text, in whole tokens if it has several.
func cutWords(text string, width int) string {
	kept := cutEnd(text, width)
	if at := strings.LastIndexByte(kept, ' '); kept != text && at >= 0 {
		return kept[:at+1] + "…"
	}
	return kept
}
