package inputs

import (
	"fmt"
	"slices"
	"sync"

	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
)

// specSource generates from a spec.
type specSource struct {
	spec      *spec.Spec
	unchecked []string
	// ladder is worked out on first need, since that generates an input of each size.
	ladder func() (once, loop []stress.Step)
}

func newSpecSource(s *spec.Spec, unchecked []string) *specSource {
	source := &specSource{spec: s, unchecked: unchecked}
	source.ladder = sync.OnceValues(source.climb)
	return source
}

func (s *specSource) Plan() stress.Plan              { return plan(s.ladder()) }
func (s *specSource) Doubts(shrink.Input) []string   { return s.unchecked }
func (*specSource) Diagnostics() []result.Diagnostic { return nil }

func smallSizes() []spec.Size {
	return []spec.Size{
		size(1, 1, 1), size(2, 2, 2), size(2, 3, 200), size(3, 3, 3), size(3, 4, 500), size(4, 4, 1),
		size(5, 5, 4), size(5, 6, 500), size(4, 12, 2), size(6, 12, 300), size(8, 8, 3), size(8, 20, 200),
		size(3, 100, 500), size(6, 100, 5), size(2, 1000, 200), size(2, 1e5, 10), size(1, 1e7, 10),
		size(1, 0, 10), size(3, 1e6, 100), size(3, 1e12, 100), size(3, 0, 2), size(3, 0, 200), size(7, 0, 100),
	}
}

// The lengths from 12 to 28 are close together so that an exponential reference runs out of
// time before it meets one at which its bit masks would overflow in silence.
func mediumSizes() []spec.Size {
	return []spec.Size{
		size(12, 12, 30), size(12, 0, 30), size(18, 20, 20), size(24, 30, 20), size(28, 30, 20), size(28, 30, 20),
		size(28, 0, 20), size(40, 3, 100), size(60, 60, 50), size(60, 0, 4), size(300, 300, 3), size(300, 0, 3),
		size(2000, 2000, 1), size(2000, 0, 2),
	}
}

func (s *specSource) largeSizes() []spec.Size {
	sizes := slices.Repeat([]spec.Size{size(0, 0, 1)}, spec.Styles)
	if s.spec.MultiCase() {
		sizes = append(sizes, size(0, 0, 0), size(0, 0, 0), size(0, 0, 5))
	}
	return sizes
}

// climb goes from the tiniest inputs to the largest, and then repeats the smaller ones.
func (s *specSource) climb() (once, loop []stress.Step) {
	smaller := smallSizes()
	firstMedium := len(smaller)
	smaller = append(smaller, mediumSizes()...)
	s.fit(smaller)
	small, medium := s.steps(smallPhase, smaller[:firstMedium]), s.steps(mediumPhase, smaller[firstMedium:])
	return slices.Concat(small, medium, s.steps(largePhase, s.largeSizes())), slices.Concat(small, small, small, medium)
}

// fit lowers the counts of cases to what the spec allows, so that --cases is kept to.
// After one failure, which may have taken seconds, it leaves the error to the step.
func (s *specSource) fit(sizes []spec.Size) {
	for i, size := range sizes {
		input, err := s.spec.Generate(0, size)
		if err != nil {
			return
		}
		sizes[i].Cases = input.Cases()
	}
}

func (s *specSource) steps(phase string, sizes []spec.Size) []stress.Step {
	steps := maker(s.generate).steps(phase, sizes...)
	for i := range steps {
		steps[i].Doubtful = s.unchecked != nil
	}
	return steps
}

// generate takes the styles in turn: the seeds of consecutive steps differ by one, modulo their number.
func (s *specSource) generate(seed uint64, size spec.Size) (shrink.Input, error) {
	size.Style = spec.StyleOf(seed)
	input, err := s.spec.Generate(seed, size)
	if err != nil {
		return nil, fmt.Errorf(
			"the spec gave no input: %w; correct it (`cfabs spec` prints it) or give --gen FILE", err)
	}
	return input, nil
}

func (s *specSource) example(seed uint64, largest bool) (shrink.Input, error) {
	if largest {
		return s.spec.Generate(seed, spec.Size{Cases: 1, Style: spec.StyleOf(seed)})
	}
	return s.spec.Generate(seed, readableSize())
}

func (s *specSource) read(text []byte) (shrink.Input, error) {
	input, err := s.spec.Read(text)
	if err != nil {
		return nil, err
	}
	return verbatim{input, text}, nil
}

// verbatim keeps the white space that an input came with.
type verbatim struct {
	shrink.Input
	text []byte
}

func (v verbatim) Text() []byte { return v.text }
