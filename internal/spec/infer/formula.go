package infer

import (
	"math"
	"slices"
	"strconv"
)

// formula is a parsed piece of TeX: either a list of expressions or some chains
// of relations. With neither, it was not understood.
type formula struct {
	atoms  []atom
	list   []*expr
	chains []chain
}

// chain is "1 <= l, r <= n": groups of expressions with a sign between each two.
type chain struct {
	groups [][]*expr
	signs  []string
}

// isSingle reports whether c is one expression, the sign and one more.
func (c chain) isSingle(sign string) bool {
	return slices.Equal(c.signs, []string{sign}) && len(c.groups[0]) == 1 && len(c.groups[1]) == 1
}

func (f *formula) isRelation() bool { return slices.ContainsFunc(f.atoms, atom.isRelation) }

func (f *formula) isEquation() bool {
	return !slices.ContainsFunc(f.atoms, func(a atom) bool { return a.isRelation() && a.text != "=" })
}

// symbols lists the names that the formula uses, without their subscripts' names.
func (f *formula) symbols() []*expr {
	all := &expr{op: opTuple, args: slices.Clone(f.list)}
	for _, c := range f.chains {
		all.args = append(all.args, slices.Concat(c.groups...)...)
	}
	return all.collect(opSymbol)
}

// longestFormula bounds the parser's recursion; real formulas are far shorter.
const longestFormula = 250

func parseFormula(atoms []atom) *formula {
	f := &formula{atoms: atoms}
	if len(atoms) > longestFormula {
		return f
	}
	p := &formulaParser{atoms: atoms}
	whole := chain{groups: [][]*expr{p.list()}}
	for p.peek().isRelation() {
		whole.signs = append(whole.signs, p.next().text)
		whole.groups = append(whole.groups, p.list())
	}
	switch {
	case p.failed || len(p.atoms) > 0:
	case len(whole.signs) == 0:
		f.list = whole.groups[0]
	default:
		f.chains = whole.split()
	}
	return f
}

// split separates "1 <= n <= 9, 1 <= k <= n" at the comma that ends a chain, and
// keeps the comma of "1 <= n, k <= 9".
func (c chain) split() []chain {
	for i := 1; i < len(c.signs); i++ {
		if cut := c.boundary(i); cut > 0 {
			head := chain{append(slices.Clone(c.groups[:i]), c.groups[i][:cut]), c.signs[:i]}
			tail := chain{append([][]*expr{c.groups[i][cut:]}, c.groups[i+1:]...), c.signs[i:]}
			return append([]chain{head}, tail.split()...)
		}
	}
	return []chain{c}
}

// boundary gives the place in group i where a new chain begins, or 0.
func (c chain) boundary(i int) int {
	group := c.groups[i]
	if len(group) < 2 {
		return 0
	}
	isConstant := func(e *expr) bool { return !e.has(opSymbol) && e.op != opDots }
	if isConstant(group[0]) || c.signs[i][0] != c.signs[i-1][0] || !among(c.signs[i], "< <= > >=") {
		return 1
	}
	if isConstant(group[len(group)-1]) {
		return len(group) - 1
	}
	seen := map[string]bool{}
	for _, e := range slices.Concat(c.groups[:i]...) {
		seen[e.String()] = true
	}
	repeats := func(e *expr) bool {
		return e.contains(func(s *expr) bool { return s.op == opSymbol && seen[s.String()] })
	}
	// A second chain shows itself by going on for two more signs, or by reusing a name.
	goesOn := i > 1 && i+1 < len(c.signs) && len(c.groups[i+1]) == 1 && !isConstant(c.groups[i+1][0])
	if goesOn || slices.ContainsFunc(group[1:], repeats) || slices.ContainsFunc(c.groups[i+1][:1], repeats) {
		return 1
	}
	return 0
}

type formulaParser struct {
	atoms  []atom
	inBars bool
	failed bool
}

func (p *formulaParser) peek() atom {
	if len(p.atoms) == 0 || p.failed {
		return atom{}
	}
	return p.atoms[0]
}

func (p *formulaParser) next() atom {
	a := p.peek()
	if len(p.atoms) > 0 {
		p.atoms = p.atoms[1:]
	}
	return a
}

func (p *formulaParser) accept(sign string) bool {
	if !p.peek().is(sign) {
		return false
	}
	p.next()
	return true
}

func (p *formulaParser) expect(sign string) {
	p.failed = !p.accept(sign)
}

// list reads expressions between commas. Authors often leave out those around dots.
func (p *formulaParser) list() []*expr {
	list := []*expr{p.sum()}
	for p.accept(",") || p.peek().is(dots) || list[len(list)-1].op == opDots && p.peek().kind == atomName {
		list = append(list, p.sum())
	}
	return list
}

func (p *formulaParser) sum() *expr {
	var e *expr
	if p.accept("-") {
		e = binary(opSub, number(0), p.product())
		if e.args[1].op == opNumber && !e.args[1].fraction {
			e = number(-e.args[1].value)
		}
	} else {
		e = p.product()
	}
	for {
		switch {
		case p.accept("+"):
			e = binary(opAdd, e, p.product())
		case p.accept("-"):
			e = binary(opSub, e, p.product())
		default:
			return e
		}
	}
}

func (p *formulaParser) product() *expr {
	e := p.power()
	for e.op != opDots {
		switch next := p.peek(); {
		case p.accept("/"):
			e = binary(opDiv, e, p.power())
		case p.accept("%"):
			e = binary(opMod, e, p.power())
		case next.is("("):
			e = &expr{op: opMul, name: juxtaposed, args: []*expr{e, p.power()}}
		case p.accept("*"), next.kind == atomName, next.is(`\frac`), next.is("|") && !p.inBars:
			e = multiply(e, p.power())
		default:
			return e
		}
	}
	return e
}

// juxtaposed names a product written as a(b+1), which is an index instead if a is an array.
const juxtaposed = "juxtaposed"

// multiply folds 2.5*10^5 into a whole number, which the spec language needs.
func multiply(a, b *expr) *expr {
	if scale, ok := b.constant(); ok && a.fraction {
		factor, _ := strconv.ParseFloat(a.name, 64)
		if value := factor * float64(scale); value < largest && math.Abs(value-math.Round(value)) < 1e-6 {
			return number(int64(math.Round(value)))
		}
	}
	return binary(opMul, a, b)
}

func (p *formulaParser) power() *expr {
	e := p.primary()
	if p.accept("^") {
		return binary(opPow, e, p.script()[0])
	}
	return e
}

// script reads what follows _ or ^: a group, a number or a single letter.
func (p *formulaParser) script() []*expr {
	if p.accept("{") {
		return p.enclosed("}")
	}
	a := p.peek()
	if a.kind != atomName || a.text == "" {
		return []*expr{p.primary()}
	}
	if p.next(); len(a.text) > 1 {
		p.atoms = append([]atom{{atomName, a.text[1:]}}, p.atoms...)
	}
	return []*expr{{op: opSymbol, name: a.text[:1]}}
}

func (p *formulaParser) enclosed(closer string) []*expr {
	outer := p.inBars
	p.inBars = closer == "|"
	list := p.list()
	p.inBars = outer
	p.expect(closer)
	return list
}

func (p *formulaParser) primary() *expr {
	switch a := p.next(); a.kind {
	case atomNumber:
		if value, err := strconv.ParseInt(a.text, 10, 64); err == nil {
			return number(value)
		}
		return &expr{op: opNumber, fraction: true, name: a.text}
	case atomLiteral:
		return &expr{op: opLiteral, name: a.text}
	case atomName:
		return p.named(a.text)
	default:
		return p.bracketed(a.text)
	}
}

func (p *formulaParser) named(name string) *expr {
	if among(name, "min max gcd") {
		if p.accept("(") {
			return call(name, p.enclosed(")")...)
		}
		if p.accept(`\{`) {
			return call(name, p.enclosed(`\}`)...)
		}
	}
	e := &expr{op: opSymbol, name: name}
	for p.accept("'") {
		e.name += "'"
	}
	if p.accept("_") {
		p.separateIndices()
		e.args = p.script()
	}
	// In f(i) and f(1) the parentheses hold an index; in n(n-1) they hold a factor.
	if len(p.atoms) > 2 && p.atoms[0].is("(") && p.atoms[2].is(")") && p.accept("(") {
		e.args = append(e.args, p.enclosed(")")...)
	}
	for p.accept("[") {
		e.args = append(e.args, p.enclosed("]")...)
	}
	return e
}

func (p *formulaParser) bracketed(opener string) *expr {
	switch opener {
	case dots:
		return &expr{op: opDots}
	case "(":
		list := p.enclosed(")")
		if len(list) == 1 {
			return list[0]
		}
		return &expr{op: opTuple, args: list}
	case "[":
		return &expr{op: opTuple, name: "range", args: p.enclosed("]")}
	case `\{`:
		return &expr{op: opSet, args: p.enclosed(`\}`)}
	case "|":
		return call("abs", p.enclosed("|")[0])
	case `\lfloor`:
		return p.enclosed(`\rfloor`)[0]
	case `\lceil`:
		if e := p.enclosed(`\rceil`)[0]; e.op == opDiv && e.args[1].op == opNumber {
			return binary(opDiv, e.args[0].plus(e.args[1].value-1), e.args[1])
		}
	case `\frac`:
		return binary(opDiv, p.script()[0], p.script()[0])
	case `\sum`, "∑":
		p.skipLimits()
		return call("sum", p.product())
	}
	p.failed = true
	return number(0)
}

// skipLimits passes over the i=1 and n of a sum, which is taken to cover every element.
func (p *formulaParser) skipLimits() {
	for p.accept("_") || p.accept("^") {
		if !p.peek().is("{") {
			p.script()
			continue
		}
		for depth := 0; len(p.atoms) > 0; {
			if a := p.next(); a.is("{") {
				depth++
			} else if a.is("}") {
				depth--
			}
			if depth == 0 {
				break
			}
		}
	}
}

// separateIndices puts the missing comma into the subscripts of a_{ij} and a_{i1}.
func (p *formulaParser) separateIndices() {
	if len(p.atoms) < 3 || !p.atoms[0].is("{") || p.atoms[1].kind != atomName {
		return
	}
	first, comma := p.atoms[1].text, atom{atomSign, ","}
	switch next := p.atoms[2]; {
	case len(first) == 2 && isIndexLetter(first[:1]) && !among(first, "in id it"), first == "in" && next.is("}"):
		p.atoms = slices.Concat([]atom{p.atoms[0], {atomName, first[:1]}, comma, {atomName, first[1:]}}, p.atoms[2:])
	case isIndexLetter(first) && (next.kind == atomName || next.kind == atomNumber):
		p.atoms = slices.Concat(p.atoms[:2], []atom{comma}, p.atoms[2:])
	}
}
