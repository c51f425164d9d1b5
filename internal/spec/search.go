package spec

import (
	"context"

	"cfabs/internal/spec/edit"
	"cfabs/internal/spec/enumerate"
	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/mutate"
	"cfabs/internal/spec/steer"
)

type (
	// Favour is numbers and words for generation to aim at.
	Favour = steer.Favour
	// List is an array, a string or a column that a Fill can give its values.
	List = steer.List
	// Fill gives one list its values.
	Fill = steer.Fill
	// Choices is a style and a share of its range for each variable.
	Choices = steer.Choices
	// Tiny limits the lengths and the values of an enumeration.
	Tiny = enumerate.Tiny
	// Shapes is what all the samples have in common beyond their spec. The zero value asks for nothing.
	Shapes = mutate.Shapes
)

// Make is Generate that ends with the context.
func (s *Spec) Make(ctx context.Context, seed uint64, size Size) (*Input, error) {
	return s.make(ctx, seed, generate.Options{Size: size})
}

// Extreme makes an input in the plainest form of the size's style, at any length.
func (s *Spec) Extreme(ctx context.Context, seed uint64, size Size) (*Input, error) {
	options := generate.Options{Size: size, Plain: true}
	if size.Length > 0 {
		options.Styles = s.Choices(size.Style).Styles()
	}
	return s.make(ctx, seed, options)
}

// Favouring makes an input that is aimed at those of the numbers and words that the size and the bounds allow.
func (s *Spec) Favouring(ctx context.Context, seed uint64, size Size, favour Favour) (*Input, error) {
	return s.make(ctx, seed, generate.Options{Size: size, Steering: favour})
}

// WithDivisors makes an input of primes, prime powers, products of two primes or numbers with many divisors.
func (s *Spec) WithDivisors(ctx context.Context, seed uint64, size Size) (*Input, error) {
	return s.make(ctx, seed, generate.Options{Size: size, Steering: steer.Divisors{}})
}

// Lists is what Filled can fill.
func (s *Spec) Lists() []List { return steer.Lists(s.plan) }

// Filled makes an input in which some lists have given values, as far as they are legal.
func (s *Spec) Filled(ctx context.Context, seed uint64, size Size, fills ...Fill) (*Input, error) {
	return s.make(ctx, seed, generate.Options{Size: size, Steering: steer.Filling(fills)})
}

// Choices gives every variable one style and its whole range, as a start for Choices.Changed.
func (s *Spec) Choices(style Style) Choices { return steer.NewChoices(s.plan, style) }

// Starts are the choices from which to look for slow inputs.
func (s *Spec) Starts() []Choices { return steer.Starts(s.plan) }

// Lopsided are the choices that each keep one size small.
func (s *Spec) Lopsided() []Choices { return steer.Lopsided(s.plan) }

// Chosen makes the largest input that the choices allow. A Length in the size is its scale: no
// size is above it, and the number of values is in proportion to it.
func (s *Spec) Chosen(ctx context.Context, seed uint64, size Size, choices Choices) (*Input, error) {
	return s.make(ctx, seed, generate.Options{Size: size, Steering: choices, Styles: choices.Styles()})
}

func (s *Spec) make(ctx context.Context, seed uint64, options generate.Options) (*Input, error) {
	return s.input(generate.Input(ctx, s.plan, seed, options))
}

// Enumeration hands out tiny cases in order.
type Enumeration struct {
	enumerate.Survey
	spec  *Spec
	cases *enumerate.Cases
}

// Enumerate counts the legal cases within the limits, but no more than most.
func (s *Spec) Enumerate(ctx context.Context, tiny Tiny, most int) *Enumeration {
	return s.enumeration(enumerate.Count(ctx, s.plan, tiny, most))
}

// EnumerateMost chooses the widest limits within which there are no more than most cases. If there
// are none, the enumeration is not complete.
func (s *Spec) EnumerateMost(ctx context.Context, most int) *Enumeration {
	return s.enumeration(enumerate.Widest(ctx, s.plan, most))
}

func (s *Spec) enumeration(survey enumerate.Survey) *Enumeration {
	return &Enumeration{survey, s, enumerate.NewCases(s.plan, survey)}
}

// Next packs up to so many of the next cases into one input. It is false when none is left.
func (e *Enumeration) Next(cases int) (*Input, bool) {
	data := e.cases.Next(cases)
	return &Input{e.spec.plan, data}, data != nil
}

// Shapes learns from inputs of this spec, such as the samples.
func (s *Spec) Shapes(samples []*Input) Shapes { return mutate.Learn(s.plan, Models(samples)) }

// Keeps reports whether the input has the shapes.
func (in *Input) Keeps(shapes Shapes) bool { return shapes.Hold(in.data) }

// Mutate makes a legal input that differs a little and keeps the shapes. It is false if a bounded
// number of tries finds none. Each try takes time in proportion to the input.
func (in *Input) Mutate(ctx context.Context, seed uint64, shapes Shapes) (*Input, bool) {
	data := mutate.Input(ctx, in.plan, in.data, seed, shapes)
	return &Input{in.plan, data}, data != nil
}

// Stretch makes a longer legal input that goes on as this one does; nil if it finds none.
func (in *Input) Stretch(seed uint64) *Input {
	if data := mutate.Stretched(in.plan, in.data, seed); data != nil {
		return &Input{in.plan, data}
	}
	return nil
}

// Pack joins the cases of legal inputs, in their order, into as few legal inputs as it readily can.
func (s *Spec) Pack(inputs []*Input) []*Input {
	var packed []*Input
	for rest := Models(inputs); len(rest) > 0; {
		data, used := edit.Pack(rest)
		packed, rest = append(packed, &Input{s.plan, data}), rest[used:]
	}
	return packed
}

// Models are the inputs' columns.
func Models(inputs []*Input) []*model.Input {
	data := make([]*model.Input, len(inputs))
	for at, in := range inputs {
		data[at] = in.data
	}
	return data
}
