package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/spec"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/problem"
)

// draft is a spec in the making: a shape that reads the samples, the facts accepted
// so far, and the sentences given up on.
type draft struct {
	statement.Matcher
	phrases []phraseRule
	input   []*statement.Sentence
	*shape
	samples  []problem.Sample
	observed *observations
	facts    []fact
	ignored  []*statement.Sentence
	// trials counts down the checks against the samples, to bound the time on any text.
	trials int

	// claims and mentions are gathered while reading and settled afterwards.
	claims   []claim
	mentions map[*Field]*mentions
	// defaults are bounds from descriptions, which count only where nothing else was said.
	defaults []fact
	// lastCap is the latest limit on a sum. jointCaps are the other reading of "the sum of n and m".
	lastCap   *expr.Expr
	jointCaps []fact
	// edgeWords are the graph modifiers that the statement allows or demands.
	edgeWords  []string
	isDirected bool
	// mayRepeat is set once the statement says that some values need not differ.
	mayRepeat bool
}

const mostTrials = 200

// verdict is what the samples say of some facts.
type verdict uint8

const (
	holds     verdict = iota
	refuted           // a sample breaks them, so they cannot be what the statement means
	unsayable         // the spec language cannot express them, so the samples could not be asked
)

func (d *draft) ignore(s *statement.Sentence) {
	if !slices.Contains(d.ignored, s) {
		d.ignored = append(d.ignored, s)
	}
}

// compile writes the facts as a spec and has it read the samples.
func (d *draft) compile(facts []fact) (string, *spec.Spec, verdict) {
	text, ok := render(d.shape, d.observed, facts)
	if !ok {
		return "", nil, unsayable
	}
	parsed, err := spec.Parse(text)
	if err != nil {
		return "", nil, unsayable
	}
	for _, sample := range d.samples {
		if _, err := parsed.Read([]byte(sample.Input)); err != nil {
			return "", nil, refuted
		}
	}
	return text, parsed, holds
}

// check asks the samples about more facts, on top of the accepted ones.
func (d *draft) check(more ...fact) verdict {
	if d.trials--; d.trials < 0 {
		return unsayable
	}
	_, _, v := d.compile(slices.Concat(d.facts, more))
	return v
}

// try accepts the facts if the samples agree with them.
func (d *draft) try(source *statement.Sentence, facts ...fact) verdict {
	v := d.check(facts...)
	if v == holds {
		for _, f := range facts {
			f.source = source
			d.facts = append(d.facts, f)
		}
	}
	return v
}

// accept takes as many of the facts as the samples agree with, and reports the sentences of the others.
func (d *draft) accept(facts []fact) {
	if len(facts) == 0 || d.check(facts...) == holds {
		d.facts = append(d.facts, facts...)
		return
	}
	for _, f := range facts {
		if v := d.try(f.source, f); v == unsayable || v == refuted && !f.tentative {
			d.ignore(f.source)
		}
	}
}

func (d *draft) hasFact(test func(fact) bool) bool { return slices.ContainsFunc(d.facts, test) }

func (d *draft) hasTrait(f *Field, names string) bool {
	return d.hasFact(func(t fact) bool { return t.kind == factTrait && t.field == f && lists.Among(t.text, names) })
}

func (d *draft) blockHas(n *node, names string) bool {
	return d.hasFact(func(t fact) bool { return t.kind == factBlock && t.block == n && lists.Among(t.text, names) })
}

func (d *draft) limits() limitTable { return limitsOf(d.fields, d.facts) }
