package syntax

import (
	"strings"
	"unicode"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenName
	tokenNumber
	tokenString // text is what stands between the quotes, escapes untouched
	tokenSign
)

type token struct {
	kind tokenKind
	text string
	at   Position
}

func (t token) is(text string) bool { return t.kind != tokenString && t.text == text }

func (t token) String() string {
	switch t.kind {
	case tokenEnd:
		return "the end of the line"
	case tokenString:
		return `"` + t.text + `"`
	default:
		return "`" + t.text + "`"
	}
}

// sourceLine is a line of the spec that says something. Its last token is tokenEnd.
type sourceLine struct {
	indent string
	text   string
	tokens []token
}

// maxLineTokens keeps expressions shallow enough to walk by recursion.
const maxLineTokens = 2000

func lex(text string) []sourceLine {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	var lines []sourceLine
	for index, raw := range strings.Split(text, "\n") {
		if line := lexLine([]rune(raw), index+1); len(line.tokens) > 1 {
			lines = append(lines, line)
		}
	}
	return lines
}

func lexLine(runes []rune, number int) sourceLine {
	start := skipWhile(runes, 0, unicode.IsSpace)
	line := sourceLine{indent: strings.ReplaceAll(string(runes[:start]), "\u00a0", " ")}
	end := start
	for at := start; at < len(runes) && runes[at] != '#'; at = skipWhile(runes, end, unicode.IsSpace) {
		var next token
		next, end = lexToken(runes, at, Position{number, at + 1})
		line.tokens = append(line.tokens, next)
		if len(line.tokens) > maxLineTokens {
			Fail(next.at, "this line is too long; split it")
		}
	}
	line.text = string(runes[start:end])
	line.tokens = append(line.tokens, token{at: Position{number, end + 1}})
	return line
}

func lexToken(runes []rune, start int, at Position) (next token, end int) {
	switch first := runes[start]; {
	case isDigit(first):
		end = numberEnd(runes, start)
		return token{tokenNumber, string(runes[start:end]), at}, end
	case unicode.IsLetter(first) || first == '_':
		end = skipWhile(runes, start, isNameRune)
		if hasPrefix(runes[start:], "all-distinct") {
			end = start + len("all-distinct")
		}
		return token{tokenName, string(runes[start:end]), at}, end
	case first == '"':
		for end = start + 1; end < len(runes); end++ {
			switch runes[end] {
			case '\\':
				end++
			case '"':
				return token{tokenString, string(runes[start+1 : end]), at}, end + 1
			}
		}
		Fail(at, `this string never ends; close it with "`)
	}
	return lexSign(runes, start, at)
}

func lexSign(runes []rune, start int, at Position) (next token, end int) {
	for _, sign := range [...]string{"..", "<=", ">=", "==", "!="} {
		if hasPrefix(runes[start:], sign) {
			return token{tokenSign, sign, at}, start + 2
		}
	}
	// The second half of each pair is what a statement's pasted text means.
	for _, pair := range [...][2]string{
		{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"=", "=="}, {"−", "-"}, {"·", "*"}, {"⋅", "*"}, {"×", "*"},
	} {
		if string(runes[start]) == pair[0] {
			return token{tokenSign, pair[1], at}, start + 1
		}
	}
	switch sign := runes[start]; {
	case strings.ContainsRune("'“”‘’", sign):
		Fail(at, `%c does not start a string; use the plain double quote "`, sign)
	case sign == '|':
		Fail(at, "write len(s) for a length and abs(x) for a magnitude")
	case !strings.ContainsRune("+-*/%^()[]{},<>", sign):
		Fail(at, "%q has no meaning in a spec; remove it (a range is written 1..n, a comment starts with #)", sign)
	}
	return token{tokenSign, string(runes[start]), at}, start + 1
}

func numberEnd(runes []rune, start int) int {
	digitAt := func(at int) bool { return at < len(runes) && isDigit(runes[at]) }
	end := skipWhile(runes, start, isDigit)
	if digitAt(end+1) && runes[end] == '.' {
		end = skipWhile(runes, end+1, isDigit)
	}
	if end < len(runes) && unicode.ToLower(runes[end]) == 'e' {
		if digitAt(end + 1) {
			return skipWhile(runes, end+1, isDigit)
		}
		if digitAt(end+2) && runes[end+1] == '-' {
			return skipWhile(runes, end+2, isDigit)
		}
	}
	return end
}

func skipWhile(runes []rune, at int, holds func(rune) bool) int {
	for at < len(runes) && holds(runes[at]) {
		at++
	}
	return at
}

func hasPrefix(runes []rune, ascii string) bool {
	return len(runes) >= len(ascii) && string(runes[:len(ascii)]) == ascii
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNameRune(r rune) bool { return unicode.IsLetter(r) || isDigit(r) || r == '_' }

// IsName reports whether a variable may be called so.
func IsName(name string) bool {
	runes := []rune(name)
	return len(runes) > 0 && !isDigit(runes[0]) && skipWhile(runes, 0, isNameRune) == len(runes)
}

// tokenStream is the unread rest of one line.
type tokenStream struct{ tokens []token }

func (s *tokenStream) peek(ahead int) token { return s.tokens[min(ahead, len(s.tokens)-1)] }

func (s *tokenStream) next() token {
	first := s.tokens[0]
	if len(s.tokens) > 1 {
		s.tokens = s.tokens[1:]
	}
	return first
}

func (s *tokenStream) accept(text string) bool {
	if !s.peek(0).is(text) {
		return false
	}
	s.next()
	return true
}

func (s *tokenStream) expect(text, example string) {
	if !s.accept(text) {
		Fail(s.peek(0).at, "expected `%s` but found %s; write it as in `%s`", text, s.peek(0), example)
	}
}

func (s *tokenStream) expectEnd() {
	if extra := s.peek(0); extra.kind != tokenEnd {
		Fail(extra.at, "unexpected %s; remove it, or put a comma or an operator before it", extra)
	}
}
