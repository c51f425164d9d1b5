// Package draft tests facts against the samples, keeps those that hold, and builds them into a
// spec. It reads no prose, and any subset of its facts makes a spec.
package draft

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// Or combines the verdicts on the possible meanings of one claim.
func (v Verdict) Or(other Verdict) Verdict {
	if v == Refuted || other == Inexpressible {
		return other
	}
	return v
}

// Draft is a spec in the making: a layout that reads the samples, the facts accepted so
// far, and the sentences given up on. A fact gets in only if every sample agrees with it.
type Draft struct {
	*layout.Tree
	Observed *layout.Observations
	samples  []problem.Sample
	facts    []fact.Fact
	ignored  []*statement.Sentence
	narrowed []string
	// trials counts down the checks against the samples, to bound the time on any text.
	trials int
}

// New begins with no facts.
func New(s *layout.Tree, samples []problem.Sample, observed *layout.Observations) *Draft {
	return &Draft{Tree: s, samples: samples, Observed: observed, trials: mostTrials}
}

// Accepted lists the facts so far. The caller must not change them.
func (d *Draft) Accepted() []fact.Fact { return d.facts }

const mostTrials = 200

// Verdict is what the samples say of some facts.
type Verdict uint8

// The verdicts.
const (
	Holds         Verdict = iota
	Refuted               // a sample breaks them, so they cannot be what the statement means
	Inexpressible         // the spec language cannot express them, so the samples could not be asked
)

// Ignore gives up on a sentence, which makes the spec partial.
func (d *Draft) Ignore(s *statement.Sentence) {
	if !slices.Contains(d.ignored, s) {
		d.ignored = append(d.ignored, s)
	}
}

// Narrow notes a guess that may allow less than the statement does.
func (d *Draft) Narrow(note string) {
	if !slices.Contains(d.narrowed, note) {
		d.narrowed = append(d.narrowed, note)
	}
}

// Check asks the samples about more facts, on top of the accepted ones.
func (d *Draft) Check(more ...fact.Fact) Verdict {
	if d.trials--; d.trials < 0 {
		return Inexpressible
	}
	_, v := d.compile(slices.Concat(d.facts, more))
	return v
}

// Try accepts the facts if the samples agree with them.
func (d *Draft) Try(source *statement.Sentence, facts ...fact.Fact) Verdict {
	v := d.Check(facts...)
	if v == Holds {
		for _, f := range facts {
			f.Source = source
			d.facts = append(d.facts, f)
		}
	}
	return v
}

// Accept takes as many of the facts as the samples agree with, and reports the sentences of the others.
func (d *Draft) Accept(facts []fact.Fact) {
	if len(facts) == 0 || d.Check(facts...) == Holds {
		d.facts = append(d.facts, facts...)
		return
	}
	for _, f := range facts {
		if v := d.accept(f, facts); v == Inexpressible || v == Refuted && !f.Tentative {
			d.Ignore(f.Source)
		}
	}
}

func (d *Draft) accept(f fact.Fact, among []fact.Fact) Verdict {
	// Half of the x = y in an explanation says nothing.
	if at := slices.IndexFunc(among, func(other fact.Fact) bool {
		return f.Tentative && other.Source == f.Source && other.Field == f.Field && other.Kind != f.Kind &&
			other.Kind <= fact.High && f.Kind <= fact.High && other.Value.String() == f.Value.String()
	}); at >= 0 {
		if d.Try(f.Source, f, among[at]) == Holds {
			return Holds
		}
		return Refuted
	}
	v := d.Try(f.Source, f)
	if v != Holds && f.Otherwise != nil && d.Try(f.Source, *f.Otherwise) == Holds {
		return Holds
	}
	if usual, ok := f.AsCondition(); ok && v != Holds && f.Exception != nil && !f.Tentative {
		return d.Try(f.Source, fact.AnyOf(*f.Exception, usual))
	}
	return v
}

// HasFact reports whether an accepted fact passes the test.
func (d *Draft) HasFact(test func(fact.Fact) bool) bool { return slices.ContainsFunc(d.facts, test) }

// HasTrait reports whether a field has one of the modifiers in a list separated by spaces.
func (d *Draft) HasTrait(f *layout.Field, names string) bool {
	return d.HasFact(func(t fact.Fact) bool {
		return t.Kind == fact.Modifier && t.Field == f && lists.Among(t.Text, names)
	})
}

// BlockHas is HasTrait for a block.
func (d *Draft) BlockHas(n *layout.Node, names string) bool {
	return d.HasFact(func(t fact.Fact) bool {
		return t.Kind == fact.BlockModifier && t.Block == n && lists.Among(t.Text, names)
	})
}

// Limits gives the bounds that the accepted facts set.
func (d *Draft) Limits() fact.Limits { return fact.LimitsOf(d.Fields, d.facts) }
