package rewrite

import (
	"regexp"
)

// Repair is a change that makes one kind of fault harmless, and leaves a source without it meaning the same. It goes
// by tokens and so can err: whoever relies on the result must try it on the samples and under the sanitizers.
type Repair struct {
	// Wide gives `int` and Rust's `i32` 64 bits. Unsigned types are meant to wrap, and stay.
	Wide bool
	// Infinity, with Wide, also raises the constants that stand for one.
	Infinity bool
	// ProductsAt, if not zero, is a line whose products get 128 bits, as do those on any line with a remainder.
	ProductsAt int
	// RoomAt, if not zero, is a line whose arrays are made larger, with all others of their size.
	RoomAt int
	// Zero fills the memory that is never set with zeros.
	Zero bool
}

// RaisedInfinity is what memset makes of the byte 0x3f. Twice that still fits.
const RaisedInfinity = 0x3f3f3f3f3f3f3f3f

// infinities are the names that promise that the value does not matter, so long as it is large.
const infinities = "inf INF Inf iinf IINF infty INFTY infinity Infinity oo OO INT_MAX INT32_MAX INT_MIN INT32_MIN"

// OfC makes the repair to C or C++.
func (r Repair) OfC(text string, isCPP bool) string {
	if r.RoomAt > 0 {
		text = enlarge(text, r.RoomAt)
	}
	if r.ProductsAt > 0 {
		text = widenProducts(text, r.ProductsAt)
	}
	if !r.Wide {
		return text
	}
	w := widener{
		wide:     "long long",
		declared: map[string]bool{"INT_MAX": true, "INT32_MAX": true, "INT_MIN": true, "INT32_MIN": true},
		raises:   r.Infinity, literal: regexp.MustCompile(`^(?i)(0x[\da-f']+|0b[01']+|[\d']+)$`),
		format: regexp.MustCompile(`(%[-+#.\d]*)([di])`),
	}
	if isCPP {
		w.wide = "decltype(0LL)" // one word, as int(x) needs
	}
	return rewriteC(text, w.change)
}

// OfRust makes as much of the repair as applies to Rust.
func (r Repair) OfRust(text string) string {
	if !r.Wide {
		return text
	}
	return regexp.MustCompile(`(\b|\d_?)i32\b`).ReplaceAllString(text, "${1}i64")
}
