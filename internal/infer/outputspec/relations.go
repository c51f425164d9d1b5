package outputspec

import (
	"slices"

	"cfabs/internal/spec/outputs"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// byRelations takes those in parentheses, those that are said to hold, and whole ranges anywhere. Others are often
// the "if" of a sentence.
func (c *conditions) byRelations(tokens []statement.Token, inAside bool) {
	isHedged := statement.HasWord(tokens, "if either or")
	for at, t := range tokens {
		if inAside && t.IsWord("if or otherwise except unless") {
			return
		}
		if t.Kind == statement.Aside && !statement.HasWord(t.Inner, "or except unless") {
			c.byRelations(t.Inner, true)
		}
		if t.IsNames() && inAside && statement.HasWord(tokens[at:], "distinct") && !statement.HasWord(tokens, "not") {
			if s := c.named(t.Math.List[0]); s != nil && s.array != nil {
				c.modify(s, "distinct")
			}
		}
		if t.Kind != statement.Math || !inAside && isHedged {
			continue
		}
		holds := inAside || isDemanded(tokens[:at], tokens[at:])
		for _, chain := range t.Math.Chains {
			if holds || len(chain.Groups) > 2 {
				c.byBounds(chain)
			}
			if holds {
				c.byLinks(chain)
			}
		}
	}
}

// isDemanded holds for a relation that the answer must keep to, and not one that some answer is promised to.
func isDemanded(before, from []statement.Token) bool {
	const (
		holdsBefore = `( such/so that | satisfy/satisfying/meet next? condition/constraint? | hold that? )
			( @relation and? )* $`
		holdsAfter = `@relation ( and @relation )* hold`
	)
	m := statement.Matcher{}
	return !m.Occurs("not/no/exist/prove/proven/proved/show/shown/always/guarantee | number of", before) &&
		(m.Occurs(holdsBefore, before) || m.Begins(holdsAfter, from))
}

func (c *conditions) byBounds(chain tex.Chain) {
	if !slices.ContainsFunc(chain.Signs, func(sign string) bool { return sign != ">=" && sign != ">" }) {
		chain = reversed(chain)
	}
	if slices.ContainsFunc(chain.Signs, func(sign string) bool { return sign != "<=" && sign != "<" }) {
		return
	}
	for at, group := range chain.Groups {
		for _, e := range group {
			// At an end of a long chain, a name is the bound of something else, unless that is printed before it.
			if s := c.named(e); s != nil && (len(chain.Groups) == 2 ||
				0 < at && (at < len(chain.Signs) || c.comesBefore(chain.Groups[at-1][0], s))) {
				c.nearest(s, chain, at, -1, &s.lo)
				c.nearest(s, chain, at, 1, &s.hi)
			}
		}
	}
}

func (c *conditions) comesBefore(e *expr.Expr, s *slot) bool {
	other := c.named(e)
	return other != nil && c.indexOf(other) < c.indexOf(s)
}

// reversed turns a falling chain into a rising one.
func reversed(chain tex.Chain) (rising tex.Chain) {
	for _, sign := range slices.Backward(chain.Signs) {
		rising.Signs = append(rising.Signs, "<"+sign[1:])
	}
	rising.Groups = slices.Clone(chain.Groups)
	slices.Reverse(rising.Groups)
	return rising
}

// nearest bounds a slot by the first term on one side that is known when the slot is read.
func (c *conditions) nearest(s *slot, chain tex.Chain, at, direction int, end *string) {
	gap := int64(0)
	for i := at + direction; 0 <= i && i < len(chain.Groups); i += direction {
		if chain.Signs[min(i, i-direction)] == "<" {
			gap = 1
		}
		// Below n/2 is not at most n/2-1 once the half is rounded down.
		if term := chain.Groups[i][0]; term.Has(expr.OpDiv) {
			if direction > 0 && c.bound(s, term.Plus(1), end) {
				return
			}
		} else if c.bound(s, term.Plus(-gap*int64(direction)), end) {
			return
		}
	}
}

// byLinks makes a `require` of each link of a chain, unless a range says as much.
func (c *conditions) byLinks(chain tex.Chain) {
	for at, sign := range chain.Signs {
		if sign == "=" {
			sign = "=="
		}
		for _, left := range chain.Groups[at] {
			for _, right := range chain.Groups[at+1] {
				if slices.Contains([]string{"==", "!=", "<", "<=", ">", ">="}, sign) {
					c.require(left, sign, right)
				}
			}
		}
	}
}

func (c *conditions) require(left *expr.Expr, sign string, right *expr.Expr) {
	r := relation{conditions: c}
	a, b := r.term(left), r.term(right)
	if a == nil || b == nil || !r.isSound() || a.String() == b.String() {
		return
	}
	last := slices.MaxFunc(r.slots, func(x, y *slot) int { return c.indexOf(x) - c.indexOf(y) })
	own, other := a, b
	if c.named(right) == last {
		own, other = b, a
	}
	isBare := own.Op == expr.OpSymbol && own.Name == last.name
	switch {
	case isBare && sign == "!=" && other.Equals(0):
		c.modify(last, "nonzero")
	case isBare && sign != "!=" && sign != "==" && !r.usesList && len(other.Collect(expr.OpIndex)) == 0: // a range
	default:
		c.need(last, a.String()+" "+sign+" "+b.String())
	}
}

// relation gathers what the two sides of a link name.
type relation struct {
	*conditions
	slots []*slot
	// indices are the letters by which elements are named.
	indices  []string
	usesList bool
}

// isSound holds where the link is about one row, or one index of some lists.
func (r *relation) isSound() bool {
	var rows []int
	hasElement := false
	for _, s := range r.slots {
		if hasElement = hasElement || s.array != nil; r.body[s.block].rows != nil {
			rows = append(rows, s.block)
		}
	}
	if len(r.slots) == 0 || len(slices.Compact(r.indices)) > 1 || r.usesList && (!hasElement || rows != nil) {
		return false
	}
	last := slices.MaxFunc(r.slots, func(x, y *slot) int { return x.block - y.block }).block
	return !slices.ContainsFunc(rows, func(block int) bool { return block != last })
}

// term writes one side in the spec's names; nil if it cannot. A division may be rounded either way.
func (r *relation) term(e *expr.Expr) *expr.Expr {
	if s := r.summed(e); s != nil {
		r.slots = append(r.slots, s)
		return expr.Call("sum", symbol(s.name))
	}
	switch {
	case e.Op == expr.OpSymbol:
		return r.symbol(e)
	case e.Op == expr.OpNumber || e.Op == expr.OpCall && r.said.resolve(e, noOwn) != nil:
		return r.said.resolve(e, noOwn)
	case e.Op == expr.OpDiv, e.Op < expr.OpAdd && (e.Op != expr.OpCall || e.Name != "abs" && e.Name != "gcd"):
		return nil
	}
	written := *e
	written.Args = make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		if written.Args[i] = r.term(arg); written.Args[i] == nil {
			return nil
		}
	}
	return &written
}

func (r *relation) symbol(e *expr.Expr) *expr.Expr {
	s, list := r.named(e), r.said.lists[e.Name]
	isElement := len(e.Args) == 1 && expr.IsIndexLetter(e.Subscript())
	if isElement {
		r.indices = append(r.indices, e.Subscript())
	}
	element := func(name string) *expr.Expr {
		return &expr.Expr{Op: expr.OpSymbol, Name: name, Args: []*expr.Expr{{Op: expr.OpIndex}}}
	}
	switch {
	case s != nil && s.array == nil:
		r.slots = append(r.slots, s)
		return symbol(s.name)
	case s != nil && isElement:
		r.slots = append(r.slots, s)
		return element(s.name)
	case list != nil && isElement && !list.IsSymbolic():
		r.usesList = true
		return element(e.Name)
	}
	return r.said.resolve(e, noOwn)
}

// summed is the array of "a_1 + ... + a_k", where k is its length; nil for anything else.
func (r *relation) summed(e *expr.Expr) *slot {
	var terms []*expr.Expr
	for ; e.Op == expr.OpAdd; e = e.Args[0] {
		terms = slices.Insert(terms, 0, e.Args[1])
	}
	terms = slices.Insert(terms, 0, e)
	length := lengthOfList(terms)
	if !slices.ContainsFunc(terms, isDots) || length == nil {
		return nil
	}
	for i, s := range r.conditions.slots {
		if s.array != nil && s.kind == outputs.Int && s.stated == e.Name &&
			(s.array.own == length.String() || s.array.value.String() == length.String()) {
			return &r.conditions.slots[i]
		}
	}
	return nil
}
