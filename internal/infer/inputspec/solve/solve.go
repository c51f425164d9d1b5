// Package solve decides what the findings of the rules mean for a layout, by trying their
// readings against the samples. It reads no prose.
package solve

import (
	"slices"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/problem"
)

// Statement builds the spec of a statement. Bounds come first, because what a word
// such as "permutation" or "tree" means depends on them.
func Statement(described lines.Description, said fact.Findings, samples []problem.Sample) (draft.Outcome, bool) {
	d := draft.New(described.Tree, samples, described.Observed)
	for _, s := range described.Contradicted {
		d.Ignore(s)
	}
	input := gather(d, said.Input)
	d.Accept(append(statedSizes(d.Tree), beforeAlphabets(input.Facts)...))
	boundByOptions(d)
	shareQueryBounds(d)
	settleAlphabets(d, input.Letters, said.Hints.StoryLetters)
	applyDefaults(d, input.Defaults)
	borrowBounds(d, said.Bounds)
	settleLengths(d)
	d.Accept(afterAlphabets(input.Facts))
	settleEdges(d, said.Hints, append(input.EdgeTraits, onePerPair(said.Elsewhere)...))

	context := claimContext{said.Hints, input.MayRepeat}
	settleClaims(d, input.Claims, context)
	var defaults []fact.Fact
	caps := input.JointCaps
	for _, found := range said.Elsewhere {
		settleOutside(d, found)
		context.mayRepeat = context.mayRepeat || found.MayRepeat
		settleClaims(d, found.Claims, context)
		defaults, caps = append(defaults, found.Defaults...), append(caps, found.JointCaps...)
	}
	applyDefaults(d, defaults)
	joinCaps(d, caps)
	applyCodes(d, said.Hints.Codes)
	boundCases(d)
	keepForests(d)
	reportOpenFields(d)
	noteSimpleGraphs(d, slices.Concat(said.Input, said.Elsewhere))
	return d.Finish()
}

// gather joins some findings, and reports the sentences of those that are incomplete.
func gather(d *draft.Draft, found []fact.Finding) fact.Finding {
	var all fact.Finding
	for _, f := range found {
		if !f.IsUnderstood {
			d.Ignore(f.Source)
		}
		for _, field := range f.Counted {
			d.MakeUnique(field)
		}
		all.Facts, all.Claims = append(all.Facts, f.Facts...), append(all.Claims, f.Claims...)
		all.Defaults, all.JointCaps = append(all.Defaults, f.Defaults...), append(all.JointCaps, f.JointCaps...)
		all.Letters, all.EdgeTraits = append(all.Letters, f.Letters...), append(all.EdgeTraits, f.EdgeTraits...)
		all.MayRepeat = all.MayRepeat || f.MayRepeat
	}
	return all
}

// statedSizes are the lengths that strings were introduced with.
func statedSizes(tree *layout.Tree) []fact.Fact {
	var facts []fact.Fact
	for _, f := range tree.Fields {
		if f.Size != nil && !f.IsArray {
			facts = append(facts, fact.Fact{Kind: fact.Low, Field: f, Value: f.Size, Source: f.Source},
				fact.Fact{Kind: fact.High, Field: f, Value: f.Size, Source: f.Source})
		}
	}
	return facts
}

// settleOutside takes the facts of a sentence outside the Input section. Those of a promise
// must hold. What the story presents is about something else if a sample breaks it.
func settleOutside(d *draft.Draft, found fact.Finding) {
	facts := gather(d, []fact.Finding{found}).Facts
	switch {
	case found.Role == fact.OfPromise:
		d.Accept(facts)
	case !followsAlready(d, facts) && d.Try(found.Source, facts...) == draft.Inexpressible:
		d.Ignore(found.Source)
	}
}
