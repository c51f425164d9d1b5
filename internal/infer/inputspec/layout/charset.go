package layout

import (
	"strings"
)

// Charset is a set of the characters that a spec's strings may hold: visible ASCII.
type Charset struct {
	has [128]bool
	// foreign is set once any other character was added.
	foreign bool
}

// The classes of characters.
const (
	Lowercase     = "abcdefghijklmnopqrstuvwxyz"
	Uppercase     = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	DecimalDigits = "0123456789"
)

// CharsetOf is the set of the characters of text.
func CharsetOf(text string) Charset {
	var c Charset
	c.Add(text)
	return c
}

// Add puts in the characters of text.
func (c *Charset) Add(text string) {
	for _, r := range text {
		if r > ' ' && r < 127 {
			c.has[r] = true
		} else {
			c.foreign = true
		}
	}
}

// Covers reports whether c has all of other.
func (c Charset) Covers(other Charset) bool {
	for r, has := range other.has {
		if has && !c.has[r] {
			return false
		}
	}
	return !other.foreign
}

// String lists the characters in ASCII order, which puts each opening bracket first.
func (c Charset) String() string {
	var out strings.Builder
	for r, has := range c.has {
		if has {
			out.WriteByte(byte(r))
		}
	}
	return out.String()
}
