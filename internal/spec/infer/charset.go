package infer

import (
	"strings"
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
