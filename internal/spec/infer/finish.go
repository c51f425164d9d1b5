package infer

import (
	"cfabs/internal/lists"
	"cfabs/internal/spec"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement"
)

// outcome is a spec that reads the samples and can generate an input.
type outcome struct {
	tree []syntax.Statement
	spec *spec.Spec
	// ignored are the sentences that it leaves out, and notes on what it took from the samples.
	ignored []*statement.Sentence
}

// compile builds the spec of some facts and has it read the samples.
func (d *draft) compile(facts []fact) (outcome, verdict) {
	tree, ok := render(d.shape, d.observed, facts)
	if !ok {
		return outcome{}, unsayable
	}
	compiled, err := spec.Parse(syntax.Print(tree))
	if err != nil {
		return outcome{}, unsayable
	}
	for _, sample := range d.samples {
		if _, err := compiled.Read([]byte(sample.Input)); err != nil {
			return outcome{}, refuted
		}
	}
	return outcome{tree: tree, spec: compiled}, holds
}

// finish gives the spec of the accepted facts, less any conditions that defeat the generator.
func (d *draft) finish() (outcome, bool) {
	out, ok := d.generable()
	if !ok {
		d.dropConditions()
		out, ok = d.generable()
	}
	out.ignored = lists.Filter(d.ignored, func(s *statement.Sentence) bool { return s != nil })
	return out, ok
}

// generable compiles the draft and has it make one small input.
func (d *draft) generable() (outcome, bool) {
	out, v := d.compile(d.facts)
	if v != holds {
		return out, false
	}
	_, err := out.spec.Generate(1, spec.Shape{Length: 4, Cases: 1})
	return out, err == nil
}

// dropConditions keeps only bounds and alphabets, for a spec whose conditions defeat the generator.
func (d *draft) dropConditions() {
	d.facts = lists.Filter(d.facts, func(f fact) bool {
		isCondition := f.kind == factRequire || f.kind == factTrait || f.kind == factBlock
		if isCondition && f.source != nil {
			d.ignore(&statement.Sentence{Text: "No input could be generated that meets this: " + f.source.Text})
		}
		return !isCondition
	})
}
