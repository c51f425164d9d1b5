package inputs

import (
	"errors"
	"fmt"
	"io/fs"

	"cfabs/internal/infer"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/problem"
)

// Model is what is known of a problem's input.
type Model struct {
	infer.Result
	Basis Basis
	// Path is the user's spec file, if that is the basis.
	Path string
	// format is nil where no spec was found.
	format format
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

// format is a source that can read inputs too.
type format interface {
	Source
	read(text []byte) (shrink.Input, error)
	example(seed uint64, largest bool) (shrink.Input, error)
}

// Infer works a model out from a problem's statement and samples.
func Infer(p problem.Problem) Model {
	return fromSpec(infer.Infer(p), Inferred, "")
}

// Load reads the user's spec. The error is fs.ErrNotExist if there is no such file.
func Load(path string) (Model, error) {
	text, err := workspace.ReadText(path)
	if err != nil {
		return Model{}, fmt.Errorf("the spec: %w", err)
	}
	parsed, err := spec.Parse(string(text))
	if err != nil {
		return Model{}, fmt.Errorf("%s: %w", path, err)
	}
	return fromSpec(infer.Result{Status: infer.Exact, Text: string(text), Spec: parsed}, Written, path), nil
}

// LoadOr reads the user's spec if there is one at path, and else takes the fallback.
func LoadOr(path string, fallback func() Model) (Model, error) {
	model, err := Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fallback(), nil
	}
	return model, err
}

func fromSpec(found infer.Result, basis Basis, path string) Model {
	model := Model{Result: found, Basis: basis, Path: path}
	if found.Spec != nil {
		model.format = newSpecSource(found.Spec, model.Unchecked())
	}
	return model
}

// Source returns nil where there is no spec.
func (m Model) Source() Source {
	return m.format
}

// Unchecked lists what the statement says of the input that the model's inputs may break.
func (m Model) Unchecked() []string {
	if m.Basis != Inferred || m.Status != infer.Partial {
		return nil
	}
	return m.Ignored
}

// Read gives an input its structure.
func (m Model) Read(text []byte) (shrink.Input, error) {
	if m.format == nil {
		return nil, errors.New("there is no spec")
	}
	return m.format.read(text)
}

// Parse gives an input its structure where that can be had.
func (m Model) Parse(text []byte) shrink.Input {
	if input, err := m.Read(text); err == nil {
		return input
	}
	return stress.Opaque(text, 1)
}

// Breach says how an input breaks the statement's rules. It is nil unless a spec has them exactly.
func (m Model) Breach(text []byte) error {
	if m.Status != infer.Exact || m.Basis != Inferred {
		return nil
	}
	_, err := m.Read(text)
	return err
}

// Example returns one input: a readable one, or the largest.
func (m Model) Example(id problem.ID, seed uint64, largest bool) ([]byte, error) {
	if m.format == nil {
		return nil, errors.New(NoSpecAdvice(id))
	}
	input, err := m.format.example(seed, largest)
	if err != nil {
		return nil, fmt.Errorf("the spec gave no input: %w", err)
	}
	return input.Text(), nil
}

func readableSize() spec.Size {
	return size(6, 20, 3)
}

// NoSpecAdvice says what to do about a model with no source.
func NoSpecAdvice(id problem.ID) string {
	return fmt.Sprintf("this problem's input could not be worked out. Edit the starting spec from "+
		"`cfabs spec %s` and save it as tests/%[1]s/input.spec, or give --gen FILE", id)
}
