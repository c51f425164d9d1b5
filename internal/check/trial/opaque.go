package trial

import (
	"bytes"

	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
)

// opaque is an input whose structure is unknown, so it cannot be split or shrunk.
type opaque struct {
	text  []byte
	cases int
}

// Opaque wraps a text that no spec reads.
func Opaque(text []byte, cases int) shrink.Input {
	return opaque{text, cases}
}

func (o opaque) Text() []byte          { return o.text }
func (o opaque) Cases() int            { return o.cases }
func (o opaque) Case(int) shrink.Input { return o }
func (opaque) Weight() []uint64        { return nil }
func (opaque) Valid() bool             { return true }
func (opaque) Reduce(*shrink.Gate)     {}

// Tokens counts an input's numbers and words.
func Tokens(input shrink.Input) (count int) {
	for range bytes.FieldsSeq(input.Text()) {
		count++
	}
	return count
}

// Measure tells how large an input is, where it has a structure.
func Measure(input shrink.Input) (bound result.Bound) {
	if sized, ok := input.(interface{ Measure() (string, int64) }); ok {
		bound.Name, bound.Value = sized.Measure()
	}
	return bound
}
