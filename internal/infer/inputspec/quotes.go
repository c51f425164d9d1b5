package inputspec

import (
	"slices"
	"strings"

	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/internal/infer/inputspec/rules"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// Promises are what an input must keep to for this doubt to be harmless.
func (d Doubt) Promises() []string {
	if d.Quotes != nil {
		return d.Quotes
	}
	return []string{d.Text}
}

// quoteBounds gives each note on a missing bound the sentences of the Input section that speak of its variable.
func quoteBounds(doubts []Doubt, text lines.Text, tree *layout.Tree) {
	for i, doubt := range doubts {
		if !doubt.FromSamples {
			continue
		}
		for _, s := range text.Input {
			if slices.ContainsFunc(doubtOf(s, tree).Variables, func(name string) bool {
				return slices.Contains(doubt.Variables, name)
			}) {
				doubts[i].Quotes = append(doubts[i].Quotes, s.Text)
			}
		}
		if doubts[i].Quotes == nil {
			doubts[i].Quotes = joined(text.Input)
		}
	}
}

// quoteAll is for a statement of which nothing was understood: its promises, and then the rest of its Input section.
func quoteAll(st *problem.Statement) (quotes []string) {
	if st == nil {
		return nil
	}
	m := statement.Matcher{}
	text, _ := lines.ReadText(m, st) // a text too large to read is too large to quote
	promises := rules.Promises(m, text)
	for _, s := range promises {
		quotes = append(quotes, s.Text)
	}
	rest := slices.DeleteFunc(text.Input, func(s *statement.Sentence) bool { return slices.Contains(promises, s) })
	return append(quotes, joined(rest)...)
}

// joined makes one quote of some sentences, or none of none.
func joined(sentences []*statement.Sentence) []string {
	var texts []string
	for _, s := range sentences {
		texts = append(texts, s.Text)
	}
	if texts == nil {
		return nil
	}
	return []string{strings.Join(texts, " ")}
}
