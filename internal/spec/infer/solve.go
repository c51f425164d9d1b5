package infer

import (
	"cfabs/problem"
)

// solveFindings builds the spec of a statement. Bounds come first, because what a word
// such as "permutation" or "tree" means depends on them.
func solveFindings(described description, said findings, samples []problem.Sample) (outcome, bool) {
	d := newDraft(described.tree, samples, described.observed)
	for _, s := range described.contradicted {
		d.ignore(s)
	}
	input := d.gather(said.input)
	d.accept(append(statedSizes(d.shape), input.facts...))
	d.shareQueryBounds()
	d.settleAlphabets(input.letters, said.hints.storyLetters)
	d.applyDefaults(input.defaults)
	d.settleLengths()
	d.settleEdges(said.hints, input.edgeTraits)

	context := claimContext{said.hints, input.mayRepeat}
	d.settleClaims(input.claims, context)
	var defaults []fact
	caps := input.jointCaps
	for _, found := range said.elsewhere {
		d.settleOutside(found)
		context.mayRepeat = context.mayRepeat || found.mayRepeat
		d.settleClaims(found.claims, context)
		defaults, caps = append(defaults, found.defaults...), append(caps, found.jointCaps...)
	}
	d.applyDefaults(defaults)
	d.joinCaps(caps)
	d.reportOpenFields()
	return d.finish()
}

// gather joins some findings, and reports the sentences of those that are incomplete.
func (d *draft) gather(found []finding) finding {
	var all finding
	for _, f := range found {
		if !f.isUnderstood {
			d.ignore(f.source)
		}
		for _, field := range f.counted {
			d.makeUnique(field)
		}
		all.facts, all.claims = append(all.facts, f.facts...), append(all.claims, f.claims...)
		all.defaults, all.jointCaps = append(all.defaults, f.defaults...), append(all.jointCaps, f.jointCaps...)
		all.letters, all.edgeTraits = append(all.letters, f.letters...), append(all.edgeTraits, f.edgeTraits...)
		all.mayRepeat = all.mayRepeat || f.mayRepeat
	}
	return all
}

// statedSizes are the lengths that strings were introduced with.
func statedSizes(tree *shape) []fact {
	var facts []fact
	for _, f := range tree.fields {
		if f.size != nil && !f.isArray {
			facts = append(facts, fact{kind: factLow, field: f, value: f.size, source: f.source},
				fact{kind: factHigh, field: f, value: f.size, source: f.source})
		}
	}
	return facts
}

// settleOutside takes the facts of a sentence outside the Input section. Those of a promise
// must hold. What the story presents is about something else if a sample breaks it.
func (d *draft) settleOutside(found finding) {
	facts := d.gather([]finding{found}).facts
	switch {
	case found.role == ofPromise:
		d.accept(facts)
	case !d.followsAlready(facts) && d.try(found.source, facts...) == unsayable:
		d.ignore(found.source)
	}
}
