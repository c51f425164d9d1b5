package infer

import (
	"slices"
	"strings"
)

// pattern describes a run of tokens. Its terms are separated by spaces:
//
//	line            that stem
//	line/row        one of those stems or marks
//	( a b | c )     alternatives
//	x? x* x+        repetition, longest first
//	...             any tokens, fewest first
//	@expr           a class of tokens; see inClass
//	name=x          captures what x matched
//	$               the end
//
// Commas, colons, asides and auxiliary verbs are passed over unless asked for.
type pattern string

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
		if words = words[1:]; word == "|" {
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

func inClass(t token, class string) bool {
	switch class {
	case "@expr": // one expression or a number word
		return t.expr() != nil
	case "@list": // a formula without a relation
		return t.kind == tokenMath && len(t.math.list) > 0
	case "@relation":
		return t.isRelation()
	case "@literal":
		return t.kind == tokenLiteral
	case "@word":
		return t.kind == tokenWord
	case "@plural":
		return t.kind == tokenWord && t.plural
	}
	return false
}

func (t token) isSkippable() bool {
	switch t.text {
	case ",", ":", "do", "will", "must", "should", "also":
		return t.kind != tokenLiteral
	}
	return t.kind == tokenAside
}

// match is a successful match: how many tokens it took, and its captures.
type match struct {
	length   int
	captures []capture
}

type capture struct {
	name   string
	tokens []token
}

// get joins everything captured under a name.
func (m match) get(name string) []token {
	var tokens []token
	for _, c := range m.captures {
		if c.name == name {
			tokens = append(tokens, c.tokens...)
		}
	}
	return tokens
}

func (m match) has(name string) bool { return len(m.get(name)) > 0 }

// expr gives the first expression captured under a name, or nil.
func (m match) expr(name string) *expr {
	for _, t := range m.get(name) {
		if e := t.expr(); e != nil {
			return e
		}
	}
	return nil
}

// matcher compiles each pattern when it is first used, so that loading the package costs nothing.
type matcher map[pattern][]term

// prefix matches p at the start of tokens.
func (m matcher) prefix(p pattern, tokens []token) (match, bool) {
	terms, ok := m[p]
	if !ok {
		alternatives, _ := compile(strings.Fields(string(p)))
		terms = []term{{alternatives: alternatives}}
		m[p] = terms
	}
	s := search{tokens: tokens, steps: searchSteps}
	var found match
	ok = s.sequence(terms, 0, func(end int) bool {
		found = match{end, slices.Clone(s.captures)}
		return true
	})
	return found, ok
}

func (m matcher) begins(p pattern, tokens []token) bool {
	_, ok := m.prefix(p, tokens)
	return ok
}

// occurs reports whether p matches anywhere, asides included.
func (m matcher) occurs(p pattern, tokens []token) bool {
	for i, t := range tokens {
		if m.begins(p, tokens[i:]) || m.occurs(p, t.inner) {
			return true
		}
	}
	return false
}

// searchSteps ends a hopeless search, which then counts as no match.
const searchSteps = 5000

// search backtracks: each method calls then with every place where its part could end.
type search struct {
	tokens   []token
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
		case t.word == dots:
			if then(at) {
				return true
			}
		case t.word[0] == '@' && inClass(next, t.word), next.isWord(t.word), next.isMark(t.word):
			return then(at + 1)
		case !next.isSkippable() && (t.word != "$" || next.kind != tokenMark):
			return false
		}
	}
	return (t.word == dots || t.word == "$") && then(at)
}
