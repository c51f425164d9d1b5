package rewrite

import (
	"strings"
	"unicode/utf8"

	"cfabs/internal/program/lex"
)

// AsUTF8 is for tools and pages that take nothing else. A comment means nothing to a program, so there the letters of
// an older encoding become question marks. If the code has such a byte, the text stays, and line is the first.
func AsUTF8(text string, family lex.Family) (mended string, line int) {
	if utf8.ValidString(text) {
		return text, 0
	}
	var out strings.Builder
	for t := range lex.All(text, family) {
		if t.IsCode() && !utf8.ValidString(t.Text) {
			return text, t.Line
		}
		out.WriteString(strings.ToValidUTF8(t.Text, "?"))
	}
	return out.String(), 0
}
