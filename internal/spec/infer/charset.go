package infer

import (
	"strings"

	"cfabs/internal/statement/tex"
)

// charset is a set of the characters that a spec's strings may hold: visible ASCII.
type charset struct {
	has [128]bool
	// foreign is set once any other character was added.
	foreign bool
}

const (
	lowercase     = "abcdefghijklmnopqrstuvwxyz"
	uppercase     = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	decimalDigits = "0123456789"
)

func charsetOf(text string) charset {
	var c charset
	c.add(text)
	return c
}

func (c *charset) add(text string) {
	for _, r := range text {
		if r > ' ' && r < 127 {
			c.has[r] = true
		} else {
			c.foreign = true
		}
	}
}

func (c charset) covers(other charset) bool {
	for r, has := range other.has {
		if has && !c.has[r] {
			return false
		}
	}
	return !other.foreign
}

// String lists the characters in ASCII order, which puts each opening bracket first.
func (c charset) String() string {
	var out strings.Builder
	for r, has := range c.has {
		if has {
			out.WriteByte(byte(r))
		}
	}
	return out.String()
}

// quoteAlphabet writes characters as the spec language does, with ranges for long runs.
func quoteAlphabet(letters string) string {
	var out strings.Builder
	for i := 0; i < len(letters); i++ {
		end := i
		for end+1 < len(letters) && letters[end+1] == letters[end]+1 && isAlphanumeric(letters[end]) && isAlphanumeric(letters[end+1]) {
			end++
		}
		if strings.IndexByte(`"\-`, letters[i]) >= 0 {
			out.WriteByte('\\')
		}
		out.WriteByte(letters[i])
		if end-i >= 3 {
			out.WriteString("-" + letters[end:end+1])
			i = end
		}
	}
	return `"` + out.String() + `"`
}

func isAlphanumeric(b byte) bool { return tex.IsLetter(rune(b)) || tex.IsDigit(rune(b)) }

func quoteWord(word string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(word) + `"`
}
