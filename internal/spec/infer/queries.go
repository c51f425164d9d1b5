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
		if tokens[at-1].isWord("format form as line like query") || tokens[at-1].isMark(": "+dash) {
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
	l.line.about = rest
	defer func() { l.line = nil }()
	l.remarks = append(l.remarks, remark{l.now, rest, slices.Clone(l.fields[known+1:]), len(l.fields), true})
	return true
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
	endsForm := n == len(tokens) || tokens[n].kind != tokenWord || len(names) > 1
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
	m, ok := l.prefix(`if/for/when/otherwise condition=@relation`, tokens)
	if !ok || l.open == nil || len(l.open.children) != 1 {
		return false
	}
	chains := lastOf(m.get("condition"))[0].math.chains
	if len(chains) != 1 || !slices.Equal(chains[0].signs, []string{"="}) || chains[0].groups[1][0].op != opNumber {
		return false
	}
	name, rest := chains[0].groups[0][0].name, tokens[m.length:]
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
	l.declare(&field{base: chains[0].groups[1][0].String(), kind: kindKeyword})
	known := len(l.fields)
	rest, _ = l.readItems(rest, 0)
	l.line.about = rest
	l.adoptNames(rest)
	l.remarks = append(l.remarks, remark{l.now, rest, slices.Clone(l.fields[known:]), len(l.fields), true})
	l.line = nil
	return true
}
