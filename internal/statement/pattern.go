package statement

import (
	"slices"
	"strings"

	"cfabs/internal/statement/expr"
)

// Pattern describes a run of tokens. Its terms are separated by spaces:
//
//	line            that stem
//	line/row        one of those stems or marks
//	( a b | c )     alternatives
//	x? x* x+        repetition, longest first
//	...             any tokens, fewest first
//	@word @plural   any stem; the stem of a plural
//	@literal        quoted or typewriter text
//	@expr           one expression, or a number word
//	@list @relation a formula without a relation; a formula with one
//	name=x          captures what x matched
//	$               the end
//
// Commas, colons, asides and auxiliary verbs are passed over unless asked for.
type Pattern string

type term struct {
	word         string
	alternatives [][]term
	capture      string
	optional     bool
	repeated     bool
}

// compile reads terms up to the closing parenthesis, or the end.
func compile(words []string) (alternatives [][]term, rest []string) {
	alternatives = [][]term{nil}
	for len(words) > 0 && words[0][0] != ')' {
		word := words[0]
		words = words[1:]
		if word == "|" {
			alternatives = append(alternatives, nil)
			continue
		}
		var t term
		if name, after, ok := strings.Cut(word, "="); ok {
			t.capture, word = name, after
		}
		if word == "(" {
			t.alternatives, words = compile(words)
			word, words = words[0], words[1:]
		}
		suffix := word[len(word)-1]
		t.optional, t.repeated = suffix == '?' || suffix == '*', suffix == '+' || suffix == '*'
		t.word = strings.ReplaceAll(strings.TrimRight(word, "?*+"), "/", " ")
		alternatives[len(alternatives)-1] = append(alternatives[len(alternatives)-1], t)
	}
	return alternatives, words
}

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
		return t.Kind != Literal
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
type Matcher map[Pattern][]term

// Prefix matches p at the start of tokens.
func (m Matcher) Prefix(p Pattern, tokens []Token) (Match, bool) {
	terms, ok := m[p]
	if !ok {
		alternatives, _ := compile(strings.Fields(string(p)))
		terms = []term{{alternatives: alternatives}}
		m[p] = terms
	}
	s := search{tokens: tokens, steps: searchSteps}
	var found Match
	ok = s.sequence(terms, 0, func(end int) bool {
		found = Match{end, slices.Clone(s.captures)}
		return true
	})
	return found, ok
}

// Begins reports whether p matches at the start of tokens.
func (m Matcher) Begins(p Pattern, tokens []Token) bool {
	_, ok := m.Prefix(p, tokens)
	return ok
}

// Occurs reports whether p matches anywhere, asides included.
func (m Matcher) Occurs(p Pattern, tokens []Token) bool {
	for i, t := range tokens {
		if m.Begins(p, tokens[i:]) || m.Occurs(p, t.Inner) {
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
		return slices.ContainsFunc(t.alternatives, func(terms []term) bool { return s.sequence(terms, at, then) })
	}
	for ; at < len(s.tokens); at++ {
		next := s.tokens[at]
		switch {
		case t.word == expr.Dots:
			if then(at) {
				return true
			}
		case t.word[0] == '@' && inClass(next, t.word), next.IsWord(t.word), next.IsMark(t.word):
			return then(at + 1)
		case !next.IsSkippable() && (t.word != "$" || next.Kind != Mark):
			return false
		}
	}
	return (t.word == expr.Dots || t.word == "$") && then(at)
}
