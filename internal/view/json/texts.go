package json

import (
	"bytes"
	"unicode/utf8"

	"cfabs/judge"
	"cfabs/problem"
)

// longestShown is more than anybody reads in a box, and little enough to be drawn at once.
const longestShown = int(8 * problem.KB)

// textDocument is a text, or as much of it as an editor can show. The three parts follow each other.
type textDocument struct {
	Text string `json:"text"`
	// Token is where two outputs part, and is empty where one lacks a token. Rest follows it.
	Token *string `json:"token,omitempty"`
	Rest  string  `json:"rest,omitempty"`
	// Skipped and Cut count the bytes that are left out before and after.
	Skipped int `json:"skipped,omitempty"`
	Cut     int `json:"cut,omitempty"`
}

// textJSON is nil for a nil text.
func textJSON(text []byte) *textDocument {
	if text == nil {
		return nil
	}
	end := runeStart(text, longestShown)
	return &textDocument{Text: string(text[:end]), Cut: len(text) - end}
}

// markedJSON keeps what lies around a token.
func markedJSON(text []byte, token judge.Span) *textDocument {
	from, to := 0, len(text)
	if len(text) > longestShown {
		from = runeStart(text, max(token.From-longestShown/2, 0))
		if blank := bytes.IndexAny(text[from:token.From], " \n"); from > 0 && blank >= 0 {
			from += blank + 1
		}
		to = runeStart(text, from+longestShown)
	}
	end := min(token.To, to)
	return &textDocument{
		Text: string(text[from:token.From]), Token: new(string(text[token.From:end])), Rest: string(text[end:to]),
		Skipped: from, Cut: len(text) - to,
	}
}

// runeStart is the last place up to at where a text can be cut.
func runeStart(text []byte, at int) int {
	if at >= len(text) {
		return len(text)
	}
	for back := 1; back < utf8.UTFMax && at > 0 && !utf8.RuneStart(text[at]); back++ {
		at--
	}
	return at
}
