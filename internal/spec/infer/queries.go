package infer

import (
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// queryType reads a sentence that gives one form of a query, such as "1 l r — ...",
// as an alternative line of the open block.
func (l *layout) queryType(tokens []statement.Token) bool {
	if len(tokens) > 0 && tokens[0].Kind == statement.Literal || len(tokens) > 1 && tokens[0].Kind == statement.Math && tokens[1].Kind == statement.Math {
		l.forgetSketch()
	}
	if l.open == nil || !l.unfilled() && l.open.children[0].kind != nodeEither {
		return false
	}
	start := 0
	keyword, names, n := queryForm(tokens)
	for at := 1; n == 0 && at < len(tokens); at++ {
		if tokens[at-1].IsWord("format form as line like query contain either") || tokens[at-1].IsMark(": "+statement.Dash) {
			if keyword, names, n = queryForm(tokens[at:]); len(names) == 0 {
				n = 0
			}
			start = at
		}
	}
	if n == 0 {
		return false
	}
	if l.unfilled() {
		l.open.add(nodeEither)
	}
	known := len(l.fields)
	l.into, l.line = l.open.children[0], nil
	l.declare(&Field{base: keyword, kind: kindKeyword})
	for _, f := range namedFields(names) {
		f.untyped = true
		l.declare(f)
	}
	rest := tokens[start+n:]
	next := nextForm(rest)
	l.line.about, l.line = rest[:next], nil
	l.remarks = append(l.remarks, remark{l.now, rest[:next], slices.Clone(l.fields[known+1:]), len(l.fields), true, "form of a query"})
	if next < len(rest) {
		l.queryType(rest[next+1:])
	}
	return true
}

// nextForm finds the "or" before a second form in one sentence, or else gives the length of tokens.
func nextForm(tokens []statement.Token) int {
	for at, t := range tokens {
		if t.IsWord("or") {
			if _, names, _ := queryForm(tokens[at+1:]); len(names) > 0 {
				return at
			}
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
	endsForm := n == len(tokens) || tokens[n].Kind != statement.Word || len(names) > 1 || len(names) == 1 && tokens[n].IsWord("or")
	if !ok || !endsForm {
		return "", nil, 0
	}
	return words[0], names, n
}

func literalAtoms(text string, opensForm bool) []tex.Atom {
	if text = strings.Trim(text, statement.Quotes); opensForm {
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
func (l *layout) readQueriesFrom(story []*statement.Sentence) []*statement.Sentence {
	if !l.unfilled() {
		return story
	}
	return lists.Filter(story, func(s *statement.Sentence) bool {
		l.now = s
		return !l.queryType(s.Tokens)
	})
}

// conditionalType reads "if t = 1, then two integers l and r follow", where t is all
// that the line was said to hold.
func (l *layout) conditionalType(tokens []statement.Token) bool {
	if l.open == nil || len(l.open.children) != 1 {
		return false
	}
	name, keyword, rest := l.typeCondition(tokens)
	if name == "" {
		return false
	}
	if line := l.open.onlyLine(); line != nil && len(line.fields) == 1 && line.fields[0].base == name && l.Occurs(`integer/number/follow`, rest) &&
		len(statement.RelationSymbols(rest)) > 0 {
		selector := line.fields[0]
		l.remarks = lists.Filter(l.remarks, func(rem remark) bool {
			return !slices.Contains(rem.fields, selector) || statement.HasWord(rem.tokens, "guarantee")
		})
		l.forgetLine(line)
		if l.unfilled() {
			l.selector = name
			l.open.add(nodeEither)
		}
	}
	if l.open.children[0].kind != nodeEither || l.selector != name {
		return false
	}
	l.into, l.line = l.open.children[0], nil
	l.declare(&Field{base: keyword, kind: kindKeyword})
	known := len(l.fields)
	rest, _ = l.readItems(rest, 0)
	l.line.about = rest
	l.adoptNames(rest)
	l.remarks = append(l.remarks, remark{l.now, rest, slices.Clone(l.fields[known:]), len(l.fields), true, "fields of one type of query"})
	l.line = nil
	return true
}

// typeCondition reads "if t = 1" and "if t is 1". After type 1 alone, "otherwise" is type 2.
func (l *layout) typeCondition(tokens []statement.Token) (name, keyword string, rest []statement.Token) {
	m, ok := l.Prefix(`if/for/when/otherwise ( condition=@relation | name=@expr is/equal equal? to? value=@expr ) | otherwise`, tokens)
	if !ok {
		return "", "", nil
	}
	selector, value, rest := m.Expr("name"), m.Expr("value"), tokens[m.Length:]
	switch types := l.open.children[0].children; {
	case m.Has("condition"):
		if chains := lists.Last(m.Get("condition"))[0].Math.Chains; len(chains) == 1 && chains[0].IsSingle("=") {
			selector, value = chains[0].Groups[0][0], chains[0].Groups[1][0]
		}
	case selector == nil && len(types) == 1 && types[0].kind == nodeLine && types[0].fields[0].base == "1":
		return l.selector, "2", rest
	}
	if selector == nil || value.Op != expr.OpNumber {
		return "", "", nil
	}
	return selector.Name, value.String(), rest
}

// shareQueryBounds lends the bounds of a name to the types of queries that use it and give
// none, since a statement often bounds l and r once, after the last type.
func (d *draft) shareQueryBounds() {
	limits := d.limits()
	for _, f := range d.fields {
		if f.line.parent.kind != nodeEither || !f.isScalar() || len(limits[f].lows)+len(limits[f].highs) > 0 || d.hasConditionOn(f.line.parent) {
			continue
		}
		var lent []fact
		for _, t := range d.accepted() {
			if (t.kind == factLow || t.kind == factHigh) && t.field.line.parent == f.line.parent && namesake(t.field, f.line) == f {
				t.field, t.value = f, movedTo(t.value, f.line)
				lent = append(lent, t)
			}
		}
		if len(lent) > 0 && !slices.ContainsFunc(lent, func(t fact) bool { return t.value == nil }) {
			d.try(f.source, lent...)
		}
	}
}

// namesake is the field of a line that has f's name, or nil.
func namesake(f *Field, line *node) *Field {
	for _, other := range line.fields {
		if other.base == f.base && other.sub == f.sub && other.kind == f.kind {
			return other
		}
	}
	return nil
}

// movedTo rewrites e for another type of query. It gives nil if that type lacks one of the names.
func movedTo(e *expr.Expr, line *node) *expr.Expr {
	moved := *e
	if fieldOf(e) != nil && fieldOf(e).line.parent == line.parent {
		other := namesake(fieldOf(e), line)
		if other == nil {
			return nil
		}
		moved.Var = other
	}
	moved.Args = nil
	for _, arg := range e.Args {
		moved.Args = append(moved.Args, movedTo(arg, line))
	}
	if slices.Contains(moved.Args, nil) {
		return nil
	}
	return &moved
}

// hasConditionOn reports whether more than bounds is said of a block's lines, which lending bounds would lose.
func (d *draft) hasConditionOn(block *node) bool {
	return d.hasFact(func(t fact) bool {
		f := t.field
		if t.kind == factRequire && t.value.Op != expr.OpTotal {
			f = later(latestField(t.value), latestField(t.other))
		}
		return t.kind != factLow && t.kind != factHigh && f != nil && block.encloses(f.line)
	})
}
