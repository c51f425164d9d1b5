// Package statement reads the prose of a problem. Sentences cuts a section into sentences
// of tokens: word stems, marks, parsed formulas, quoted text and asides. A Matcher finds a
// Pattern among the tokens. The package knows nothing of what the sentences mean.
package statement

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// Symbols lists the names in the tokens' formulas, asides included.
func Symbols(tokens []Token) []*expr.Expr {
	var symbols []*expr.Expr
	for _, t := range tokens {
		if t.Kind == Math {
			symbols = append(symbols, t.Math.Symbols()...)
		}
		symbols = append(symbols, Symbols(t.Inner)...)
	}
	return symbols
}

// RelationSymbols lists the names that the tokens' relations use, asides included.
func RelationSymbols(tokens []Token) []*expr.Expr {
	var symbols []*expr.Expr
	for _, t := range tokens {
		if t.IsRelation() {
			symbols = append(symbols, t.Math.Symbols()...)
		}
		symbols = append(symbols, RelationSymbols(t.Inner)...)
	}
	return symbols
}

// Kind says what a token is.
type Kind uint8

// The kinds of token.
const (
	Word    Kind = iota // Text is the stem
	Mark                // Text is one of , ; : — . ( )
	Math                // Math is set
	Literal             // quoted or typewriter text
	Aside               // Inner is what stood in parentheses
)

// Dash is the text of every kind of dash.
const Dash = "—"

// Token is a word, a mark or a formula of a sentence.
type Token struct {
	Kind   Kind
	Text   string
	Plural bool
	Math   *tex.Formula
	Inner  []Token
	// end is the offset in the paragraph just after the token.
	end int
	// isSpelled marks a token from Spelled, which no pattern passes over.
	isSpelled bool
}

// IsWord reports whether t is one of the stems in a list separated by spaces.
func (t Token) IsWord(list string) bool { return t.Kind == Word && lists.Among(t.Text, list) }

// IsMark reports whether t is one of the marks in a list separated by spaces.
func (t Token) IsMark(list string) bool { return t.Kind == Mark && lists.Among(t.Text, list) }

// IsRelation reports whether t is a formula with a sign such as <= or =.
func (t Token) IsRelation() bool { return t.Kind == Math && t.Math.IsRelation() }

// Expr gives the single expression or the number word that t is, or nil.
func (t Token) Expr() *expr.Expr {
	if t.Kind == Math && len(t.Math.List) == 1 {
		return t.Math.List[0]
	}
	if t.IsWord(NumberWords) {
		return expr.Number(int64(slices.Index(strings.Fields(NumberWords), t.Text)))
	}
	return nil
}

// NumberWords are the numbers that count as expressions when spelled out, each at the place of its value.
const NumberWords = "zero one two three four five six seven eight nine ten eleven twelve"

// HasWord reports whether any of the tokens, or of their asides, is a word of the list.
func HasWord(tokens []Token, list string) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return t.IsWord(list) || HasWord(t.Inner, list) })
}

// OnlyMarks reports whether the tokens hold nothing but punctuation.
func OnlyMarks(tokens []Token) bool {
	return !slices.ContainsFunc(tokens, func(t Token) bool { return t.Kind != Mark })
}

// Sentence is the unit that is either understood or reported.
type Sentence struct {
	// Text is the sentence as a reader sees it, without TeX.
	Text   string
	Tokens []Token
	// Continues is set unless the sentence opens its paragraph.
	Continues bool
	// FromSamples marks a note that stands for a missing sentence, whose bound the samples gave.
	FromSamples bool
}

// IsNames reports whether t is a list of plain names, perhaps with dots.
func (t Token) IsNames() bool {
	return t.Kind == Math && len(t.Math.List) > 0 &&
		!slices.ContainsFunc(t.Math.List, func(e *expr.Expr) bool {
			return e.Op != expr.OpSymbol && e.Op != expr.OpDots
		})
}
