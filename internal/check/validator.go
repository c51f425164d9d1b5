package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"cfabs/internal/base/lists"
	"cfabs/internal/check/inputs"
	"cfabs/internal/check/legal"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/warm"
	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
)

// loadSieve builds the validator and holds it to the samples. It gives nil where there is none.
func (p *Problem) loadSieve(ctx context.Context) (*legal.Sieve, error) {
	found, err := p.helpers()
	if found.Validator == "" {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	program, err := buildHelper(ctx, p.tools.Builder, result.Validator, found.Validator)
	if err != nil {
		return nil, err
	}
	source, _ := workspace.ReadText(found.Validator) // the build has read it
	validator, runner := legal.NewValidator(ctx, program, found.Validator, source), p.tools.NewRunner()
	defer runner.Close()
	samples := p.sampleInputs()
	for i, text := range samples {
		if err := validator.TrySample(ctx, runner, fmt.Sprintf("sample %d", i+1), text); err != nil {
			return nil, err
		}
	}
	model, _ := p.Model()            // whoever needs the input hears of that error
	if model.Basis == inputs.Coded { // its inputs are not those of its spec
		model.Spec = nil
	}
	return legal.NewSieve(validator, model.Spec, samples), nil
}

// UnfilledValidator tells of one that is passed over, if there is any.
func (p *Problem) UnfilledValidator() []result.Diagnostic {
	found, _ := p.helpers()
	return lists.Filter(found.unfilled, func(d result.Diagnostic) bool {
		return d.Cause == result.Unfilled{Role: result.Validator}
	})
}

// Example is one generated input, for which a Length of zero is the largest. doubtful says that it may be illegal.
func (p *Problem) Example(ctx context.Context, seed uint64, size spec.Size) (text []byte, doubtful bool, err error) {
	model, err := p.Model()
	if err != nil {
		return nil, false, err
	}
	draw := func(seed uint64) (shrink.Input, error) { return model.Example(ctx, p.ID, seed, size) }
	sieve, err := p.sieve()
	var input shrink.Input
	if err == nil && sieve == nil {
		input, err = draw(seed)
	} else if err == nil {
		runner := p.tools.NewRunner()
		defer runner.Close()
		input, err = sieve.Example(ctx, runner, seed, size, draw)
	}
	if err != nil {
		return nil, false, err
	}
	if input == nil {
		return nil, false, fmt.Errorf("%s allowed no input of this size; try another --size or --seed, "+
			"or write a generator with `cfabs new gen %s`", sieve.Path, p.ID)
	}
	return input.Text(), p.unchecked(model) != nil, nil
}

// Validate holds a text to the spec and then to the validator, whose fault has no line. doubts are why a fault, or
// the lack of one, may not be the truth.
func (p *Problem) Validate(ctx context.Context, text []byte) (fault *spec.Error, doubts []string, err error) {
	model, err := p.Model()
	if err == nil {
		_, err = p.sieve()
	}
	if err != nil {
		return nil, nil, err
	}
	if fault, doubts = model.Validate(text); fault != nil && doubts == nil {
		return fault, nil, nil
	}
	standing, refusal, err := p.askValidator(ctx, text)
	switch {
	case refusal != nil:
		return &spec.Error{Message: fmt.Sprintf("%s turns it down: %v", refusal.Spec, refusal.Fault)}, nil, nil
	case fault != nil: // the reading code that cfabs writes takes the layout and the bounds on trust
		return fault, doubts, nil
	case standing == legal.Legal:
		return nil, nil, nil
	}
	return nil, slices.Concat(p.tooSlow(standing), doubts), err
}

// askValidator leaves the standing Unknown where there is none.
func (p *Problem) askValidator(ctx context.Context, text []byte) (legal.Standing, *result.IllegalInput, error) {
	sieve, err := p.sieve()
	if sieve == nil {
		return legal.Unknown, nil, err
	}
	runner := p.tools.NewRunner()
	defer runner.Close()
	standing, why, err := sieve.Explain(ctx, runner, text)
	if standing == legal.Illegal {
		return standing, &result.IllegalInput{Spec: sieve.Path, Fault: errors.New(why)}, nil
	}
	return standing, nil, err
}

// refusals asks about stored tests. They stand without a validator, so a faulty one gets only a warning.
func (s *solution) refusals(ctx context.Context) func([]byte) *result.IllegalInput {
	var once sync.Once
	return func(text []byte) *result.IllegalInput {
		_, refusal, err := s.askValidator(ctx, text)
		if err != nil && ctx.Err() == nil {
			once.Do(func() { s.Emit(result.Tell(result.FaultySpec{Err: err})) })
		}
		return refusal
	}
}

// tooSlow is the doubt about an input that a validator gave no word on.
func (p *Problem) tooSlow(standing legal.Standing) []string {
	if sieve, _ := p.sieve(); sieve != nil && standing == legal.Unknown {
		return []string{sieve.Path + " could not judge this input in time."}
	}
	return nil
}

// source is the one way to generated inputs, so that all of them pass the validator, or else the user's word in
// reviews. It is nil with neither a generator nor a spec. A validator's error has ended the run before this.
func (s *solution) source(ctx context.Context) inputs.Source {
	model := s.model()
	sieve, _ := s.sieve()
	if sieve != nil {
		model = model.Settled()
	}
	source := model.Source()
	if s.built.generator != nil {
		source = inputs.NewGenerator(*s.built.generator, s.built.Generator, s.built.GeneratorArgs, model)
	}
	if sieve == nil && model.Unchecked() != nil && s.illegal() != nil {
		sieve = legal.NewSieve(legal.Refusing(s.illegal()), model.Spec, s.sampleInputs())
	}
	if source == nil || sieve == nil {
		return source
	}
	return sifted{
		Source: source, sieve: sieve,
		doubts: func(input shrink.Input) []string { return s.lastWord(ctx, input) },
		mayBeLegal: func(input shrink.Input) bool {
			standing, err := sieve.Ask(ctx, s.runner, input)
			return err == nil && standing != legal.Illegal
		},
	}
}

// sifted is a source that obeys a validator in its plans, in shrinking, and in what it says of an input.
type sifted struct {
	inputs.Source
	sieve      *legal.Sieve
	doubts     func(shrink.Input) []string
	mayBeLegal func(shrink.Input) bool
}

func (s sifted) Plan(o strategy.Options) strategy.Plan   { return s.sieve.Plan(s.Source.Plan(o)) }
func (s sifted) Likely([][]byte) func(shrink.Input) bool { return s.mayBeLegal }

func (s sifted) Doubts(input shrink.Input) []string {
	return slices.Concat(s.Source.Doubts(input), s.doubts(input))
}

// lastWord has the validator see an input as it is to be shown, and lists why it may be illegal.
func (s *solution) lastWord(ctx context.Context, input shrink.Input) []string {
	if sieve, _ := s.sieve(); sieve == nil {
		return nil
	}
	// Ctrl-C keeps the best input so far, and so must not stop this one launch.
	standing, refusal, _ := s.askValidator(context.WithoutCancel(ctx), input.Text())
	switch {
	case standing == legal.Legal:
		return nil
	case refusal != nil:
		return []string{fmt.Sprintf("%s turns it down: %v", refusal.Spec, refusal.Fault)}
	}
	return slices.Concat(s.tooSlow(standing), s.model().Unchecked())
}

// suspects are the unsettled inputs of earlier checks, less those that have since been ruled out.
func (s *solution) suspects(ctx context.Context) []search.Step {
	steps := s.history.suspects(s.model(), s.inputs())
	isOpen := s.isNotRefused()
	return slices.DeleteFunc(steps, func(step search.Step) bool {
		input, _ := step.Make(ctx, s.runner, 0, step.Size) // it is made already
		return !isOpen(input)
	})
}

// onlyLegal keeps those of some small inputs that the validator allows, or all where there is none.
func onlyLegal[T shrink.Input](ctx context.Context, p *Problem, all []T) (kept []T, err error) {
	sieve, err := p.sieve()
	if sieve == nil {
		return all, err
	}
	runner := warm.NewPool(p.tools.Builder, sieve.Program).Wrap(p.tools.NewRunner())
	defer runner.Close()
	standings, err := sieve.AskAll(ctx, runner, lists.Map(all, func(input T) shrink.Input { return input }))
	for i, standing := range standings {
		if standing == legal.Legal {
			kept = append(kept, all[i])
		}
	}
	return kept, err
}

// unchecked lists the promises that an input may break even after onlyLegal.
func (p *Problem) unchecked(model inputs.Model) []string {
	if sieve, _ := p.sieve(); sieve != nil {
		return nil
	}
	return model.Unchecked()
}
