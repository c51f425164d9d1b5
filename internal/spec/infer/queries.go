package infer

import (
	"slices"
	"strings"
)

// queryType reads a sentence that gives one form of a query, such as "1 l r — ...",
// as an alternative line of the open block.
func (l *layout) queryType(tokens []token) bool {
	if len(tokens) > 0 && tokens[0].kind == tokenLiteral || len(tokens) > 1 && tokens[0].kind == tokenMath && tokens[1].kind == tokenMath {
		l.forgetSketch()
	}
	if l.open == nil || !l.unfilled() && l.open.children[0].kind != nodeEither {
		return false
	}
	start := 0
	keyword, names, n := queryForm(tokens)
	for at := 1; n == 0 && at < len(tokens); at++ {
		if tokens[at-1].isWord("format form as line like query contain either") || tokens[at-1].isMark(": "+dash) {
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
	l.declare(&field{base: keyword, kind: kindKeyword})
	for _, f := range namedFields(names) {
		f.untyped = true
		l.declare(f)
	}
	rest := tokens[start+n:]
	next := nextForm(rest)
	l.line.about, l.line = rest[:next], nil
	l.remarks = append(l.remarks, remark{l.now, rest[:next], slices.Clone(l.fields[known+1:]), len(l.fields), true})
	if next < len(rest) {
		l.queryType(rest[next+1:])
	}
	return true
}

// nextForm finds the "or" before a second form in one sentence, or else gives the length of tokens.
func nextForm(tokens []token) int {
	for at, t := range tokens {
		if t.isWord("or") {
			if _, names, _ := queryForm(tokens[at+1:]); len(names) > 0 {
				return at
			}
		}
	}
	return len(tokens)
}

// queryForm reads a keyword and names, however they are spread over formulas, and
// tells how many tokens they take.
func queryForm(tokens []token) (keyword string, names []*expr, n int) {
	start := 0
	for start < len(tokens) && tokens[start].isMark(":") {
		start++
	}
	var atoms []atom
	for n = start; n < len(tokens); n++ {
		if t := tokens[n]; t.kind == tokenLiteral {
			atoms = append(atoms, literalAtoms(t.text, len(atoms) == 0)...)
		} else if t.kind == tokenMath && !t.isRelation() {
			atoms = append(atoms, t.math.atoms...)
		} else {
			break
		}
	}
	if len(atoms) == 0 || !isKeyword(atoms[0]) {
		return "", nil, 0
	}
	words := strings.Fields(atoms[0].text)
	rest := filter(atoms[1:], func(a atom) bool { return !a.is(",") })
	if len(words) > 1 {
		rest = append(lexTeX(strings.Join(words[1:], " ")), rest...)
	}
	names, ok := juxtaposedNames(rest)
	endsForm := n == len(tokens) || tokens[n].kind != tokenWord || len(names) > 1 || len(names) == 1 && tokens[n].isWord("or")
	if !ok || !endsForm {
		return "", nil, 0
	}
	return words[0], names, n
}

func literalAtoms(text string, opensForm bool) []atom {
	if text = strings.Trim(text, quotes); opensForm {
		return []atom{{atomLiteral, text}}
	}
	return lexTeX(text)
}

func isKeyword(a atom) bool {
	if strings.TrimSpace(a.text) == "" {
		return false
	}
	return a.kind == atomNumber && len(a.text) == 1 || a.kind == atomLiteral ||
		a.kind == atomSign && among(a.text, "+ - ? !")
}

func juxtaposedNames(atoms []atom) ([]*expr, bool) {
	p := &formulaParser{atoms: atoms}
	var names []*expr
	for len(p.atoms) > 0 && !p.failed && len(atoms) <= longestFormula {
		name := p.primary()
		if name.op != opSymbol && name.op != opDots {
			return nil, false
		}
		names = append(names, name)
	}
	return names, !p.failed
}

// readQueriesFrom takes the forms of the queries from the story, when the Input section
// only refers to them. It returns the sentences that it did not use.
func (l *layout) readQueriesFrom(story []*sentence) []*sentence {
	if !l.unfilled() {
		return story
	}
	return filter(story, func(s *sentence) bool {
		l.now = s
		return !l.queryType(s.tokens)
	})
}

// conditionalType reads "if t = 1, then two integers l and r follow", where t is all
// that the line was said to hold.
func (l *layout) conditionalType(tokens []token) bool {
	if l.open == nil || len(l.open.children) != 1 {
		return false
	}
	name, keyword, rest := l.typeCondition(tokens)
	if name == "" {
		return false
	}
	if line := l.open.onlyLine(); line != nil && len(line.fields) == 1 && line.fields[0].base == name && l.occurs(`integer/number/follow`, rest) &&
		len(relationSymbols(rest)) > 0 {
		selector := line.fields[0]
		l.remarks = filter(l.remarks, func(rem remark) bool {
			return !slices.Contains(rem.fields, selector) || hasWord(rem.tokens, "guarantee")
		})
		if l.forgetLine(line); l.unfilled() {
			l.selector = name
			l.open.add(nodeEither)
		}
	}
	if l.open.children[0].kind != nodeEither || l.selector != name {
		return false
	}
	l.into, l.line = l.open.children[0], nil
	l.declare(&field{base: keyword, kind: kindKeyword})
	known := len(l.fields)
	rest, _ = l.readItems(rest, 0)
	l.line.about = rest
	l.adoptNames(rest)
	l.remarks = append(l.remarks, remark{l.now, rest, slices.Clone(l.fields[known:]), len(l.fields), true})
	l.line = nil
	return true
}

// typeCondition reads "if t = 1" and "if t is 1". After type 1 alone, "otherwise" is type 2.
func (l *layout) typeCondition(tokens []token) (name, keyword string, rest []token) {
	m, ok := l.prefix(`if/for/when/otherwise ( condition=@relation | name=@expr is/equal equal? to? value=@expr ) | otherwise`, tokens)
	if !ok {
		return "", "", nil
	}
	selector, value, rest := m.expr("name"), m.expr("value"), tokens[m.length:]
	switch types := l.open.children[0].children; {
	case m.has("condition"):
		if chains := lastOf(m.get("condition"))[0].math.chains; len(chains) == 1 && chains[0].isSingle("=") {
			selector, value = chains[0].groups[0][0], chains[0].groups[1][0]
		}
	case selector == nil && len(types) == 1 && types[0].kind == nodeLine && types[0].fields[0].base == "1":
		return l.selector, "2", rest
	}
	if selector == nil || value.op != opNumber {
		return "", "", nil
	}
	return selector.name, value.String(), rest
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
		for _, t := range d.facts {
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
func namesake(f *field, line *node) *field {
	for _, other := range line.fields {
		if other.base == f.base && other.sub == f.sub && other.kind == f.kind {
			return other
		}
	}
	return nil
}

// movedTo rewrites e for another type of query. It gives nil if that type lacks one of the names.
func movedTo(e *expr, line *node) *expr {
	moved := *e
	if e.field != nil && e.field.line.parent == line.parent {
		if moved.field = namesake(e.field, line); moved.field == nil {
			return nil
		}
	}
	moved.args = nil
	for _, arg := range e.args {
		moved.args = append(moved.args, movedTo(arg, line))
	}
	if slices.Contains(moved.args, nil) {
		return nil
	}
	return &moved
}

// hasConditionOn reports whether more than bounds is said of a block's lines, which lending bounds would lose.
func (d *draft) hasConditionOn(block *node) bool {
	return d.hasFact(func(t fact) bool {
		f := t.field
		if t.kind == factRequire && t.value.op != opTotal {
			f = later(t.value.latestField(), t.other.latestField())
		}
		return t.kind != factLow && t.kind != factHigh && f != nil && block.encloses(f.line)
	})
}
