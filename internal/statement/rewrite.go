package statement

import (
	"slices"
	"strings"
)

// Reworded puts a template in the place of a match that begins at some token. A template is plain
// English in which {name} stands for a capture. Parentheses that the match passed over follow it.
func Reworded(tokens []Token, at int, m Match, template string) []Token {
	var words []Token
	for word := range strings.FieldsSeq(template) {
		switch name, isCapture := strings.CutPrefix(word, "{"); {
		case isCapture:
			words = append(words, m.Get(strings.TrimSuffix(name, "}"))...)
		default:
			words = append(words, tokenize(word)...)
		}
	}
	for _, t := range tokens[at : at+m.Length] {
		if t.Kind == Aside && !slices.ContainsFunc(words, func(w Token) bool {
			return w.Kind == Aside &&
				w.end == t.end
		}) {
			words = append(words, t)
		}
	}
	return slices.Concat(tokens[:at], words, tokens[at+m.Length:])
}
