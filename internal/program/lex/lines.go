package lex

import (
	"iter"
	"slices"
	"strings"
)

// Line is a line as C's preprocessor sees it: a backslash, a comment or a raw string may make it span several.
type Line struct {
	// Text includes the line's end.
	Text string
	// Number is that of its first line, from 1.
	Number int
	// Directive is "ifdef" for `#ifdef LOCAL`, and "#" where no name follows the sign, as in a line marker.
	Directive string
	// Operand is what follows the directive's name, without comments.
	Operand string
	// Blank marks a line with nothing but comments and white space.
	Blank bool
}

// Lines cuts a text in C or C++.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for number, rest := 1, text; rest != ""; {
			l := firstLine(rest)
			l.Number = number
			if !yield(l) {
				return
			}
			number, rest = number+strings.Count(l.Text, "\n"), rest[len(l.Text):]
		}
	}
}

func firstLine(text string) Line {
	l, length := Line{Blank: true}, 0
	var operand strings.Builder
	for t := range All(text, C) {
		length += len(t.Text)
		if t.Kind == LineEnd {
			break
		}
		switch {
		case l.Blank && t.Text == "#":
			l.Directive = "#"
		case l.Directive == "", t.Text == "\\\n":
		case !t.IsCode():
			if operand.Len() > 0 {
				operand.WriteByte(' ')
			}
		case l.Directive == "#" && t.Kind == Name && operand.Len() == 0:
			l.Directive = t.Text
		default:
			operand.WriteString(t.Text)
		}
		l.Blank = l.Blank && !t.IsCode()
	}
	l.Text, l.Operand = text[:length], strings.TrimSpace(operand.String())
	return l
}

// Includes reports whether the line brings in a header.
func (l Line) Includes() bool {
	return slices.Contains([]string{"include", "include_next", "import"}, l.Directive)
}

// Header is a header's name as a directive has it.
type Header struct {
	Name string
	// Quoted tells "a.h" from <a.h>.
	Quoted bool
}

// HeaderIn reads the header that text starts with, and returns what follows it.
func HeaderIn(text string) (h Header, rest string, found bool) {
	closer := ">"
	if h.Quoted = strings.HasPrefix(text, `"`); h.Quoted {
		closer = `"`
	} else if !strings.HasPrefix(text, "<") {
		return h, text, false
	}
	h.Name, rest, found = strings.Cut(text[1:], closer)
	return h, rest, found
}

// ReplaceHasInclude returns a directive's operand with each __has_include(…) replaced by what answer says of its
// header. Where that is empty, the question stays.
func ReplaceHasInclude(operand string, answer func(Header) string) string {
	const question = "__has_include"
	parts := strings.Split(operand, question)
	for i, part := range parts[1:] {
		parts[i+1] = question + part
		inside, opens := strings.CutPrefix(strings.TrimLeft(part, " "), "(")
		header, rest, named := HeaderIn(strings.TrimLeft(inside, " "))
		rest, closes := strings.CutPrefix(strings.TrimLeft(rest, " "), ")")
		if !opens || !named || !closes {
			continue
		}
		if value := answer(header); value != "" {
			parts[i+1] = value + rest
		}
	}
	return strings.Join(parts, "")
}
