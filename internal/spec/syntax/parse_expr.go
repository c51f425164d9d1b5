package syntax

func node(head token, form Form, args ...*Expr) *Expr {
	return &Expr{At: head.at, Form: form, Text: head.text, Args: args}
}

func (s *tokenStream) expression() *Expr {
	left := s.product()
	for s.peek(0).is("+") || s.peek(0).is("-") {
		left = node(s.next(), FormOperator, left, s.product())
	}
	return left
}

func (s *tokenStream) product() *Expr {
	left := s.signed()
	for s.peek(0).is("*") || s.peek(0).is("/") || s.peek(0).is("%") {
		left = node(s.next(), FormOperator, left, s.signed())
	}
	return left
}

func (s *tokenStream) signed() *Expr {
	if s.peek(0).is("-") {
		return node(s.next(), FormOperator, s.signed())
	}
	base := s.primary()
	if s.peek(0).is("^") {
		return node(s.next(), FormOperator, base, s.signed())
	}
	return base
}

func (s *tokenStream) primary() *Expr {
	head := s.next()
	after := s.peek(0)
	touches := after.at.Column == head.at.Column+len(head.text)
	switch {
	case head.is("("):
		inner := s.expression()
		s.expect(")", "2*(n-1)")
		inner.Parens = true
		return inner
	case head.kind == tokenNumber:
		if after.kind == tokenName && touches {
			Fail(after.at, "a product needs its sign; write %s*%s", head.text, after.text)
		}
		return node(head, FormNumber)
	case head.kind == tokenString:
		return node(head, FormString)
	case head.kind != tokenName:
		Fail(head.at, "expected a number or a name but found %s; complete the expression", head)
	case s.accept("["):
		index := s.expression()
		s.expect("]", "a[1]")
		return node(head, FormElement, index)
	case IsFunction(head.text) && s.accept("("):
		call := node(head, FormCall, s.list()...)
		s.expect(")", "min(n,500)")
		return call
	case after.is("(") && touches:
		Fail(head.at, "%s is not a function; use min, max, abs, gcd, len, sum or count, or write * for a product", head)
	}
	return node(head, FormName)
}

// list parses expressions with commas between them.
func (s *tokenStream) list() []*Expr {
	list := []*Expr{s.expression()}
	for s.accept(",") {
		list = append(list, s.expression())
	}
	return list
}

func (s *tokenStream) span() Range {
	lo := s.expression()
	s.expect("..", "n 1..100")
	return Range{lo, s.expression()}
}
