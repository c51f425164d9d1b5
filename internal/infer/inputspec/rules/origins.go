package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/statement"
)

// doubtOrigins reports the sentences that say the input was made from something which it does not show.
// They promise nothing in words, and yet most inputs have no such origin.
func (rd *reader) doubtOrigins(story, output []*statement.Sentence) (doubts []fact.Finding) {
	for _, s := range story {
		if rd.drawsFigure(s.Tokens) || rd.asksToRestore(s.Tokens) && !rd.allowsAnyInput(slices.Concat(story, output)) {
			doubts = append(doubts, fact.Finding{Source: s, Role: fact.OfGiven})
		}
	}
	return doubts
}

// drawsFigure tells "some rectangle was painted" from "some cells were painted".
func (rd *reader) drawsFigure(tokens []statement.Token) bool {
	m, ok := rd.Prefix(`some figure=square/rectangle/circle/rhombus/triangle/cross ... is painted/colored/drawn/marked`,
		tokens)
	return ok && !m.Get("figure")[0].Plural && slices.ContainsFunc(rd.tree.Fields, isGrid)
}

func (rd *reader) asksToRestore(tokens []statement.Token) bool {
	return rd.Occurs(`( you have/need to | your task/goal is to | help @word to? ) restore/recover/reconstruct`, tokens)
}

// allowsAnyInput looks for a sign that every input has an answer: a way to say that there is none,
// a proof, or a count or an optimum to print.
func (rd *reader) allowsAnyInput(sentences []*statement.Sentence) bool {
	const signs = `impossible/shown/proved/proven | not possible/exist | if there is no | or determine/say/report/state
		| if ... no/not/cannot ... print/output | print/output ... if ... no/not/cannot | otherwise print/output
		| print/output ... ( minimum/minimal/maximum/maximal/modulo | number of way )`
	return slices.ContainsFunc(sentences, func(s *statement.Sentence) bool { return rd.Occurs(signs, s.Tokens) })
}
