package statement

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
)

// Spelled cuts plain text into its words as they are spelled, in lower case. It is for patterns that
// need what stems leave out, as "find an array" and "find the array" do. A number is a word, the first
// token is the mark ^, and "doesn't" is "does not".
func Spelled(text string) []Token {
	tokens := []Token{{Kind: Mark, Text: "^"}}
	offset := 0
	add := func(kind Kind, text string) {
		tokens = append(tokens, Token{Kind: kind, Text: text, end: offset, isSpelled: true})
	}
	for in := []rune(text); len(in) > 0; {
		n := spelledLength(in)
		piece := string(in[:n])
		offset += len(piece)
		isHyphen := piece == "-" && len(in) > 1 && unicode.IsLetter(in[1])
		switch {
		case isWordPart(in[n-1]):
			for word := range strings.FieldsSeq(uncontracted(strings.ToLower(piece))) {
				add(Word, word)
			}
		case strings.ContainsRune(Quotes, in[0]):
			add(Mark, `"`)
		case n == 2:
			add(Mark, oneSign(piece))
		case !unicode.IsSpace(in[0]) && !isHyphen && piece != "^":
			add(Mark, piece)
		}
		in = in[n:]
	}
	return tokens
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

// spelledLength measures a word, a number with its sign, or a mark.
func spelledLength(in []rune) int {
	n := lists.RunLength(in, isWordPart)
	switch {
	case len(in) < n+2:
	case n == 0 && strings.ContainsRune("<>!", in[0]) && in[1] == '=':
		return 2
	case n == 0 && in[0] == '-' && unicode.IsDigit(in[1]),
		n > 0 && strings.ContainsRune("'’", in[n]) && unicode.IsLetter(in[n+1]):
		return n + 1 + lists.RunLength(in[n+1:], isWordPart)
	}
	return max(n, 1)
}

// oneSign spells a relation without =, which in a pattern names a capture.
func oneSign(relation string) string {
	return map[string]string{"<=": "≤", ">=": "≥", "!=": "≠"}[relation]
}

func uncontracted(word string) string {
	word = strings.ReplaceAll(word, "’", "'")
	switch word {
	case "it's":
		return "it is"
	case "can't", "cannot":
		return "can not"
	}
	return strings.Replace(word, "n't", " not", 1)
}

// Passage is a text in sentences or paragraphs, each cut by Spelled.
type Passage [][]Token

// PassageOf cuts each line of a text.
func PassageOf(text string) (p Passage) {
	for line := range strings.Lines(text) {
		p = append(p, Spelled(line))
	}
	return p
}

// Has reports whether the pattern matches within some line.
func (p Passage) Has(pattern Pattern) bool {
	m := Matcher{}
	return slices.ContainsFunc(p, func(line []Token) bool { return m.Occurs(pattern, line) })
}
