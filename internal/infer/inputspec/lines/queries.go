package lines

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// queryType reads a sentence that gives one form of a query, such as "1 l r — ...",
// as an alternative line of the open block.
func (l *reader) queryType(tokens []statement.Token) bool {
	if len(tokens) > 0 && tokens[0].Kind == statement.Literal ||
		len(tokens) > 1 && tokens[0].Kind == statement.Math && tokens[1].Kind == statement.Math {
		l.forgetSketch()
	}
	if l.open == nil || !l.unfilled() && l.open.Children[0].Kind != layout.Either {
		return false
	}
	keyword, names, start, n := formIn(tokens)
	isWord := n == 0 && l.mode == ByBounds && len(tokens) == len(l.now.Tokens)
	if isWord {
		start = 0
		keyword, names, n = wordForm(l.now)
	}
	if n == 0 || statement.HasWord(tokens[:start], "guarantee no not") {
		return false
	}
	if l.unfilled() {
		l.open.Add(layout.Either)
	}
	known := len(l.Fields)
	l.into, l.line = l.open.Children[0], nil
	l.declare(&layout.Field{Base: keyword, Kind: layout.Keyword, Untyped: isWord})
	for _, f := range namedFields(names) {
		f.Untyped = true
		l.declare(f)
	}
	rest := tokens[start+n:]
	next := l.nextForm(rest)
	l.line.About, l.line = rest[:next], nil
	l.remarks = append(l.remarks, layout.Remark{Source: l.now, Tokens: rest[:next],
		Fields: slices.Clone(l.Fields[known+1:]), Visible: len(l.Fields), Descriptive: true, Rule: "form of a query"})
	if next < len(rest) {
		l.queryType(rest[next+1:])
	}
	return true
}

// formIn finds a form that opens the tokens, or that follows a word such as "format".
func formIn(tokens []statement.Token) (keyword string, names []*expr.Expr, start, n int) {
	keyword, names, n = queryForm(tokens)
	for at := 1; n == 0 && at < len(tokens); at++ {
		if tokens[at-1].IsWord("format form as line like query contain either") ||
			tokens[at-1].IsMark(": "+statement.Dash) {
			if keyword, names, n = queryForm(tokens[at:]); len(names) == 0 {
				n = 0
			}
			start = at
		}
	}
	return keyword, names, start, n
}

// nextForm finds the "or" or the comma before a second form in one sentence, or else gives the length of tokens.
func (l *reader) nextForm(tokens []statement.Token) int {
	for at, t := range tokens {
		if !t.IsWord("or and while") && !t.IsMark(",") {
			continue
		}
		_, names, n := queryForm(tokens[at+1:])
		isQuoted := n > 0 && tokens[at+1].Kind == statement.Literal
		if len(names) > 0 && (t.IsWord("or") || isQuoted) ||
			isQuoted && t.IsWord("or") && at+1+n == len(tokens) && len(tokens[at+1].Text) > 1 ||
			t.IsWord("and while") &&
				l.Begins(`query/operation/event/those of? ( type @expr | @word type )`, tokens[at+1:]) {
			return at
		}
	}
	return len(tokens)
}

// queryForm reads a keyword and names, however they are spread over formulas, and
// tells how many tokens they take.
func queryForm(tokens []statement.Token) (keyword string, names []*expr.Expr, n int) {
	start := 0
	for start < len(tokens) && tokens[start].IsMark(":") {
		start++
	}
	var atoms []tex.Atom
	for n = start; n < len(tokens); n++ {
		if t := tokens[n]; t.Kind == statement.Literal {
			atoms = append(atoms, literalAtoms(t.Text, len(atoms) == 0)...)
		} else if t.Kind == statement.Math && !t.IsRelation() {
			atoms = append(atoms, t.Math.Atoms...)
		} else {
			break
		}
	}
	if len(atoms) == 0 || !isKeyword(atoms[0]) {
		return "", nil, 0
	}
	words := strings.Fields(atoms[0].Text)
	rest := lists.Filter(atoms[1:], func(a tex.Atom) bool { return !a.Is(",") })
	if len(words) > 1 {
		rest = append(tex.Lex(strings.Join(words[1:], " ")), rest...)
	}
	names, ok := tex.JuxtaposedNames(rest)
	endsForm := n == len(tokens) || tokens[n].Kind != statement.Word || len(names) > 1 || len(words) > 1 ||
		len(names) == 1 && tokens[n].IsWord("or")
	if !ok || !endsForm {
		return "", nil, 0
	}
	return words[0], names, n
}

// wordForm reads "Add l r: ...", whose keyword is in plain type. Only the samples can tell it from prose.
func wordForm(s *statement.Sentence) (keyword string, names []*expr.Expr, n int) {
	if s.Tokens[0].Kind != statement.Word {
		return "", nil, 0
	}
	mark := statement.Token{Kind: statement.Literal, Text: "?"}
	_, names, n = queryForm(slices.Concat([]statement.Token{mark}, s.Tokens[1:]))
	if len(names) == 0 || n < len(s.Tokens) && s.Tokens[n].Kind == statement.Word {
		return "", nil, 0
	}
	return strings.Fields(s.Text)[0], names, n
}

func literalAtoms(text string, opensForm bool) []tex.Atom {
	text = strings.Trim(text, statement.Quotes)
	if opensForm {
		return []tex.Atom{{Kind: tex.Literal, Text: text}}
	}
	return tex.Lex(text)
}

func isKeyword(a tex.Atom) bool {
	if strings.TrimSpace(a.Text) == "" {
		return false
	}
	return a.Kind == tex.Number && len(a.Text) == 1 || a.Kind == tex.Literal ||
		a.Kind == tex.Sign && lists.Among(a.Text, "+ - ? !")
}

// readQueriesFrom takes the forms of the queries from the story, when the Input section
// only refers to them. It returns the sentences that it did not use.
func (l *reader) readQueriesFrom(story []*statement.Sentence) []*statement.Sentence {
	if !l.unfilled() {
		return story
	}
	return lists.Filter(story, func(s *statement.Sentence) bool {
		l.now = s
		return !l.queryType(s.Tokens)
	})
}
