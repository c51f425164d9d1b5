package inputspec

import (
	"slices"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/internal/infer/inputspec/rules"
	"cfabs/internal/statement"
)

// Sentence is a sentence of the statement with what became of it.
type Sentence struct {
	// Section is story, input, output or note.
	Section string
	Text    string
	// Rules names those that took its words, in order.
	Rules []string
	// Ignored is set when the spec leaves out something that the sentence says.
	Ignored bool
}

// Doubt is a sentence that the spec leaves out, or a note on what it took from the samples.
type Doubt struct {
	// Text is plain, with no TeX.
	Text string
	// Variables are the spec's names for those that the text mentions, in its order. There may be none.
	Variables []string
	// Quotes are the statement's own words on the matter, where Text is only a note.
	Quotes []string
	// IsAdvice marks a text that says what to do, and holds no constraint.
	IsAdvice bool
	// FromSamples marks a bound that the samples gave, which may allow too little.
	FromSamples bool
	// OfAnswer marks a promise that an answer exists, and of nothing else.
	OfAnswer bool
}

func doubtOf(s *statement.Sentence, tree *layout.Tree) Doubt {
	doubt := Doubt{Text: s.Text, FromSamples: s.FromSamples, OfAnswer: rules.PromisesAnswer(s)}
	for _, f := range tree.Everything().FieldsIn(s.Tokens) {
		if !slices.Contains(doubt.Variables, f.Name) {
			doubt.Variables = append(doubt.Variables, f.Name)
		}
	}
	return doubt
}

// explain lists every sentence of the Input section, and those others that a rule looked into.
func explain(text lines.Text, described lines.Description, said fact.Findings, out draft.Outcome) []Sentence {
	taken := map[*statement.Sentence][]string{}
	note := func(s *statement.Sentence, names ...string) {
		for _, name := range names {
			if name != "" && !slices.Contains(taken[s], name) {
				taken[s] = append(taken[s], name)
			}
		}
	}
	for _, rem := range described.Remarks {
		note(rem.Source, rem.Rule)
	}
	for _, found := range slices.Concat(said.Input, said.Elsewhere) {
		note(found.Source, found.Rules...)
	}
	var all []Sentence
	add := func(section string, sentences []*statement.Sentence) {
		for _, s := range sentences {
			isIgnored := slices.Contains(out.Ignored, s)
			if section == "input" || isIgnored || len(taken[s]) > 0 {
				all = append(all, Sentence{section, s.Text, taken[s], isIgnored})
			}
		}
	}
	add("story", text.Story)
	add("input", text.Input)
	add("output", text.Output)
	add("note", text.Note)
	return all
}
