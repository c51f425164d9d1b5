package tex

import (
	"math"
	"slices"
	"strconv"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
)

// LongestFormula bounds the parser's recursion; real formulas are far shorter.
const LongestFormula = 250

// Parse reads a formula. One that it cannot read keeps only its atoms.
func Parse(atoms []Atom) *Formula {
	f := &Formula{Atoms: atoms}
	if len(atoms) > LongestFormula {
		return f
	}
	p := &formulaParser{atoms: atoms}
	whole := Chain{Groups: [][]*expr.Expr{p.list()}}
	for p.peek().IsRelation() {
		whole.Signs = append(whole.Signs, p.next().Text)
		whole.Groups = append(whole.Groups, p.list())
	}
	switch {
	case p.failed || len(p.atoms) > 0:
	case len(whole.Signs) == 0:
		f.List = whole.Groups[0]
	default:
		f.Chains = whole.asMembership().split()
	}
	return f
}

type formulaParser struct {
	atoms  []Atom
	inBars bool
	failed bool
}

func (p *formulaParser) peek() Atom {
	if len(p.atoms) == 0 || p.failed {
		return Atom{}
	}
	return p.atoms[0]
}

func (p *formulaParser) next() Atom {
	a := p.peek()
	if len(p.atoms) > 0 {
		p.atoms = p.atoms[1:]
	}
	return a
}

func (p *formulaParser) accept(sign string) bool {
	if !p.peek().Is(sign) {
		return false
	}
	p.next()
	return true
}

func (p *formulaParser) expect(sign string) {
	p.failed = !p.accept(sign)
}

// list reads expressions between commas. Authors often leave out those around dots.
func (p *formulaParser) list() []*expr.Expr {
	list := []*expr.Expr{p.sum()}
	for p.accept(",") || p.peek().Is(expr.Dots) || list[len(list)-1].Op == expr.OpDots && p.peek().Kind == Name {
		list = append(list, p.sum())
	}
	// The last name of "x1, x2, ..., xn" has lost its subscript.
	if first, last := list[0], list[len(list)-1]; len(list) > 2 && list[len(list)-2].Op == expr.OpDots &&
		len(first.Args) == 1 && last.Op == expr.OpSymbol && len(last.Args) == 0 &&
		last.Name[:len(last.Name)-1] == first.Name {
		index := &expr.Expr{Op: expr.OpSymbol, Name: last.Name[len(first.Name):]}
		list[len(list)-1] = &expr.Expr{Op: expr.OpSymbol, Name: first.Name, Args: []*expr.Expr{index}}
	}
	return list
}

func (p *formulaParser) sum() *expr.Expr {
	var e *expr.Expr
	if p.accept("-") {
		e = expr.Binary(expr.OpSub, expr.Number(0), p.product())
		if e.Args[1].Op == expr.OpNumber && !e.Args[1].Fraction {
			e = expr.Number(-e.Args[1].Value)
		}
	} else {
		p.accept("+")
		e = p.product()
	}
	for {
		switch {
		case p.accept("+"):
			e = expr.Binary(expr.OpAdd, e, p.product())
		case p.accept("-"):
			e = expr.Binary(expr.OpSub, e, p.product())
		default:
			return e
		}
	}
}

func (p *formulaParser) product() *expr.Expr {
	e := p.power()
	for e.Op != expr.OpDots {
		switch next := p.peek(); {
		case p.accept("/"):
			e = expr.Binary(expr.OpDiv, e, p.power())
		case p.accept("%"):
			e = expr.Binary(expr.OpMod, e, p.power())
		case next.Is("("):
			e = &expr.Expr{Op: expr.OpMul, Name: expr.Juxtaposed, Args: []*expr.Expr{e, p.power()}}
		case p.accept("*"), next.Kind == Name, next.Is(`\frac`), next.Is("|") && !p.inBars:
			e = multiply(e, p.power())
		default:
			return e
		}
	}
	return e
}

// multiply folds 2.5*10^5 into a whole number, which the spec language needs.
func multiply(a, b *expr.Expr) *expr.Expr {
	if scale, ok := b.Constant(); ok && a.Fraction {
		factor, _ := strconv.ParseFloat(a.Name, 64)
		if value := factor * float64(scale); value < expr.Largest && math.Abs(value-math.Round(value)) < 1e-6 {
			return expr.Number(int64(math.Round(value)))
		}
	}
	return expr.Binary(expr.OpMul, a, b)
}

func (p *formulaParser) power() *expr.Expr {
	e := p.primary()
	if p.accept("^") {
		return expr.Binary(expr.OpPow, e, p.script()[0])
	}
	return e
}

// script reads what follows _ or ^: a group, a number or a single letter.
func (p *formulaParser) script() []*expr.Expr {
	if p.accept("{") {
		return p.enclosed("}")
	}
	a := p.peek()
	if a.Kind != Name || a.Text == "" {
		return []*expr.Expr{p.primary()}
	}
	p.next()
	if lists.Among(a.Text, wholeNames) {
		return []*expr.Expr{{Op: expr.OpSymbol, Name: a.Text}}
	}
	if len(a.Text) > 1 {
		p.atoms = append([]Atom{{Name, a.Text[1:]}}, p.atoms...)
	}
	return []*expr.Expr{{Op: expr.OpSymbol, Name: a.Text[:1]}}
}

func (p *formulaParser) enclosed(closer string) []*expr.Expr {
	outer := p.inBars
	p.inBars = closer == "|"
	list := p.list()
	p.inBars = outer
	p.expect(closer)
	return list
}

func (p *formulaParser) primary() *expr.Expr {
	switch a := p.next(); a.Kind {
	case Number:
		if value, err := strconv.ParseInt(a.Text, 10, 64); err == nil {
			return expr.Number(value)
		}
		return &expr.Expr{Op: expr.OpNumber, Fraction: true, Name: a.Text}
	case Literal:
		return &expr.Expr{Op: expr.OpLiteral, Name: a.Text}
	case Name:
		return p.named(a.Text)
	default:
		return p.bracketed(a.Text)
	}
}

func (p *formulaParser) named(name string) *expr.Expr {
	if lists.Among(name, "min max gcd") {
		if p.accept("(") {
			return expr.Call(name, p.enclosed(")")...)
		}
		if p.accept(`\{`) {
			return expr.Call(name, p.enclosed(`\}`)...)
		}
		if len(p.atoms) > 3 && p.atoms[0].Is("_") && p.atoms[1].Is("{") && p.atoms[3].Is("=") {
			p.skipLimits()
			return expr.Call(name, p.product())
		}
	}
	e := &expr.Expr{Op: expr.OpSymbol, Name: name}
	for p.accept("'") {
		e.Name += "'"
	}
	for p.accept("_") {
		p.separateIndices()
		e.Args = append(e.Args, p.script()...)
	}
	if len(e.Args) == 1 && e.Args[0].Op == expr.OpSymbol && lists.Among(e.Args[0].Name, "min max") {
		e.Name, e.Args = e.Name+e.Args[0].Name, nil // x_{max} is no element of x
	}
	// In f(i) and f(1) the parentheses hold an index; in n(n-1) they hold a factor.
	if len(p.atoms) > 2 && p.atoms[0].Is("(") && p.atoms[2].Is(")") && p.accept("(") {
		e.Args = append(e.Args, p.enclosed(")")...)
	}
	for p.accept("[") {
		e.Args = append(e.Args, p.enclosed("]")...)
	}
	return e
}

func (p *formulaParser) bracketed(opener string) *expr.Expr {
	switch opener {
	case expr.Dots:
		return &expr.Expr{Op: expr.OpDots}
	case "(":
		list := p.enclosed(")")
		if len(list) == 1 {
			return list[0]
		}
		return &expr.Expr{Op: expr.OpTuple, Args: list}
	case "[":
		ends := p.enclosed("]")
		base, offset := ends[len(ends)-1].SplitOffset()
		ends[len(ends)-1] = base.Plus(offset)
		return &expr.Expr{Op: expr.OpTuple, Name: "range", Args: ends}
	case `\{`:
		return &expr.Expr{Op: expr.OpSet, Args: p.enclosed(`\}`)}
	case "|":
		return expr.Call("abs", p.enclosed("|")[0])
	case `\lfloor`:
		return p.enclosed(`\rfloor`)[0]
	case `\lceil`:
		if e := p.enclosed(`\rceil`)[0]; e.Op == expr.OpDiv && e.Args[1].Op == expr.OpNumber {
			return expr.Binary(expr.OpDiv, e.Args[0].Plus(e.Args[1].Value-1), e.Args[1])
		} else if e.Op == expr.OpDiv {
			return expr.Binary(expr.OpDiv, expr.Binary(expr.OpAdd, e.Args[0], e.Args[1]).Plus(-1), e.Args[1])
		}
	case `\frac`:
		return expr.Binary(expr.OpDiv, p.script()[0], p.script()[0])
	case `\binom`:
		if n, k := p.script()[0], p.script()[0]; k.Equals(2) {
			return expr.Binary(expr.OpDiv, expr.Binary(expr.OpMul, n, n.Plus(-1)), k)
		}
	case `\sum`, "∑":
		p.skipLimits()
		return expr.Call("sum", p.product())
	}
	p.failed = true
	return expr.Number(0)
}

// skipLimits passes over the i=1 and n of a sum, which is taken to cover every element.
func (p *formulaParser) skipLimits() {
	for p.accept("_") || p.accept("^") {
		if !p.peek().Is("{") {
			p.script()
			continue
		}
		for depth := 0; len(p.atoms) > 0; {
			if a := p.next(); a.Is("{") {
				depth++
			} else if a.Is("}") {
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
	if len(p.atoms) < 3 || !p.atoms[0].Is("{") || p.atoms[1].Kind != Name {
		return
	}
	first, comma := p.atoms[1].Text, Atom{Sign, ","}
	switch next := p.atoms[2]; {
	case len(first) == 2 && expr.IsIndexLetter(first[:1]) && !lists.Among(first, "in id it"),
		first == "in" && next.Is("}"):
		p.atoms = slices.Concat([]Atom{p.atoms[0], {Name, first[:1]}, comma, {Name, first[1:]}}, p.atoms[2:])
	case expr.IsIndexLetter(first) && (next.Kind == Name || next.Kind == Number):
		p.atoms = slices.Concat(p.atoms[:2], []Atom{comma}, p.atoms[2:])
	}
}

// JuxtaposedNames reads "l r x" as three names rather than as a product.
func JuxtaposedNames(atoms []Atom) ([]*expr.Expr, bool) {
	p := &formulaParser{atoms: atoms}
	var names []*expr.Expr
	for len(p.atoms) > 0 && !p.failed && len(atoms) <= LongestFormula {
		name := p.primary()
		if name.Op != expr.OpSymbol && name.Op != expr.OpDots {
			return nil, false
		}
		names = append(names, name)
	}
	return names, !p.failed
}
