package statement

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/statement/expr"
)

// Pattern describes a run of tokens. Its terms are separated by spaces:
//
//	line            that stem
//	line/row        one of those stems or marks
//	minim-          any word that begins so
//	( a b | c )     alternatives
//	x? x* x+        repetition, longest first
//	... ...5        any tokens, fewest first; with at most five words
//	@word @plural   any stem; the stem of a plural
//	@literal        quoted or typewriter text
//	@expr           one expression, or a number word
//	@list @relation a formula without a relation; a formula with one
//	name=x          captures what x matched
//	$               the end
//
// Commas, colons, asides and auxiliary verbs are passed over unless asked for, or cut by Spelled.
type Pattern string

type term struct {
	// word is a class, or stems and marks between slashes. A group has alternatives instead.
	word         string
	alternatives []alternative
	capture      string
	opening      opening
	optional     bool
	repeated     bool
	// reach is the most words that dots stand for, or 0 for any number.
	reach int
}

type alternative struct {
	terms   []term
	opening opening
}

// compile reads terms up to the closing parenthesis, or the end. It gathers them in scratch.
func compile(words []string, scratch []term) (group term, rest []string) {
	terms := scratch
	endAlternative := func() {
		a := alternative{slices.Clone(terms), openingOfTerms(terms)}
		group.alternatives, group.opening, terms = append(group.alternatives, a), group.opening|a.opening, scratch
	}
	for len(words) > 0 && words[0][0] != ')' {
		word := words[0]
		words = words[1:]
		if word == "|" {
			endAlternative()
			continue
		}
		name := ""
		if at := strings.IndexByte(word, '='); at >= 0 {
			name, word = word[:at], word[at+1:]
		}
		var t term
		if word == "(" {
			t, words = compile(words, terms[len(terms):])
			word, words = words[0], words[1:]
		} else {
			t.word = strings.TrimRight(word, "?*+")
			if reach, isGap := strings.CutPrefix(t.word, expr.Dots); isGap {
				t.word = expr.Dots
				t.reach, _ = strconv.Atoi(reach)
			}
			t.opening = openingOfWord(t.word)
		}
		suffix := word[len(word)-1]
		t.capture, t.optional, t.repeated = name, suffix == '?' || suffix == '*', suffix == '+' || suffix == '*'
		terms = append(terms, t)
	}
	endAlternative()
	return group, words
}

// takes reports whether a term that is no group matches a token.
func (t *term) takes(next *Token) bool {
	switch {
	case t.opening&openingOfToken(next) == 0:
		return false
	case t.word[0] == '@':
		return inClass(*next, t.word)
	}
	for word := range strings.SplitSeq(t.word, "/") {
		if word == next.Text || isBeginning(word) && strings.HasPrefix(next.Text, word[:len(word)-1]) {
			return next.Kind == Word || next.Kind == Mark
		}
	}
	return false
}

func isBeginning(word string) bool { return len(word) > 1 && word[len(word)-1] == '-' }

func inClass(t Token, class string) bool {
	switch class {
	case "@expr": // one expression or a number word
		return t.Expr() != nil
	case "@list": // a formula without a relation
		return t.Kind == Math && len(t.Math.List) > 0
	case "@relation":
		return t.IsRelation()
	case "@literal":
		return t.Kind == Literal
	case "@word":
		return t.Kind == Word
	case "@plural":
		return t.Kind == Word && t.Plural
	}
	return false
}

// IsSkippable reports whether a pattern passes over t unless it asks for it.
func (t Token) IsSkippable() bool {
	switch t.Text {
	case ",", ":", "do", "will", "must", "should", "also":
		return t.Kind != Literal && !t.isSpelled
	}
	return t.Kind == Aside
}

// Match is a successful match: how many tokens it took, and its captures.
type Match struct {
	Length   int
	captures []capture
}

type capture struct {
	name   string
	tokens []Token
}

// Get joins everything captured under a name.
func (m Match) Get(name string) []Token {
	var tokens []Token
	for _, c := range m.captures {
		if c.name == name {
			tokens = append(tokens, c.tokens...)
		}
	}
	return tokens
}

// Has reports whether anything was captured under a name.
func (m Match) Has(name string) bool { return len(m.Get(name)) > 0 }

// Expr gives the first expression captured under a name, or nil.
func (m Match) Expr(name string) *expr.Expr {
	for _, t := range m.Get(name) {
		if e := t.Expr(); e != nil {
			return e
		}
	}
	return nil
}

// Matcher compiles each pattern when it is first used. Make one with Matcher{} for each goroutine.
// It files them by length, since to hash a long pattern takes longer than to rule it out.
type Matcher map[int][]*compiled

type compiled struct {
	pattern Pattern
	group   term
}

func (m Matcher) groupOf(p Pattern) *term {
	for _, c := range m[len(p)] {
		if c.pattern == p {
			return &c.group
		}
	}
	var scratch [32]term
	c := &compiled{pattern: p}
	c.group, _ = compile(strings.Fields(string(p)), scratch[:0])
	m[len(p)] = append(m[len(p)], c)
	return &c.group
}

// Prefix matches p at the start of tokens.
func (m Matcher) Prefix(p Pattern, tokens []Token) (Match, bool) { return m.groupOf(p).prefix(tokens) }

// Begins reports whether p matches at the start of tokens.
func (m Matcher) Begins(p Pattern, tokens []Token) bool {
	_, ok := m.Prefix(p, tokens)
	return ok
}

// Occurs reports whether p matches anywhere, asides included.
func (m Matcher) Occurs(p Pattern, tokens []Token) bool { return m.groupOf(p).occurs(tokens) }

// Find gives the first match of p, outside asides, and the offset in the tokens' text at which it ends.
func (m Matcher) Find(p Pattern, tokens []Token) (found Match, end int, ok bool) {
	group := m.groupOf(p)
	for at := range tokens {
		if found, ok = group.prefix(tokens[at:]); ok {
			return found, tokens[at+max(found.Length, 1)-1].end, true
		}
	}
	return Match{}, 0, false
}

func (t *term) prefix(tokens []Token) (found Match, ok bool) {
	if t.opening&openingOfTokens(tokens) == 0 {
		return Match{}, false
	}
	s := search{tokens: tokens, steps: searchSteps}
	ok = s.once(t, 0, func(end int) bool {
		found = Match{end, slices.Clone(s.captures)}
		return true
	})
	return found, ok
}

func (t *term) occurs(tokens []Token) bool {
	for i := range tokens {
		if _, ok := t.prefix(tokens[i:]); ok || t.occurs(tokens[i].Inner) {
			return true
		}
	}
	return false
}

// searchSteps ends a hopeless search, which then counts as no match.
const searchSteps = 5000

// search backtracks: each method calls then with every place where its part could end.
type search struct {
	tokens   []Token
	captures []capture
	steps    int
}

func (s *search) sequence(terms []term, at int, then func(int) bool) bool {
	if len(terms) == 0 {
		return then(at)
	}
	t := &terms[0]
	return s.repetition(t, at, t.optional, func(end int) bool {
		kept := len(s.captures)
		if t.capture != "" {
			s.captures = append(s.captures, capture{t.capture, s.tokens[at:end]})
		}
		ok := s.sequence(terms[1:], end, then)
		s.captures = s.captures[:kept]
		return ok
	})
}

func (s *search) repetition(t *term, at int, optional bool, then func(int) bool) bool {
	if s.steps--; s.steps < 0 {
		return false
	}
	more := then
	if t.repeated {
		more = func(end int) bool { return end > at && s.repetition(t, end, true, then) }
	}
	return s.once(t, at, more) || optional && then(at)
}

func (s *search) once(t *term, at int, then func(int) bool) bool {
	if t.alternatives != nil {
		next := openingOfTokens(s.tokens[at:])
		for _, a := range t.alternatives {
			if a.opening&next != 0 && s.sequence(a.terms, at, then) {
				return true
			}
		}
		return false
	}
	for words := 0; at < len(s.tokens); at++ {
		next := &s.tokens[at]
		switch {
		case t.word == expr.Dots:
			if next.Kind == Word {
				words++
			}
			if found := then(at); found || s.steps < 0 || t.reach > 0 && words > t.reach {
				return found
			}
		case t.takes(next):
			return then(at + 1)
		case !next.IsSkippable() && (t.word != "$" || next.Kind != Mark):
			return false
		}
	}
	return (t.word == expr.Dots || t.word == "$") && then(at)
}
