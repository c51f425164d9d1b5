package spec

import (
	"slices"
	"strings"
)

// Parse reads a spec. A fault in it, impossible bounds included, is an *Error.
func Parse(text string) (spec *Spec, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case parseFailure:
			spec, err = nil, thrown.err
		default:
			panic(thrown)
		}
	}()
	p := parser{lines: lex(text), scope: scope{spec: &Spec{}}}
	if len(p.lines) == 0 {
		fail(position{1, 1}, "the spec is empty; describe the input's first line, as in `n 1..100`")
	}
	p.spec.body = p.block(p.lines[0].indent)
	if len(p.lines) > 0 {
		p.failIndent()
	}
	p.attachSums()
	p.spec.analyze()
	return p.spec, nil
}

// parseFailure unwinds the descent to Parse, as in go/parser.
type parseFailure struct{ err *Error }

func fail(at position, format string, args ...any) { panic(parseFailure{at.errorf(format, args...)}) }

type parser struct {
	scope
	tokenStream
	lines    []sourceLine // those not yet begun
	current  sourceLine
	region   *region
	loop     *loop
	siblings *binding // the names known when the innermost block began
	sums     []sumLine
	sites    []site
}

func (p *parser) begin() {
	p.current, p.lines = p.lines[0], p.lines[1:]
	p.tokens = p.current.tokens
}

func (p *parser) block(indent string) []statement {
	outer := p.siblings
	p.siblings = p.names
	var body []statement
	for len(p.lines) > 0 && p.lines[0].indent == indent {
		p.begin()
		for _, next := range p.statement() {
			body = slices.Insert(body, placeFor(body, next), next)
		}
	}
	if len(p.lines) > 0 && !strings.HasPrefix(indent, p.lines[0].indent) {
		p.failIndent()
	}
	p.siblings = outer
	return body
}

// placeFor moves a require up to its last variable, so that the generator meets it before
// anything else comes to depend on the values.
func placeFor(body []statement, next statement) int {
	c, ok := next.(*condition)
	at := len(body)
	for ok && at > 0 {
		declaredThere := func(e *expr) bool { return e.variable != nil && declares(body[at-1], e.variable) }
		if c.left.contains(declaredThere) || c.right.contains(declaredThere) {
			break
		}
		at--
	}
	return at
}

func declares(s statement, v *variable) bool {
	switch s := s.(type) {
	case *line:
		return slices.Contains(s.items, v)
	case *loop:
		return s.holds(v)
	case *choice:
		return s.holds(v)
	}
	return false
}

func (p *parser) failIndent() {
	at := p.lines[0].tokens[0].at
	if both := p.current.indent + p.lines[0].indent; strings.Contains(both, "\t") && strings.Contains(both, " ") {
		fail(at, "the indentation mixes tabs and spaces; use one of them throughout")
	}
	fail(at, "this indentation matches no open block; align the line with its neighbours (only cases, repeat, either and or open a block)")
}

// indented parses the block under the current line.
func (p *parser) indented(opener token) []statement {
	indent := p.current.indent
	if len(p.lines) > 0 && !strings.HasPrefix(indent, p.lines[0].indent) {
		if !strings.HasPrefix(p.lines[0].indent, indent) {
			p.failIndent()
		}
		return p.block(p.lines[0].indent)
	}
	fail(opener.at, "%s needs a block; indent the lines that belong to it", opener)
	return nil
}

func (p *parser) statement() []statement {
	switch p.keyword() {
	case "cases":
		return p.cases()
	case "repeat":
		return []statement{p.repeatBlock()}
	case "tree", "graph":
		return []statement{p.edges()}
	case "either":
		return []statement{p.either()}
	case "or":
		fail(p.peek(0).at, "`or` needs an `either` above it; indent the two alike")
	case "blank":
		return []statement{&line{}}
	case "require":
		return p.require()
	case "sum":
		p.sum()
		return nil
	}
	return []statement{p.line(nil)}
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
	if second := p.peek(1); second.is("[") || second.is("{") || second.kind == tokenString && p.peek(0).text != "require" {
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

// within parses the inside of a region, and then leaves its names to aggregates only.
func (p *parser) within(r *region, inside func()) {
	outerScope, outerLoop := p.scope, p.loop
	r.parent, r.firstVar, r.nestingDepth = p.region, len(p.spec.vars), 1
	if r.parent != nil {
		r.nestingDepth += r.parent.nestingDepth
	}
	if r.nestingDepth > maxDepth {
		fail(r.at, "blocks nest more than %d deep; flatten the spec", maxDepth)
	}
	p.region = r
	if l := r.repeatedAs; l != nil {
		if p.loop = l; !l.isCases {
			p.repeat = l
		}
	}
	inside()
	r.endVar, r.firstMark = len(p.spec.vars), p.spec.marks
	p.spec.marks += r.endVar - r.firstVar
	p.scope, p.loop, p.region = outerScope, outerLoop, r.parent
	for _, v := range p.spec.vars[r.firstVar:] {
		p.names = &binding{v, r, p.names}
	}
}

func newLoop(at position, count *expr) *loop {
	l := &loop{region: region{at: at}, count: count}
	l.repeatedAs = l
	return l
}

func (p *parser) cases() []statement {
	opener := p.next()
	if p.region != nil || p.spec.cases != nil {
		fail(opener.at, "a spec has one `cases`, not indented; use `repeat` for any other count")
	}
	var result []statement
	var count *variable
	if p.peek(0).kind == tokenName && p.peek(1).kind == tokenEnd && p.find(p.peek(0).text) != nil {
		count = p.number(p.expression()).variable
	} else {
		first := p.line(nil)
		result, count = append(result, first), first.items[0]
	}
	if count == nil || count.kind != kindInteger || count.isList() || count.hidden {
		fail(opener.at, "`cases` starts with the number of cases; write it as in `cases t 1..10^4`")
	}
	l := newLoop(opener.at, scalar(count))
	l.isCases, p.spec.cases, p.spec.caseCount = true, l, count
	p.within(&l.region, func() { l.body = p.indented(opener) })
	return append(result, l)
}

func (p *parser) repeatBlock() *loop {
	opener := p.next()
	l := newLoop(opener.at, p.number(p.expression()))
	l.distinct = p.accept("distinct")
	p.expectEnd()
	p.within(&l.region, func() { l.body = p.indented(opener) })
	return l
}

func (p *parser) edges() *loop {
	opener := p.next()
	g := &graph{vertices: p.number(p.expression())}
	l := newLoop(opener.at, g.vertices.plus(-1))
	l.graph = g
	flags := map[string]*bool{"ordered": &g.ordered}
	if opener.is("tree") {
		g.isTree, g.connected, g.acyclic = true, true, true
	} else {
		if next := p.peek(0); next.kind == tokenEnd || next.is(",") {
			fail(next.at, "a graph needs its numbers of vertices and edges; write `graph n m`")
		}
		l.count = p.number(p.expression())
		flags["connected"], flags["directed"], flags["acyclic"] = &g.connected, &g.directed, &g.acyclic
		flags["loops"], flags["multi"] = &g.loops, &g.multi
	}
	for p.peek(0).kind == tokenName {
		word := p.next()
		if flags[word.text] == nil {
			fail(word.at, "%s does not describe a %s; a tree may be ordered, a graph also connected, directed, acyclic, loops or multi", word, opener.text)
		}
		*flags[word.text] = true
	}
	// A loop is a cycle, and so is a doubled undirected edge.
	g.loops = g.loops && !g.acyclic
	g.multi = g.multi && (g.directed || !g.acyclic)
	outer := p.siblings
	p.siblings = p.names
	p.within(&l.region, func() {
		g.from = p.declare(&variable{name: "an edge's first vertex", at: opener.at, lo: constant(1), hi: g.vertices})
		g.to = p.declare(&variable{name: "an edge's second vertex", at: opener.at, lo: constant(1), hi: g.vertices})
		l.body = []statement{p.line([]*variable{g.from, g.to})}
	})
	p.siblings = outer
	return l
}

func (p *parser) either() *choice {
	opener, indent := p.next(), p.current.indent
	c := &choice{region: region{at: opener.at}}
	p.within(&c.region, func() {
		c.taken = p.declare(&variable{name: "the branch", at: opener.at, hidden: true, lo: constant(0)})
		for before := p.names; ; opener = p.next() {
			p.names = before
			c.branches = append(c.branches, p.indented(opener))
			if len(p.lines) == 0 || p.lines[0].indent != indent || p.lines[0].text != "or" {
				break
			}
			p.begin()
		}
		c.taken.hi = constant(int64(len(c.branches) - 1))
	})
	return c
}

// require gives one condition for each link of a chain such as l <= r <= n.
func (p *parser) require() []statement {
	opener := p.next()
	var links []statement
	for left := p.expression(); ; {
		relation, ok := relationOf(p.peek(0))
		if !ok {
			break
		}
		p.next()
		right := p.expression()
		sc := p.scope
		sc.hasIndex = sc.indexesFreely(left) || sc.indexesFreely(right)
		c := &condition{at: opener.at, text: p.current.text, left: sc.resolve(left), right: sc.resolve(right), relation: relation}
		for _, side := range []*expr{c.right, c.left} {
			side.walk(func(e *expr) {
				if e.op == opElement && e.usesIndex {
					c.every = e
				}
			})
		}
		links, left = append(links, c), right
	}
	if len(links) == 0 {
		fail(p.peek(0).at, "expected a comparison but found %s; write it as in `require l <= r`", p.peek(0))
	}
	p.expectEnd()
	return links
}
