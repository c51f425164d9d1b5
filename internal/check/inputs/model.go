package inputs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"cfabs/internal/check/trial"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/infer/protocol"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// Model is what is known of a problem's input.
type Model struct {
	inputspec.Result
	Basis Basis
	// Path is the user's spec file, if that is the basis.
	Path string
	// Vouched are the promises that the user has called harmless.
	Vouched []string
	// format is nil where no spec was found.
	format Format
	// recipe tells the author of a generator how a Coded model's inputs are made.
	recipe string
}

// Basis is where a model comes from.
type Basis int

const (
	// Inferred is a spec that was worked out from the statement or the samples.
	Inferred Basis = iota
	// Written is the user's spec. It is trusted, but may be narrower than the problem on purpose.
	Written
	// Coded is a reader and a generator in Go, which know more than the spec that is shown.
	Coded
)

// Format is a source that can read inputs too.
type Format interface {
	Source
	Read(text []byte) (shrink.Input, error)
	Example(ctx context.Context, seed uint64, size spec.Size) (shrink.Input, error)
}

// Infer works a model out from a problem's statement and samples. That of an interactive problem is of
// the input that only the interactor sees.
func Infer(p problem.Problem) Model {
	found := inputspec.Infer(p)
	if first, twice := protocol.FirstRun(p); twice && found.Hidden == nil {
		found.Hidden = new(inputspec.Infer(first))
	}
	if found.Hidden != nil && found.Hidden.Spec != nil {
		found = *found.Hidden
	}
	return fromSpec(Model{Result: found})
}

// FromCode is a model whose format knows more than the spec that is shown, and what lacks says.
func FromCode(format Format, shown, lacks, recipe string) Model {
	parsed, _ := spec.Parse(shown) // a test holds the constant to this
	found := inputspec.Result{Status: inputspec.Partial, Text: shown, Spec: parsed, Ignored: []string{lacks}}
	return Model{Result: found, Basis: Coded, format: format, recipe: recipe}
}

// Load reads the user's spec. The error is fs.ErrNotExist if there is no such file.
func Load(path string) (Model, error) {
	text, err := workspace.ReadText(path)
	if err != nil {
		return Model{}, fmt.Errorf("the spec: %w", err)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return Model{}, fmt.Errorf("%s: %w", path, errEmpty)
	}
	parsed, err := spec.Parse(string(text))
	if err != nil {
		return Model{}, fmt.Errorf("%s: %w", path, err)
	}
	found := inputspec.Result{Status: inputspec.Exact, Text: string(text), Spec: parsed}
	if isExample(found) {
		doubt := path + " is still the example, which is not about this problem."
		found.Status, found.Ignored, found.Doubts = inputspec.Partial, []string{doubt}, []inputspec.Doubt{{Text: doubt}}
	}
	return fromSpec(Model{Result: found, Basis: Written, Path: path}), nil
}

// isExample holds while neither the example nor the comment that asks to edit it has changed.
func isExample(written inputspec.Result) bool {
	comment, _, _ := strings.Cut(inputspec.Example, "\n")
	return strings.Contains(written.Text, comment) && repeats(written.Spec, inputspec.Example)
}

// repeats reports whether a spec says the same as a text, whatever the comments and spaces.
func repeats(s *spec.Spec, text string) bool {
	tree, err := spec.ParseTree(text)
	return err == nil && s != nil && syntax.Print(tree) == syntax.Print(s.Tree())
}

// LoadOr reads the user's spec if there is one at path, and else takes the fallback.
func LoadOr(path string, fallback func() Model) (Model, error) {
	model, err := Load(path)
	// The shell empties the file of `cfabs spec ID > tests/ID/input.spec` before cfabs starts.
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errEmpty) {
		return fallback(), nil
	}
	return model, err
}

var errEmpty = errors.New("the spec is empty; `cfabs spec --save` writes one to start from")

// Unless gives the coded model in place of a written one that only repeats its spec, and so would allow
// inputs that the problem does not.
func (m Model) Unless(coded Model) Model {
	if repeats(m.Spec, coded.Text) {
		return coded
	}
	return m
}

// fromSpec gives a model the source that its spec and its doubts call for.
func fromSpec(m Model) Model {
	if m.Spec != nil {
		m.format = newSpecSource(m.Spec, m.Unchecked())
	}
	return m
}

// Source returns nil where there is no spec.
func (m Model) Source() Source {
	return m.format
}

// Unchecked lists what the statement says of the input that the model's inputs may break.
func (m Model) Unchecked() []string {
	if m.Basis == Coded || m.Status != inputspec.Partial {
		return nil
	}
	return m.Promises()
}

// FollowsSamples says that some bound is not the statement's, but only what the samples reach.
func (m Model) FollowsSamples() bool {
	return m.FromSamples || m.guesses() != nil
}

// Read gives an input its structure.
func (m Model) Read(text []byte) (shrink.Input, error) {
	if m.format == nil {
		return nil, errors.New("there is no spec")
	}
	return m.format.Read(text)
}

// Parse gives an input its structure where that can be had.
func (m Model) Parse(text []byte) shrink.Input {
	if input, err := m.Read(text); err == nil {
		return input
	}
	return trial.Opaque(text, 1)
}

// Breach says how an input breaks the statement's rules. It is nil unless a spec has them exactly.
func (m Model) Breach(text []byte) error {
	if m.Status != inputspec.Exact || m.Basis != Inferred || m.Narrowed != nil {
		return nil
	}
	_, err := m.Read(text)
	return err
}

// ReadableSize is that of an example for a person.
func ReadableSize() spec.Size { return spec.Size{Length: 6, Value: 20, Cases: 3} }

// Example returns one input. A Length of zero is the largest.
func (m Model) Example(ctx context.Context, id problem.ID, seed uint64, size spec.Size) (shrink.Input, error) {
	if m.format == nil {
		return nil, errors.New(NoSpecAdvice(id))
	}
	input, err := m.format.Example(ctx, seed, size)
	if err != nil {
		return nil, fmt.Errorf("the spec gave no input: %w", err)
	}
	return input, nil
}

// NoSpecAdvice says what to do about a model with no source.
func NoSpecAdvice(id problem.ID) string {
	return fmt.Sprintf("this problem's input could not be worked out. Edit the spec that `cfabs spec %s --save` "+
		"writes, or write a generator with `cfabs new gen %[1]s`", id)
}

// Validate holds an input to the model. fault is nil if it reads, and doubts are why that may not be the truth.
func (m Model) Validate(text []byte) (fault *spec.Error, doubts []string) {
	if m.format == nil {
		return nil, m.Ignored
	}
	_, err := m.Read(text)
	if err == nil {
		return nil, m.Unchecked()
	}
	fault, placed := errors.AsType[*spec.Error](err)
	if !placed {
		fault = &spec.Error{Position: syntax.Position{Line: 1, Column: 1}, Message: err.Error()}
	}
	// What a spec leaves out only allows more, but a bound that follows the samples may allow too little.
	if m.FollowsSamples() {
		return fault, append(m.guesses(), m.Unchecked()...)
	}
	return fault, m.Narrowed
}

// IsShortOfLimit says that the largest inputs are far smaller than their bound allows.
func (m Model) IsShortOfLimit(largest result.Bound) bool {
	return m.Spec != nil && largest.Name != "" && spec.IsFarBelow(largest.Value, m.Spec.MeasureLimit())
}
