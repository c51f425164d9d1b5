package inputs

import (
	"context"

	"cfabs/internal/check/strategy"
	"cfabs/internal/spec"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/shrink"
)

// specSource generates from a spec.
type specSource struct {
	*strategy.Source
	spec      *spec.Spec
	unchecked []string
}

func newSpecSource(s *spec.Spec, unchecked []string) specSource {
	return specSource{strategy.NewSource(s, unchecked != nil), s, unchecked}
}

func (s specSource) Doubts(shrink.Input) []string { return s.unchecked }

func (s specSource) Likely(samples [][]byte) func(shrink.Input) bool {
	if s.unchecked == nil {
		return AllLegal{}.Likely(samples)
	}
	return s.Source.Likely(samples)
}

func (s specSource) Example(ctx context.Context, seed uint64, size spec.Size) (shrink.Input, error) {
	size.Style = spec.StyleOf(seed)
	if size.Length > 0 && size.Value == 0 {
		// A size that was asked for is filled, where a small input only stays under it.
		return s.spec.Chosen(ctx, seed, size, s.spec.Choices(draw.Uniform))
	}
	return s.spec.Make(ctx, seed, size)
}

func (s specSource) Read(text []byte) (shrink.Input, error) {
	input, err := s.spec.Read(text)
	if err != nil {
		return nil, err
	}
	return verbatim{input, text}, nil
}

// verbatim keeps the white space that an input came with.
type verbatim struct {
	*spec.Input
	text []byte
}

func (v verbatim) Text() []byte { return v.text }
