package rules

import (
	"slices"

	"cfabs/internal/statement"
)

// This file passes the sentences that have no means to restrict the input.

// bindingWords may restrict even where the layout has used them.
const bindingWords = "can may length size than before after maximum minimum multiple power square cycle path " +
	"leaf child children parent ancestor border corner prefix suffix substring subsequence if when such hold satisfy"

// isPlainProse recognises "The first l socks are left socks". Such a sentence has only the words with which the
// lines were described, none that denies, counts or compares, no term that the story defines, and no number.
func (r *reading) isPlainProse() bool {
	const idle = "appear time while other left right"
	return !restricts(r.Tokens, "") && !statement.HasWord(r.Tokens, bindingWords+" order "+statement.NumberWords) &&
		!r.isAlarming(r.Tokens) && !r.Occurs(inexpressibleWords, r.Tokens) &&
		!slices.ContainsFunc(r.Tokens, func(t statement.Token) bool {
			if t.Kind != statement.Word {
				return t.Kind != statement.Mark && !t.IsNames()
			}
			return !isFiller(t) && !t.IsWord(idle) && (!r.isAbout(t) || r.isDefinedTerm(t))
		})
}

// isDefinedTerm reports whether the story says which things a word is true of: "an array is good if ...".
func (r *reading) isDefinedTerm(word statement.Token) bool {
	return slices.ContainsFunc(r.story, func(s *statement.Sentence) bool {
		at := slices.IndexFunc(s.Tokens, func(t statement.Token) bool { return t.IsWord(word.Text) })
		return at > 0 && statement.HasWord(s.Tokens[:at], "call called say said considered is") &&
			r.Begins(`@word if/iff/when`, s.Tokens[at:])
	})
}
