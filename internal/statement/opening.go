package statement

import (
	"strings"

	"cfabs/internal/statement/expr"
)

// opening is a set of what may come first, in one machine word. A pattern cannot match where
// its opening shares no bit with that of the tokens, which saves most searches.
type opening uint64

// The low bits stand for the kinds of token, and the others for texts, several to a bit.
const (
	opensWord    opening = 1 << Word
	opensMark    opening = 1 << Mark
	opensMath    opening = 1 << Math
	opensLiteral opening = 1 << Literal
	opensEnd     opening = 1 << (Aside + 1)
	opensAny             = ^opening(0)

	firstTextBit = uint(Aside) + 2
)

func openingOfText(text string) opening {
	if text == "" {
		return 0
	}
	hash := uint(len(text))*131 + uint(text[0])*31 + uint(text[len(text)-1])*7
	return 1 << (firstTextBit + hash%(64-firstTextBit))
}

func openingOfToken(t *Token) opening { return 1<<t.Kind | openingOfText(t.Text) }

// openingOfTokens covers the tokens that a pattern may pass over, and the one after them.
func openingOfTokens(tokens []Token) (all opening) {
	for i := range tokens {
		all |= openingOfToken(&tokens[i])
		if !tokens[i].IsSkippable() {
			return all
		}
	}
	return all | opensEnd
}

// openingOfWord is that of a term that is no group.
func openingOfWord(word string) (all opening) {
	separator := "/"
	switch word {
	case expr.Dots:
		return opensAny
	case "$":
		return opensEnd | opensMark
	case "@word", "@plural":
		return opensWord
	case "@literal":
		return opensLiteral
	case "@list", "@relation":
		return opensMath
	case "@expr":
		all, word, separator = opensMath, NumberWords, " "
	}
	for stem := range strings.SplitSeq(word, separator) {
		all |= openingOfText(stem)
		if isBeginning(stem) {
			all |= opensWord
		}
	}
	return all
}

func openingOfTerms(terms []term) (all opening) {
	for i := range terms {
		all |= terms[i].opening
		if !terms[i].optional {
			return all
		}
	}
	return opensAny // they may match no token at all
}
