package syntax

import (
	"slices"
	"strings"
)

// Parse reads the text of a spec whose items may carry the given modifiers. A fault is an *Error.
func Parse(text string, modifiers []Keyword) ([]Statement, error) {
	return Catch(func() []Statement {
		p := parser{lines: lex(text), keywords: modifiers}
		if len(p.lines) == 0 {
			return nil
		}
		tree := p.block(p.lines[0].indent)
		if len(p.lines) > 0 {
			p.failIndent()
		}
		return tree
	})
}

type parser struct {
	tokenStream
	keywords []Keyword
	lines    []sourceLine // those not yet begun
	current  sourceLine
}

func (p *parser) begin() {
	p.current, p.lines = p.lines[0], p.lines[1:]
	p.tokens = p.current.tokens
}

func (p *parser) block(indent string) []Statement {
	var body []Statement
	for len(p.lines) > 0 && p.lines[0].indent == indent {
		p.begin()
		body = append(body, p.statement())
	}
	if len(p.lines) > 0 && !strings.HasPrefix(indent, p.lines[0].indent) {
		p.failIndent()
	}
	return body
}

func (p *parser) failIndent() {
	at := p.lines[0].tokens[0].at
	both := p.current.indent + p.lines[0].indent
	if strings.Contains(both, "\t") && strings.Contains(both, " ") {
		Fail(at, "the indentation mixes tabs and spaces; use one of them throughout")
	}
	Fail(at, "this indentation matches no open block; align the line with its neighbours "+
		"(only cases, repeat, either and or open a block)")
}

// indented parses the block under the current line.
func (p *parser) indented(opener token) []Statement {
	indent := p.current.indent
	if len(p.lines) > 0 && !strings.HasPrefix(indent, p.lines[0].indent) {
		if !strings.HasPrefix(p.lines[0].indent, indent) {
			p.failIndent()
		}
		return p.block(p.lines[0].indent)
	}
	Fail(opener.at, "%s needs a block; indent the lines that belong to it", opener)
	return nil
}

func (p *parser) statement() Statement {
	at := p.peek(0).at
	switch p.keyword() {
	case "cases":
		return p.cases()
	case "repeat":
		return p.repeat()
	case "tree", "graph":
		return p.graph()
	case "either":
		return p.either()
	case "or":
		Fail(at, "`or` needs an `either` above it; indent the two alike")
	case "blank":
		return &Line{At: at}
	case "require":
		return p.require()
	case "sum":
		return p.sum()
	}
	return &Line{At: at, Items: p.items()}
}

// keyword is the line's first word, unless the line declares a variable of that name.
func (p *parser) keyword() string {
	first, second := p.peek(0), p.peek(1)
	if first.kind != tokenName {
		return ""
	}
	isKeyword := false
	switch first.text {
	case "either", "or", "blank":
		isKeyword = second.kind == tokenEnd
	case "cases":
		isKeyword = second.kind == tokenName && !p.peek(2).is("..") || !p.looksDeclared()
	case "repeat", "tree", "graph", "require", "sum":
		isKeyword = !p.looksDeclared()
	}
	if !isKeyword {
		return ""
	}
	return first.text
}

// looksDeclared reports whether the line's first item has bounds, a set or an alphabet.
func (p *parser) looksDeclared() bool {
	second := p.peek(1)
	if slices.Contains(p.keywords, Keyword{Word: second.text, IsValues: true}) {
		return true
	}
	if second.is("[") || second.is("{") || second.kind == tokenString && p.peek(0).text != "require" {
		return true
	}
	depth := 0
	for _, t := range p.tokens {
		switch {
		case t.is("("):
			depth++
		case t.is(")"):
			depth--
		case t.is(".."):
			return true
		case t.is(",") && depth == 0:
			return false
		}
	}
	return false
}

func (p *parser) cases() *Cases {
	opener := p.next()
	c := &Cases{At: opener.at}
	if p.peek(0).kind == tokenName && p.peek(1).kind == tokenEnd {
		c.Count = p.expression()
	} else {
		c.Items = p.items()
	}
	c.Body = p.indented(opener)
	return c
}

func (p *parser) repeat() *Repeat {
	opener := p.next()
	r := &Repeat{At: opener.at, Count: p.expression()}
	r.Noncollinear = p.accept("noncollinear")
	r.Distinct = r.Noncollinear || p.accept("distinct")
	for r.Distinct && p.peek(0).kind == tokenName {
		r.Key = append(r.Key, node(p.next(), FormName))
	}
	p.expectEnd()
	r.Body = p.indented(opener)
	return r
}

func (p *parser) graph() *Graph {
	opener := p.next()
	g := &Graph{At: opener.at, Vertices: p.expression()}
	if opener.is("graph") {
		if next := p.peek(0); next.kind == tokenEnd || next.is(",") {
			Fail(next.at, "a graph needs its numbers of vertices and edges; write `graph n m`")
		}
		g.Edges = p.expression()
	}
	for p.peek(0).kind == tokenName {
		word := p.next()
		g.Modifiers = append(g.Modifiers, Modifier{At: word.at, Word: word.text})
	}
	if p.accept(",") {
		g.Items = p.items()
	}
	p.expectEnd()
	return g
}

func (p *parser) either() *Either {
	opener, indent := p.next(), p.current.indent
	e := &Either{At: opener.at, Branches: [][]Statement{p.indented(opener)}}
	for len(p.lines) > 0 && p.lines[0].indent == indent && p.lines[0].text == "or" {
		p.begin()
		e.Branches = append(e.Branches, p.indented(p.next()))
	}
	return e
}

func (p *parser) require() *Require {
	r := &Require{At: p.next().at, Text: p.current.text}
	r.Operands = []*Expr{p.expression()}
	for p.peek(0).kind == tokenSign && slices.Contains(Relations(), Relation(p.peek(0).text)) {
		r.Relations = append(r.Relations, Relation(p.next().text))
		r.Operands = append(r.Operands, p.expression())
	}
	if len(r.Relations) == 0 {
		Fail(p.peek(0).at, "expected a comparison but found %s; write it as in `require l <= r`", p.peek(0))
	}
	if p.peek(0).is("or") {
		r.Or = p.require()
	}
	p.expectEnd()
	return r
}

func (p *parser) sum() *Sum {
	s := &Sum{At: p.next().at, Text: p.current.text}
	s.Total = p.expression()
	s.Strict = p.accept("<")
	if !s.Strict {
		p.expect("<=", "sum n <= 2e5")
	}
	s.Limit = p.expression()
	p.expectEnd()
	return s
}
