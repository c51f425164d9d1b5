package inputs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/infer/outputspec"
	"cfabs/internal/round/workspace"
	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
	"cfabs/problem"
)

// Output is what is known of a problem's output.
type Output struct {
	outputspec.Result
	// Input is the spec whose variables it uses.
	Input *spec.Spec
	// Path is the user's output spec, if that is its source.
	Path string
	// Misread says which answer of a sample the user's spec does not read.
	Misread error
}

// LoadOutput takes the user's output spec if there is one at path, and else works one out. That one goes
// with the statement's own input spec, since the user's may be narrower or have other names.
func LoadOutput(path string, p problem.Problem, model Model) (Output, error) {
	text, err := workspace.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(bytes.TrimSpace(text)) == 0 {
		if model.Basis != Inferred {
			model = Infer(p)
		}
		return Output{Result: outputspec.Spec(p, model.Result), Input: model.Spec}, nil
	}
	if err != nil {
		return Output{}, fmt.Errorf("the output spec: %w", err)
	}
	if model.Spec == nil {
		return Output{}, fmt.Errorf("%s needs an input spec; write one with `cfabs spec %s --save`", path, p.ID)
	}
	parsed, err := outputs.Parse(string(text), model.Spec)
	if err != nil {
		return Output{}, fmt.Errorf("%s: %w", path, err)
	}
	own := Output{Input: model.Spec, Path: path}
	own.Result = outputspec.Result{Status: inputspec.Exact, Text: string(text), Spec: parsed}
	if doubts := doubtsIn(own.Text); doubts != nil {
		own.Status, own.Doubt = inputspec.Partial, doubts[0]
	}
	for i, sample := range p.Samples {
		input, illegal := model.Spec.Read([]byte(sample.Input))
		if illegal != nil {
			continue // the user may have narrowed the input on purpose
		}
		if _, fault := parsed.Read(input, []byte(sample.Output), p.Comparison); fault != nil {
			own.Status = inputspec.Partial
			own.Misread = fmt.Errorf("%s does not read the answer of sample %d, so it refutes nothing until "+
				"you correct it: %w", path, i+1, fault)
			own.Doubt = own.Misread.Error()
			break
		}
	}
	return own, nil
}
