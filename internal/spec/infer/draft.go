package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// draft is a spec in the making: a layout that reads the samples, the facts accepted so
// far, and the sentences given up on. A fact gets in only if every sample agrees with it.
type draft struct {
	*shape
	observed *observations
	samples  []problem.Sample
	facts    []fact
	ignored  []*statement.Sentence
	// trials counts down the checks against the samples, to bound the time on any text.
	trials int
}

// newDraft begins with no facts.
func newDraft(s *shape, samples []problem.Sample, observed *observations) *draft {
	return &draft{shape: s, samples: samples, observed: observed, trials: mostTrials}
}

// accepted lists the facts so far. The caller must not change them.
func (d *draft) accepted() []fact { return d.facts }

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

// check asks the samples about more facts, on top of the accepted ones.
func (d *draft) check(more ...fact) verdict {
	if d.trials--; d.trials < 0 {
		return unsayable
	}
	_, v := d.compile(slices.Concat(d.facts, more))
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
