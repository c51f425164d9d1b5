package spec

import (
	"math/big"
	"slices"
	"strings"
)

// syntax is an expression whose names are not yet looked up. A sum line needs that form,
// since its names are looked up at each line that may declare them.
type syntax struct {
	head token // a number, a string, a name, an operator, or a function's name
	form form
	args []*syntax
}

type form uint8

const (
	formAtom form = iota
	formOperator
	formCall
	formSubscript
)

func (s *tokenStream) expression() *syntax {
	left := s.product()
	for s.peek(0).is("+") || s.peek(0).is("-") {
		left = &syntax{s.next(), formOperator, []*syntax{left, s.product()}}
	}
	return left
}

func (s *tokenStream) product() *syntax {
	left := s.signed()
	for s.peek(0).is("*") || s.peek(0).is("/") || s.peek(0).is("%") {
		left = &syntax{s.next(), formOperator, []*syntax{left, s.signed()}}
	}
	return left
}

func (s *tokenStream) signed() *syntax {
	if s.peek(0).is("-") {
		return &syntax{s.next(), formOperator, []*syntax{s.signed()}}
	}
	base := s.primary()
	if s.peek(0).is("^") {
		return &syntax{s.next(), formOperator, []*syntax{base, s.signed()}}
	}
	return base
}

func (s *tokenStream) primary() *syntax {
	head := s.next()
	switch {
	case head.is("("):
		inner := s.expression()
		s.expect(")", "2*(n-1)")
		return inner
	case head.kind == tokenNumber:
		if after := s.peek(0); after.kind == tokenName && after.at.column == head.at.column+len(head.text) {
			fail(after.at, "a product needs its sign; write %s*%s", head.text, after.text)
		}
	case head.kind == tokenString:
	case head.kind != tokenName:
		fail(head.at, "expected a number or a name but found %s; complete the expression", head)
	case s.accept("["):
		index := s.expression()
		s.expect("]", "a[1]")
		return &syntax{head, formSubscript, []*syntax{index}}
	case isFunction(head.text) && s.accept("("):
		call := &syntax{head, formCall, []*syntax{s.expression()}}
		for s.accept(",") {
			call.args = append(call.args, s.expression())
		}
		s.expect(")", "min(n,500)")
		return call
	case s.peek(0).is("(") && s.peek(0).at.column == head.at.column+len(head.text):
		fail(head.at, "%s is not a function; use min, max, abs, gcd, len, sum or count, or write * for a product", head)
	}
	return &syntax{head: head}
}

func isFunction(name string) bool {
	return slices.Contains([]string{"min", "max", "abs", "gcd", "len", "sum", "count"}, name)
}

func (s *syntax) isName() bool { return s.form == formAtom && s.head.kind == tokenName }

func (s *syntax) isCall(name string) bool { return s.form == formCall && s.head.is(name) }

// start is where the expression's text begins.
func (s *syntax) start() position {
	if s.form == formOperator && len(s.args) == 2 {
		return s.args[0].start()
	}
	return s.head.at
}

// terms splits a sum at its plus signs.
func (s *syntax) terms() []*syntax {
	if s.form == formOperator && s.head.is("+") {
		return append(s.args[0].terms(), s.args[1].terms()...)
	}
	return []*syntax{s}
}

// literal is the value of a possibly negated number, and nil for anything else.
func (s *syntax) literal() *big.Rat {
	if s.form == formOperator && len(s.args) == 1 {
		if value := s.args[0].literal(); value != nil {
			return value.Neg(value)
		}
	}
	if s.head.kind != tokenNumber {
		return nil
	}
	_, exponent, _ := strings.Cut(strings.ToLower(s.head.text), "e")
	if len(exponent) <= 3 && len(s.head.text) <= 100 {
		if value, ok := new(big.Rat).SetString(s.head.text); ok {
			return value
		}
	}
	fail(s.head.at, tooLarge)
	return nil
}

const tooLarge = "this number does not fit in 64 bits; for a long number write `x digits 1..100`"

func relationOf(t token) (relation, bool) {
	at := slices.IndexFunc([]string{"<=", "<", ">=", ">", "==", "!="}, t.is)
	return relation(max(at, 0)), at >= 0
}
