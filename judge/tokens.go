package judge

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// SameTokens reports whether two texts differ only in white space. It copies nothing, as they may be large.
func SameTokens(a, b []byte) bool {
	for token := range bytes.FieldsSeq(a) {
		rest, found := bytes.CutPrefix(bytes.TrimLeftFunc(b, unicode.IsSpace), token)
		if next, size := utf8.DecodeRune(rest); !found || size > 0 && !unicode.IsSpace(next) {
			return false
		}
		b = rest
	}
	return len(bytes.TrimSpace(b)) == 0
}
