package infer

import (
	"slices"
	"strconv"
)

// membership reads x in {1, 2, 5}, x in {1, ..., n} and x in [1, n].
func (r *reading) membership(a, set *expr) bool {
	isRange := set.op == opTuple && set.name == "range" && len(set.args) == 2
	if isRange || set.op == opSet && set.has(opDots) && set.args[0].op == opNumber && len(set.args) > 2 &&
		(set.args[1].op == opDots || set.args[1].equals(set.args[0].value+1)) {
		return r.relate(set.args[0], "<=", a) && r.relate(a, "<=", set.args[len(set.args)-1])
	}
	target, ok := r.scope.resolve(a)
	ok = ok && set.op == opSet && target.op == opField && r.oneOf(target.field, set.args)
	r.isSettled = r.isSettled || ok && (len(target.args) == 0 || target.args[0].op == opIndex)
	return ok
}

// oneOf records that a field takes one of some constants.
func (r *reading) oneOf(f *field, options []*expr) bool {
	var words []string
	var values []int64
	for _, option := range options {
		value, isNumber := asNumber(option).constant()
		switch {
		case isNumber:
			words, values = append(words, strconv.FormatInt(value, 10)), append(values, value)
		case f.isText() && (option.op == opLiteral || option.op == opSymbol):
			words = append(words, option.name)
		default:
			return false
		}
	}
	slices.Sort(values)
	switch values = slices.Compact(values); {
	case f.isText():
		r.mentionsOf(f).literals = append(r.mentionsOf(f).literals, words...)
	case values[len(values)-1]-values[0] == int64(len(values)-1):
		r.add(atMost(number(values[0]), element(f)), atMost(element(f), number(values[len(values)-1])))
	default:
		r.add(fact{kind: factChoices, field: f, choices: words})
	}
	return true
}

func (r *reading) letterRelation(a *expr, sign string, b *expr) bool {
	isLetter := func(e *expr) bool { return e.op == opField && e.field.isText() && len(e.args) > 0 }
	isFixed := isLetter(a) && !a.args[0].has(opIndex)
	switch {
	case sign == "=" && a.op == opField && b.latestField() == nil && !isFixed:
		return r.oneOf(a.field, []*expr{b})
	case !isLetter(a) || !among(sign, "= !="):
		return false
	case b.op == opNumber:
		b = &expr{op: opLiteral, name: b.String()}
	case b.op != opLiteral && !isLetter(b):
		return false
	}
	r.add(require(a, sign[:1]+"=", b))
	return true
}

// alternatives reads "x = 0 or x = 1", "x = -1 or 1 <= x <= n" and "a != 0 or b != 0".
func (r *reading) alternatives(m match) bool {
	var target *expr
	var options []*expr
	var others []chain
	for _, t := range m.get("option") {
		switch {
		case t.kind == tokenLiteral:
			options = append(options, &expr{op: opLiteral, name: t.text})
		case t.expr() != nil:
			options = append(options, t.expr())
		case !t.isRelation():
		case len(t.math.chains) != 1:
			return r.fail()
		case slices.Equal(t.math.chains[0].signs, []string{"="}):
			c := t.math.chains[0]
			if target != nil && target.String() != c.groups[0][0].String() {
				return r.fail()
			}
			target, options = c.groups[0][0], append(options, c.groups[1]...)
		default:
			others = append(others, t.math.chains[0])
		}
	}
	if target == nil {
		return len(options) == 0 && r.someDiffer(others) || r.fail()
	}
	fields := r.scope.lookup(target)
	switch {
	case len(fields) == 1 && len(others) == 0:
		return r.oneOf(fields[0], options) || r.fail()
	case len(fields) == 1 && len(others) == 1 && len(options) == 1:
		return r.rangeOrValue(fields[0], others[0], options[0]) || r.fail()
	}
	return r.fail()
}

func (r *reading) someDiffer(chains []chain) bool {
	left, right := &expr{op: opTuple}, &expr{op: opTuple}
	for _, c := range chains {
		if !slices.Equal(c.signs, []string{"!="}) {
			return false
		}
		left.args, right.args = append(left.args, c.groups[0][0]), append(right.args, c.groups[1][0])
	}
	return len(chains) > 0 && r.tuplesDiffer(left, right)
}

// rangeOrValue widens a range to a special value just below it, such as -1 or 0.
func (r *reading) rangeOrValue(f *field, span chain, special *expr) bool {
	value, isConstant := special.constant()
	if !isConstant || len(span.groups) != 3 || span.signs[0] != "<=" {
		return false
	}
	skipsZero := value == -1 && span.groups[0][0].equals(1)
	if skipsZero {
		r.add(trait(f, traitNonzero))
	}
	widened := chain{[][]*expr{{special}, span.groups[1], span.groups[2]}, span.signs}
	return (skipsZero || span.groups[0][0].equals(value+1)) && r.chain(widened)
}
