package model

import (
	"hash/fnv"
	"math"
	"strconv"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/syntax"
)

// Kind says how a variable's stored numbers are written.
type Kind uint8

// The kinds.
const (
	KindInteger Kind = iota
	KindReal         // stored times 10^decimals
	KindWord         // stored as an index into symbols
	KindLetter       // likewise, and printed with nothing between
)

// Order is the direction in which values are sorted.
type Order uint8

// The orders.
const (
	AnyOrder Order = iota
	Ascending
	Descending
)

// Unbounded is the value of `inf` in an output spec. A number beyond it is read as it.
const Unbounded = math.MaxInt64

// Variable is one item of a line: a scalar, or a list when it has a length. The modifiers
// of a scalar inside a loop apply to its column.
type Variable struct {
	ID     int
	Name   string
	At     syntax.Position
	Kind   Kind
	Hidden bool    // not in the text: a string's own length, or the branch taken
	Region *Region // the innermost one around it
	Loop   *Loop   // likewise
	Same   bool    // in an output: every right one has these values
	IsRest bool    // in an output: all that is left of the case, which is not read

	Lo, Hi   *Expr
	Set      []int64 // sorted
	Decimals int
	Clock    int // if not 0, an integer is written as a time with so many parts
	Symbols  []string
	Letters  *[256]int16 // one more than a byte's index in symbols

	FirstIndex *Expr
	Length     *Expr
	OwnLength  *Variable // the hidden variable behind `length` and `digits`

	Modifiers   []syntax.Modifier // as they were written
	Rules       []ValueRule       // on each value
	Constraints []Constraint      // on the values of a list, or of a column, together
	Traits
}

// Traits is what a variable's constraints tell the code that changes values without asking them.
type Traits struct {
	Order       Order
	Distinct    bool
	AllDistinct bool  // in all the rows together
	Permutation bool  // it has just enough values to be distinct
	Positional  bool  // exchanging two values may break a constraint
	Numeral     bool  // its letters are the digits of a number
	Step        int64 // if not 0, its values are this far apart
	LengthStep  int64 // if not 0, its lengths are
}

// Constraint is a condition on the values of one list, or of one column of single values.
type Constraint interface {
	// Check finds the first value that breaks it. The message is empty if none does.
	Check(st *State, v *Variable, values []int64) (at int, message string)
}

// IsList reports whether it is an array or a string.
func (v *Variable) IsList() bool { return v.Length != nil }

// IsSymbolic reports whether it holds letters or words.
func (v *Variable) IsSymbolic() bool { return v.Kind == KindWord || v.Kind == KindLetter }

// IsLiteral reports whether it is a fixed token, which has no name of the spec's.
func (v *Variable) IsLiteral() bool { return v.Kind == KindWord && !syntax.IsName(v.Name) }

// IsVertex reports whether it is an end of the edges of a tree or a graph.
func (v *Variable) IsVertex() bool {
	return v.Loop != nil && v.Loop.Graph != nil && (v == v.Loop.Graph.From || v == v.Loop.Graph.To)
}

// SpansRows reports whether a constraint ties the rows of its loop together.
func (v *Variable) SpansRows() bool { return v.AllDistinct || !v.IsList() && v.Constraints != nil }

// Indexed reports whether each element of the list has bounds of its own.
func (v *Variable) Indexed() bool { return v.Lo.UsesIndex || v.Hi.UsesIndex }

// Meaning is a stored value as expressions see it.
func (v *Variable) Meaning(stored int64) int64 {
	if v.IsSymbolic() && uint64(stored) < uint64(len(v.Symbols)) {
		return SymbolCode(v.Symbols[stored])
	}
	return stored
}

// SymbolCode lets letters and words of different variables be compared as numbers.
func SymbolCode(symbol string) int64 {
	if len(symbol) == 1 {
		return int64(symbol[0])
	}
	hash := fnv.New64a()
	hash.Write([]byte(symbol))
	return int64(hash.Sum64() >> 2)
}

// appendValue prints one stored value.
func (v *Variable) appendValue(text []byte, stored int64) []byte {
	switch v.Kind {
	case KindInteger:
		if v.Clock > 0 {
			return appendClock(text, stored, v.Clock)
		}
		return strconv.AppendInt(text, stored, 10)
	case KindReal:
		if stored < 0 {
			text = append(text, '-')
		}
		unit := uint64(arith.PowerOfTen(v.Decimals))
		text = strconv.AppendUint(text, arith.Magnitude(stored)/unit, 10)
		// The added unit keeps the leading zeros, and the point then takes its place.
		point := len(text)
		text = strconv.AppendUint(text, arith.Magnitude(stored)%unit+unit, 10)
		text[point] = '.'
		return text
	default:
		return append(text, v.Symbols[stored]...)
	}
}

// Show is one stored value as a message gives it.
func (v *Variable) Show(stored int64) string {
	if v.IsSymbolic() && uint64(stored) >= uint64(len(v.Symbols)) {
		return "nothing" // the last letter of `first 0`
	}
	return string(v.appendValue(nil, stored))
}

// UsesRowValues reports whether the bounds or the length depend on the variable's own row.
func (v *Variable) UsesRowValues() bool {
	inRow := func(e *Expr) bool { return e.Variable != nil && v.Loop != nil && v.Loop.Holds(e.Variable) }
	return v.Lo.Contains(inRow) || v.Hi.Contains(inRow) || v.Length.Contains(inRow)
}

// LeastGap is how far apart two neighbours of a sorted list must be.
func (v *Variable) LeastGap() int64 {
	if v.Distinct {
		return 1
	}
	return 0
}
