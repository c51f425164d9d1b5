package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"cfabs/internal/catalog"
	"cfabs/internal/spec"
	"cfabs/internal/spec/infer"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/internal/workspace"
	"cfabs/problem"
	"cfabs/solution"
)

// Shape is what is known of a problem's input: the user's spec, or else an inferred one.
type Shape struct {
	infer.Result
	// Path is the user's spec file, which is trusted; empty if the spec is not theirs.
	Path string
	// BuiltIn says that inputs come from the generator of 2195D, not from the spec.
	BuiltIn bool
}

// LoadShape reads the spec at path or, with none, the one beside source or else the statement.
func LoadShape(p problem.Problem, source, path string) (Shape, error) {
	given := path != ""
	if !given {
		path = workspace.SpecPath(source, p.ID)
	}
	text, err := workspace.ReadText(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !given && catalog.IsBuiltIn(p.ID):
		return builtInShape(), nil
	case errors.Is(err, fs.ErrNotExist) && !given:
		return Shape{Result: infer.Infer(p)}, nil
	case err != nil:
		return Shape{}, fmt.Errorf("the spec: %w", err)
	}
	parsed, err := spec.Parse(string(text))
	if err != nil {
		return Shape{}, fmt.Errorf("%s: %w", path, err)
	}
	return Shape{Result: infer.Result{Status: infer.Exact, Text: string(text), Spec: parsed}, Path: path}, nil
}

func builtInShape() Shape {
	return Shape{BuiltIn: true, Result: infer.Result{
		Status:  infer.Partial,
		Text:    "cases t 1..10^4\n  n 2..300000\n  f[n] -10^14..10^14\nsum n <= 300000\n",
		Ignored: []string{"It is guaranteed that f comes from a hidden array with |a_i| <= 1000. No spec can say that, so check uses the built-in generator."},
	}}
}

// read gives an input its structure.
func (s Shape) read(text []byte) (shrink.Input, error) {
	switch {
	case s.BuiltIn:
		return solution.Read(text)
	case s.Spec == nil:
		return nil, errors.New("there is no spec")
	}
	input, err := s.Spec.Read(text)
	if err != nil {
		return nil, err
	}
	return verbatim{input, text}, nil
}

// breach says how an input breaks the statement's rules. It is nil unless those are known
// exactly: the user's own spec may be narrower on purpose.
func (s Shape) breach(text []byte) error {
	if s.Status != infer.Exact || s.Path != "" {
		return nil
	}
	_, err := s.read(text)
	return err
}

// verbatim keeps the white space that an input came with.
type verbatim struct {
	shrink.Input
	text []byte
}

func (v verbatim) Text() []byte { return v.text }

func (t *trial) hasOwnSpec() bool {
	_, err := os.Stat(t.report.SpecPath)
	return t.Spec != "" || err == nil
}

func (t *trial) loadShape() error {
	if t.shape != nil {
		return nil
	}
	t.files = append(t.files, t.report.SpecPath)
	shape, err := LoadShape(t.report.Problem, t.Source, t.Spec)
	t.shape = &shape
	return err
}

// parse gives a stored input its structure where that can be had.
func (t *trial) parse(text []byte) shrink.Input {
	if err := t.loadShape(); err != nil {
		t.warn(err.Error())
	}
	if input, err := t.shape.read(text); err == nil {
		return input
	}
	return stress.Opaque(text, 1)
}
