package rules

import (
	"slices"
	"strconv"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// membership reads x in {1, 2, 5}, x in {1, ..., n} and x in [1, n].
func (r *reading) membership(a, set *expr.Expr) bool {
	isRange := set.Op == expr.OpTuple && set.Name == "range" && len(set.Args) == 2
	isRun := set.Op == expr.OpSet && set.Has(expr.OpDots) && len(set.Args) > 2
	switch {
	case set.Name == tex.NumberSet+"Z":
		return true
	case isRange, isRun && countsUp(set.Args):
		return r.relate(set.Args[0], "<=", a) && r.relate(a, "<=", set.Args[len(set.Args)-1])
	}
	target, ok := r.scope.Resolve(a)
	ok = ok && set.Op == expr.OpSet && target.Op == expr.OpVar && r.oneOf(layout.FieldOf(target), set.Args)
	r.isSettled = r.isSettled || ok && (len(target.Args) == 0 || target.Args[0].Op == expr.OpIndex)
	return ok
}

func countsUp(run []*expr.Expr) bool {
	return run[0].Op == expr.OpNumber && (run[1].Op == expr.OpDots || run[1].Equals(run[0].Value+1))
}

// oneOf records that a field takes one of some constants.
func (r *reading) oneOf(f *layout.Field, options []*expr.Expr) bool {
	var words []string
	var values []int64
	for _, option := range options {
		value, isNumber := asNumber(option).Constant()
		switch {
		case isNumber:
			words, values = append(words, strconv.FormatInt(value, 10)), append(values, value)
		case f.IsText() && (option.Op == expr.OpLiteral || option.Op == expr.OpSymbol):
			words = append(words, option.Name)
		default:
			return false
		}
	}
	slices.Sort(values)
	values = slices.Compact(values)
	switch {
	case f.IsText():
		r.out.Letters = append(r.out.Letters, fact.Letters{Field: f, Literals: words})
	case values[len(values)-1]-values[0] == int64(len(values)-1):
		r.add(fact.AtMost(expr.Number(values[0]), layout.Element(f)),
			fact.AtMost(layout.Element(f), expr.Number(values[len(values)-1])))
	default:
		r.add(fact.Fact{Kind: fact.Choices, Field: f, Choices: words})
	}
	return true
}

func (r *reading) letterRelation(a *expr.Expr, sign string, b *expr.Expr) bool {
	isLetter := func(e *expr.Expr) bool { return e.Op == expr.OpVar && layout.FieldOf(e).IsText() && len(e.Args) > 0 }
	isFixed := isLetter(a) && !a.Args[0].Has(expr.OpIndex)
	switch {
	case sign == "=" && a.Op == expr.OpVar && layout.Latest(b) == nil && !isFixed:
		return r.oneOf(layout.FieldOf(a), []*expr.Expr{b})
	case sign == "!=" && a.Op == expr.OpVar && b.Op == expr.OpVar && len(a.Args)+len(b.Args) == 0:
		return r.relateLists(layout.FieldOf(a), layout.FieldOf(b), fact.Unlike)
	case !isLetter(a) || !lists.Among(sign, "= !="):
		return false
	case b.Op == expr.OpNumber:
		b = &expr.Expr{Op: expr.OpLiteral, Name: b.String()}
	case b.Op != expr.OpLiteral && !isLetter(b):
		return false
	}
	r.add(fact.Require(a, sign[:1]+"=", b))
	return true
}

// alternatives reads "x = 0 or x = 1", "x = -1 or 1 <= x <= n" and "a != 0 or b != 0".
func (r *reading) alternatives(m statement.Match) bool {
	var target *expr.Expr
	var options []*expr.Expr
	var others []tex.Chain
	for _, t := range m.Get("option") {
		switch {
		case t.Kind == statement.Literal:
			options = append(options, &expr.Expr{Op: expr.OpLiteral, Name: t.Text})
		case t.Expr() != nil:
			options = append(options, t.Expr())
		case !t.IsRelation():
		case len(t.Math.Chains) != 1:
			return r.fail()
		case len(listedBy(t.Math.Chains[0])) > 0:
			c := t.Math.Chains[0]
			if target != nil && target.String() != c.Groups[0][0].String() {
				return r.fail()
			}
			target, options = c.Groups[0][0], append(options, listedBy(c)...)
		default:
			others = append(others, t.Math.Chains[0])
		}
	}
	if target == nil {
		return len(options) == 0 && r.someDiffer(others) || r.fail()
	}
	fields := r.scope.Lookup(target)
	switch {
	case len(fields) == 1 && len(others) == 0:
		return r.oneOf(fields[0], options) || r.fail()
	case len(fields) == 1 && len(others) == 1 && len(options) == 1:
		return r.rangeOrValue(fields[0], others[0], options[0]) || r.fail()
	}
	return r.fail()
}

// listedBy gives the values of x = 1 and of x in {1, 2}.
func listedBy(c tex.Chain) []*expr.Expr {
	switch set := c.Groups[1][0]; {
	case slices.Equal(c.Signs, []string{"="}):
		return c.Groups[1]
	case c.IsSingle("in") && set.Op == expr.OpSet && !set.Has(expr.OpDots):
		return set.Args
	}
	return nil
}

func (r *reading) someDiffer(chains []tex.Chain) bool {
	left, right := &expr.Expr{Op: expr.OpTuple}, &expr.Expr{Op: expr.OpTuple}
	for _, c := range chains {
		if !slices.Equal(c.Signs, []string{"!="}) {
			return false
		}
		left.Args, right.Args = append(left.Args, c.Groups[0][0]), append(right.Args, c.Groups[1][0])
	}
	return len(chains) > 0 && r.tuplesDiffer(left, right)
}

// rangeOrValue widens a range to a special value just below it, such as -1 or 0.
func (r *reading) rangeOrValue(f *layout.Field, span tex.Chain, special *expr.Expr) bool {
	value, isConstant := special.Constant()
	if !isConstant || len(span.Groups) != 3 || span.Signs[0] != "<=" {
		return false
	}
	skipsZero := value == -1 && span.Groups[0][0].Equals(1)
	if skipsZero {
		r.add(fact.Trait(f, fact.Nonzero))
	}
	widened := tex.Chain{Groups: [][]*expr.Expr{{special}, span.Groups[1], span.Groups[2]}, Signs: span.Signs}
	return (skipsZero || span.Groups[0][0].Equals(value+1)) && r.chain(widened)
}
