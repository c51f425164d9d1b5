package spec

import (
	"hash/fnv"
	"strconv"
)

type kind uint8

const (
	kindInteger kind = iota
	kindReal         // stored times 10^decimals
	kindWord         // stored as an index into symbols
	kindLetter       // likewise, and printed with nothing between
)

type order uint8

const (
	anyOrder order = iota
	ascending
	descending
)

type parity uint8

const (
	anyParity parity = iota
	odd
	even
)

// variable is one item of a line: a scalar, or a list when it has a length. The modifiers
// of a scalar inside a loop apply to its column.
type variable struct {
	id     int
	name   string
	at     position
	kind   kind
	hidden bool    // not in the text: a string's own length, or the branch taken
	region *region // the innermost one around it
	loop   *loop   // likewise

	lo, hi   *expr
	set      []int64 // sorted
	parity   parity
	prime    bool
	nonzero  bool
	decimals int
	symbols  []string
	letters  *[256]int16 // one more than a byte's index in symbols

	firstIndex *expr
	length     *expr
	ownLength  *variable // the hidden variable behind `length` and `digits`

	order         order
	distinct      bool
	allDistinct   bool
	permutation   bool
	tree          bool
	balanced      bool
	palindrome    bool
	noLeadingZero bool
}

func (v *variable) isList() bool { return v.length != nil }

func (v *variable) isSymbolic() bool { return v.kind == kindWord || v.kind == kindLetter }

// spansRows reports whether one of the modifiers ties the rows of its loop together.
func (v *variable) spansRows() bool {
	return v.allDistinct || !v.isList() && (v.distinct || v.order != anyOrder || v.tree)
}

// indexed reports whether each element of the list has bounds of its own.
func (v *variable) indexed() bool { return v.lo.usesIndex || v.hi.usesIndex }

// meaning is a stored value as expressions see it.
func (v *variable) meaning(stored int64) int64 {
	if v.isSymbolic() && uint64(stored) < uint64(len(v.symbols)) {
		return symbolCode(v.symbols[stored])
	}
	return stored
}

// symbolCode lets letters and words of different variables be compared as numbers.
func symbolCode(symbol string) int64 {
	if len(symbol) == 1 {
		return int64(symbol[0])
	}
	hash := fnv.New64a()
	hash.Write([]byte(symbol))
	return int64(hash.Sum64() >> 2)
}

// appendValue prints one stored value.
func (v *variable) appendValue(text []byte, stored int64) []byte {
	switch v.kind {
	case kindInteger:
		return strconv.AppendInt(text, stored, 10)
	case kindReal:
		if stored < 0 {
			text = append(text, '-')
		}
		unit := uint64(powerOfTen(v.decimals))
		text = strconv.AppendUint(text, magnitude(stored)/unit, 10)
		// The added unit keeps the leading zeros, and the point then takes its place.
		point := len(text)
		text = strconv.AppendUint(text, magnitude(stored)%unit+unit, 10)
		text[point] = '.'
		return text
	default:
		return append(text, v.symbols[stored]...)
	}
}

func (v *variable) show(stored int64) string {
	if v.isSymbolic() && uint64(stored) >= uint64(len(v.symbols)) {
		return "nothing" // the last letter of `first 0`
	}
	return string(v.appendValue(nil, stored))
}
