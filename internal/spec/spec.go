// Package spec is the language that describes a problem's input. One spec reads and
// validates inputs, generates them, and drives their shrinking; docs/spec.md is its manual.
//
// This package joins the ones below it, and is the only one that most callers need:
//
//	syntax      the written form: a plain tree, its parser and its printer
//	compile     looks up the tree's names, which gives the model
//	model       the checked spec and its inputs: reading, checking, printing, values by name
//	constraint  each modifier with its check, fill and repair
//	plan        what is worked out once: sizes, bounds, goals, shares of a sum
//	generate    makes inputs, with repair for the requires and draw for the random values
//	steer       aims generation at some numbers, at given values, or by a choice for each variable
//	enumerate   lists every tiny case
//	edit        changes an input, and packs the cases of several into one
//	mutate      makes small legal changes, which may keep to the shapes of the samples
//	reduce      the shrinking passes, which propose edits to the gate in shrink
package spec

import (
	"context"

	"cfabs/internal/spec/compile"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/syntax"
)

type (
	// Error is a fault at a place in a spec or in an input.
	Error = syntax.Error
	// Size says how large an input to generate.
	Size = generate.Size
	// Style is the pattern of the values in one of the largest inputs: 0 to Styles-1.
	Style = draw.Style
	// View shows the values of an input by name.
	View = model.View
)

// Styles is the number of styles that the largest inputs have.
const Styles = draw.HarshStyles

// StyleOf takes the styles in turn, so that consecutive numbers cover them all.
func StyleOf(number uint64) Style { return Style(number % Styles) }

// ExtremeStyles have the values all at the top, all at the bottom, and at either by turns.
func ExtremeStyles() []Style { return []Style{draw.Top, draw.Bottom, draw.Periodic} }

// Spec is a checked input description. It never changes, so goroutines may share it.
type Spec struct {
	tree []syntax.Statement
	plan *plan.Plan
}

// Parse reads a spec. A fault in it, impossible bounds included, is an *Error.
func Parse(text string) (*Spec, error) {
	tree, err := ParseTree(text)
	if err != nil {
		return nil, err
	}
	return Compile(tree)
}

// ParseTree reads a spec without looking up its names.
func ParseTree(text string) ([]syntax.Statement, error) {
	return syntax.Parse(text, compile.Keywords())
}

// Compile checks a tree as Parse checks its printed text. The tree must not change afterwards.
func Compile(tree []syntax.Statement) (*Spec, error) {
	checked, err := compile.Spec(tree)
	if err != nil {
		return nil, err
	}
	planned, err := plan.New(checked)
	if err != nil {
		return nil, err
	}
	return &Spec{tree, planned}, nil
}

// Tree is the spec as it was written. It must not be changed.
func (s *Spec) Tree() []syntax.Statement { return s.tree }

// Model is the spec with its names looked up, for code that walks its layout. It must not be changed.
func (s *Spec) Model() *model.Spec { return s.plan.Spec }

// MultiCase reports whether the input holds a count of test cases.
func (s *Spec) MultiCase() bool { return s.plan.Cases != nil }

// Read parses an input and validates it to its last token. Only the order of the tokens
// matters, not the white space between them. A fault is an *Error placed in the input.
func (s *Spec) Read(text []byte) (*Input, error) { return s.input(s.plan.Read(text)) }

// Generate makes a valid input, always the same one for a seed and a size.
func (s *Spec) Generate(seed uint64, size Size) (*Input, error) {
	return s.Make(context.Background(), seed, size)
}

func (s *Spec) input(data *model.Input, err error) (*Input, error) {
	if err != nil {
		return nil, err
	}
	return &Input{s.plan, data}, nil
}
