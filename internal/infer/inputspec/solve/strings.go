package solve

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// settleFewLetters limits every string of Latin letters, since one often takes its alphabet from another.
func settleFewLetters(d *draft.Draft, c fact.Claim) draft.Verdict {
	result := draft.Refuted
	for _, f := range lists.Filter(d.Accepted(), func(f fact.Fact) bool {
		return f.Kind == fact.Alphabet && strings.ContainsAny(f.Text, "aA")
	}) {
		v := d.Try(c.Source, fact.Fact{Kind: fact.First, Field: f.Field, Value: c.Count})
		if v != draft.Holds && c.IsFromInput {
			return draft.Inexpressible
		}
		result = result.Or(v)
	}
	return result
}

// alphabet picks the narrowest reading of the mentions that the samples fit.
func alphabet(m fact.Letters, f *layout.Field, shown *layout.Seen) (fact.Fact, bool) {
	var listed layout.Charset
	for _, literal := range m.Literals {
		if len(literal) == 1 {
			listed.Add(literal)
		}
	}
	for _, numeral := range m.Numerals {
		if shown.Letters.Covers(layout.CharsetOf(numeral)) && !strings.Contains(m.Classes, numeral) {
			listed.Add(numeral)
		}
	}
	isWord := func(word string) bool { return slices.Contains(m.Literals, word) }
	if shown.Longest > 1 && len(shown.Words) <= layout.FewWords &&
		len(lists.Filter(shown.Words, isWord)) == len(shown.Words) {
		return fact.Fact{Kind: fact.Choices, Field: f, Choices: shown.Words}, true
	}
	if !listed.Covers(shown.Letters) || listed.String() == "" {
		classes := layout.CharsetOf(m.Classes)
		listed.Add(m.Classes)
		if classes.Covers(shown.Letters) {
			listed = classes
		}
	}
	return fact.Fact{Kind: fact.Alphabet, Field: f, Text: listed.String()}, listed.Covers(shown.Letters) &&
		listed.String() != ""
}

func tryAlphabets(d *draft.Draft, f *layout.Field, candidates []fact.Letters) bool {
	return slices.ContainsFunc(candidates, func(m fact.Letters) bool {
		alphabet, ok := alphabet(m, f, d.Observed.Of(f))
		return ok && d.Try(f.Source, alphabet) == draft.Holds
	})
}

// settleLengths ties a string of no stated length to the number that measures it in every
// sample, as when the first line gives "n, the length of the string".
func settleLengths(d *draft.Draft) {
	for _, f := range lists.Filter(d.Fields, func(f *layout.Field) bool { return f.IsText() && !f.IsArray }) {
		for _, size := range d.LikelyCounts(f) {
			if size.Op == expr.OpVar && len(d.Limits()[f].Highs) == 0 {
				d.Try(f.Source, fact.Sized(f, size)...)
			}
		}
		if seen := d.Observed.Of(f); len(d.Limits()[f].Highs) == 0 && len(f.Line.Fields) > 1 && seen.Longest == 1 {
			d.Try(f.Source, fact.Sized(f, expr.Number(1))...)
			d.Narrow(f.Name + " is one letter, as in the samples; the statement gives it no length.")
		}
	}
}

// settleAlphabets gives each string the characters named for it, or failing that for an
// earlier string, or failing that in the story.
func settleAlphabets(d *draft.Draft, named, story []fact.Letters) {
	var candidates []fact.Letters
	for _, f := range lists.Filter(d.Fields, (*layout.Field).IsText) {
		var own fact.Letters
		for _, m := range named {
			if m.Field == f {
				own = own.With(m)
			}
		}
		if f.IsLong {
			own.Classes += layout.DecimalDigits
		}
		candidates = slices.Insert(candidates, 0, own)
		if !tryAlphabets(d, f, candidates) {
			tryAlphabets(d, f, story)
		}
	}
}
