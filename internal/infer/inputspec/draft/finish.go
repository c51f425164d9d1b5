package draft

import (
	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/spec"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement"
)

// Outcome is a spec that reads the samples and can generate an input.
type Outcome struct {
	Tree []syntax.Statement
	Spec *spec.Spec
	// Ignored are the sentences that it leaves out, and notes on what it took from the samples.
	Ignored []*statement.Sentence
	// Narrowed are notes on the guesses that may allow less than the statement does.
	Narrowed []string
}

// compile builds the spec of some facts and has it read the samples.
func (d *Draft) compile(facts []fact.Fact) (Outcome, Verdict) {
	tree, ok := render(d.Tree, d.Observed, facts)
	if !ok {
		return Outcome{}, Inexpressible
	}
	compiled, err := spec.Compile(tree)
	if err != nil {
		return Outcome{}, Inexpressible
	}
	for _, sample := range d.samples {
		if _, err := compiled.Read([]byte(sample.Input)); err != nil {
			return Outcome{}, Refuted
		}
	}
	return Outcome{Tree: tree, Spec: compiled}, Holds
}

// Finish gives the spec of the accepted facts, less any conditions that defeat the generator.
func (d *Draft) Finish() (Outcome, bool) {
	out, ok := d.generable()
	if !ok {
		d.dropConditions()
		out, ok = d.generable()
	}
	out.Ignored = lists.Filter(d.ignored, func(s *statement.Sentence) bool { return s != nil })
	out.Narrowed = d.narrowed
	return out, ok
}

// generable compiles the draft and has it make one small input.
func (d *Draft) generable() (Outcome, bool) {
	out, v := d.compile(d.facts)
	if v != Holds {
		return out, false
	}
	_, err := out.Spec.Generate(1, spec.Size{Length: 4, Cases: 1})
	return out, err == nil
}

// dropConditions keeps only bounds and alphabets, for a spec whose conditions defeat the generator.
func (d *Draft) dropConditions() {
	d.facts = lists.Filter(d.facts, func(f fact.Fact) bool {
		isCondition := f.Kind == fact.Condition || f.Kind == fact.Modifier || f.Kind == fact.BlockModifier
		if isCondition && f.Source != nil {
			d.Ignore(&statement.Sentence{Text: "No input could be generated that meets this: " + f.Source.Text})
		}
		return !isCondition
	})
}
