package check

import (
	"context"

	"cfabs/internal/check/inputs"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/variant"
	"cfabs/internal/infer/comparison"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec"
	"cfabs/judge"
)

// variantSubject has what a search knows of the input only if there is one, as `test` must not pay for the spec.
func (s *solution) variantSubject(ctx context.Context) variant.Subject {
	subject := variant.Subject{Source: s.code, Rebuild: s.rebuild, Interactive: s.built.interactor != nil}
	if s.options.Search == nil {
		return subject
	}
	subject.Samples = s.sampleInputs()
	subject.Greatest = func() []byte {
		const short = 3
		if s.model().Spec == nil {
			return nil
		}
		input, err := s.model().Spec.Extreme(ctx, 0, spec.Size{Length: short, Cases: 1, Style: spec.ExtremeStyles()[0]})
		if err != nil {
			return nil
		}
		return input.Text()
	}
	if model := s.model(); model.Status == inputspec.Exact && model.Spec != nil && model.Spec.HasEdges() &&
		comparison.EdgesAreUnordered(s.Statement) {
		subject.Turn = model.Spec.Turned
	}
	return subject
}

// repair looks for an input on which a fault that the sanitizers found changes the output. The verdict is empty if
// there is none.
func (e examiner) repair(ctx context.Context, found trial.Finding) (judge.Verdict, error) {
	v := variant.Repairing(e.variantSubject(ctx), *found.Fault)
	if v == nil {
		return "", nil
	}
	step := inputs.Given(v.Phase, found.Input)
	step.Traits = found.Traits
	return e.examineVariant(ctx, e.start(v, step))
}
