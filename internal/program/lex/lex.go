// Package lex is the one scanner of source code. It takes time linear in the text, and never fails: what it
// does not know becomes a sign.
package lex

import (
	"iter"
	"strings"
)

// Family is a way to write comments and strings.
type Family int

// The families. Braces covers Java, Kotlin, Go and Rust; C covers C++ too, and Python all with # comments.
const (
	Braces Family = iota
	C
	Python
)

// Kind says what a token is.
type Kind int

// The kinds. Those before Comment are code.
const (
	Name Kind = iota
	Number
	String
	Sign
	Comment
	// Space includes a backslash that joins two lines.
	Space
	LineEnd
)

// Token is a piece of a source with the line that it starts on, from 1.
type Token struct {
	Kind Kind
	Text string
	Line int
}

// IsCode is false for comments and white space.
func (t Token) IsCode() bool { return t.Kind < Comment }

// TextAt is that of a token of some code; empty past either end.
func TextAt(code []Token, at int) string {
	if at < 0 || at >= len(code) {
		return ""
	}
	return code[at].Text
}

// All yields the tokens that together are the text.
func All(text string, family Family) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for line, rest := 1, text; rest != ""; {
			kind, length := next(rest, family)
			if !yield(Token{kind, rest[:length], line}) {
				return
			}
			line, rest = line+strings.Count(rest[:length], "\n"), rest[length:]
		}
	}
}

// Scan returns the code alone.
func Scan(text string, family Family) []Token {
	// Counting first is quicker than growing a list of millions.
	count := 0
	for t := range All(text, family) {
		if t.IsCode() {
			count++
		}
	}
	code := make([]Token, 0, count)
	for t := range All(text, family) {
		if t.IsCode() {
			code = append(code, t)
		}
	}
	return code
}

func next(text string, family Family) (Kind, int) {
	switch first := text[0]; {
	case first == '\n':
		return LineEnd, 1
	case first <= ' ':
		return Space, 1
	case first == '"', first == '\'', first == '`' && family == Braces:
		return quoted(text, family)
	case isDigit(first):
		return Number, number(text)
	case isWordByte(first):
		return word(text, family)
	case family == Python && first == '#', family != Python && strings.HasPrefix(text, "//"):
		return Comment, lineComment(text, family)
	case family != Python && strings.HasPrefix(text, "/*"):
		return Comment, until(text, 2, "*/")
	}
	return sign(text)
}

func sign(text string) (Kind, int) {
	switch text[:min(2, len(text))] {
	case "\\\n":
		return Space, 2
	case "<<", ">>", "::", "**", "->":
		return Sign, 2
	case `\\`, `\'`, `\"`:
		// So a quote that is not closed is sought once, and not again from each escaped one after it.
		return Sign, 2
	}
	return Sign, 1
}

func until(text string, from int, closer string) int {
	if at := strings.Index(text[from:], closer); at >= 0 {
		return from + at + len(closer)
	}
	return len(text)
}

func lineComment(text string, family Family) int {
	for at := 1; at < len(text); at++ {
		if text[at] == '\n' && (family != C || text[at-1] != '\\') {
			return at
		}
	}
	return len(text)
}

// word reads a name, or the raw string of C++ that it opens.
func word(text string, family Family) (kind Kind, length int) {
	for length < len(text) && isWordByte(text[length]) {
		length++
	}
	switch text[:length] {
	case "R", "u8R", "uR", "UR", "LR":
		const longestOpening = 18
		opening, _, opens := strings.Cut(text[length:min(length+longestOpening, len(text))], "(")
		if mark, isQuote := strings.CutPrefix(opening, `"`); family == C && opens && isQuote {
			return String, until(text, length+len(opening), ")"+mark+`"`)
		}
	}
	return Name, length
}

// quoted takes a mark that its line does not close for a sign, as Rust's lifetimes need.
func quoted(text string, family Family) (Kind, int) {
	switch {
	case text[0] == '`':
		return String, until(text, 1, "`")
	case family != C && strings.HasPrefix(text, `"""`), family == Python && strings.HasPrefix(text, "'''"):
		return String, until(text, 3, text[:3])
	}
	for at := 1; at < len(text) && text[at] != '\n'; at++ {
		if text[at] == text[0] {
			return String, at + 1
		}
		if text[at] == '\\' {
			at++
		}
	}
	return Sign, 1
}

func number(text string) (length int) {
	for ; length < len(text); length++ {
		c := text[length]
		isSeparator := c == '\'' && length+1 < len(text) && isWordByte(text[length+1])
		isPoint := c == '.' && !strings.HasPrefix(text[length:], "..")
		if !isWordByte(c) && !isPoint && !isSeparator {
			break
		}
	}
	return length
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z'
}
