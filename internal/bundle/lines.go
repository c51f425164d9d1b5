package bundle

import (
	"regexp"
	"strings"
)

// line is a line as the preprocessor sees it: a backslash, a comment or a raw string may make it span several.
type line struct {
	text string
	// code is the text without comments and continuations.
	code string
}

// pieces are what may hide a line's end, a comment or a quote. Numbers are among them because of 1'000.
const pieces = `\\\n|//(?:\\\n|.)*|/\*(?s:.*?)\*/|(?:u8|[uUL])?R"[^\s()\\]{0,16}\(|\d(?:\w|'\w)*|\w+|` +
	`"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?s:.)`

func splitLines(text string) (lines []line) {
	piece := regexp.MustCompile(`^(?:` + pieces + `)`)
	var code strings.Builder
	for start, at := 0, 0; at < len(text); {
		next := piece.FindString(text[at:])
		if _, opening, quoted := strings.Cut(next, `R"`); quoted && !strings.ContainsAny(next[:1], `"'/`) {
			inside, _, _ := strings.Cut(text[at:], ")"+strings.TrimSuffix(opening, "(")+`"`)
			next = text[at:min(at+len(inside)+len(opening)+1, len(text))]
		}
		at += len(next)
		switch {
		case next == "\\\n":
		case strings.HasPrefix(next, "//"), strings.HasPrefix(next, "/*"):
			code.WriteByte(' ')
		default:
			code.WriteString(next)
		}
		if next == "\n" || at == len(text) {
			lines = append(lines, line{text[start:at], strings.TrimSpace(code.String())})
			start = at
			code.Reset()
		}
	}
	return lines
}

func (l line) isBlank() bool { return l.code == "" }

// directive returns "ifdef" and "LOCAL" for `#ifdef LOCAL`, and no name for a line of code.
func (l line) directive() (name, rest string) {
	text, isDirective := strings.CutPrefix(l.code, "#")
	if !isDirective {
		return "", ""
	}
	name, rest = cutName(strings.TrimSpace(text))
	return name, strings.TrimSpace(rest)
}

func cutName(text string) (name, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool {
		return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
	if end < 0 {
		return text, ""
	}
	return text[:end], text[end:]
}

// hasInclude is one use of __has_include.
type hasInclude struct{ text, operand string }

func hasIncludes(condition string) (found []hasInclude) {
	form := regexp.MustCompile(`__has_include\s*\(\s*(<[^>]+>|"[^"]+")\s*\)`)
	for _, match := range form.FindAllStringSubmatch(condition, -1) {
		found = append(found, hasInclude{match[0], match[1]})
	}
	return found
}
