package infer

import (
	"slices"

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

// explain lists every sentence of the Input section, and those others that a rule looked into.
func explain(text wording, described description, said findings, out outcome) []Sentence {
	taken := map[*statement.Sentence][]string{}
	note := func(s *statement.Sentence, names ...string) {
		for _, name := range names {
			if name != "" && !slices.Contains(taken[s], name) {
				taken[s] = append(taken[s], name)
			}
		}
	}
	for _, rem := range described.remarks {
		note(rem.source, rem.rule)
	}
	for _, found := range slices.Concat(said.input, said.elsewhere) {
		note(found.source, found.rules...)
	}
	var all []Sentence
	add := func(section string, sentences []*statement.Sentence) {
		for _, s := range sentences {
			isIgnored := slices.Contains(out.ignored, s)
			if section == "input" || isIgnored || len(taken[s]) > 0 {
				all = append(all, Sentence{section, s.Text, taken[s], isIgnored})
			}
		}
	}
	add("story", text.story)
	add("input", text.input)
	add("output", text.output)
	add("note", text.note)
	return all
}
