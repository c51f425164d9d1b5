package spec

import (
	"math/big"
	"slices"
)

// binding is a link in the chain of names known at some line, the newest first.
type binding struct {
	variable *variable
	over     *region // set once the variable's block has ended
	next     *binding
}

// scope turns syntax into expressions at one place in the spec.
type scope struct {
	spec     *Spec
	names    *binding
	repeat   *loop // the innermost loop other than the cases
	hasIndex bool  // i is a list's index here, not the row
	sumLists bool  // a bare list means its sum
}

func (sc scope) find(name string) *binding {
	var ended *binding
	for b := sc.names; b != nil; b = b.next {
		switch {
		case b.variable.name != name:
		case b.over == nil:
			return b
		case ended == nil:
			ended = b
		}
	}
	return ended
}

// number resolves an expression whose value must fit in 64 bits.
func (sc scope) number(s *syntax) *expr {
	e := sc.resolve(s)
	if e.wide != nil {
		fail(s.start(), tooLarge)
	}
	return e
}

func (sc scope) resolve(s *syntax) *expr {
	switch {
	case s.form == formOperator:
		return sc.operator(s)
	case s.form == formCall:
		return sc.call(s)
	case s.form == formSubscript:
		e := sc.list(opElement, &syntax{head: s.head})
		e.left = sc.number(s.args[0])
		e.usesIndex = e.left.usesIndex
		return e
	case s.head.kind == tokenString:
		return constant(symbolCode(unescape(s.head)))
	case s.head.kind == tokenNumber:
		value := s.literal()
		if !value.IsInt() {
			fail(s.head.at, "%s is not a whole number; a real is written `x 0.5..1 decimals 6`", s.head.text)
		}
		return wideConstant(value.Num())
	default:
		return sc.name(s)
	}
}

func (sc scope) operator(s *syntax) *expr {
	if len(s.args) == 1 {
		return binary(opSub, constant(0), sc.resolve(s.args[0]))
	}
	op := opAdd + operator(slices.IndexFunc([]string{"+", "-", "*", "/", "%", "^"}, s.head.is))
	left, right := sc.resolve(s.args[0]), sc.resolve(s.args[1])
	if right.op == opConstant && isUndefined(op, big.NewInt(right.value).Sign()) {
		fail(s.head.at, "this divides by zero or has a negative exponent; correct it (a small real is written 1e-6)")
	}
	return binary(op, left, right)
}

func (sc scope) name(s *syntax) *expr {
	name := s.head.text
	b := sc.find(name)
	if b == nil || b.over != nil {
		switch {
		case name == "i" && sc.hasIndex:
			return &expr{op: opIndex, usesIndex: true}
		case (name == "i" || name == "row") && sc.repeat != nil:
			return &expr{op: opRow, loop: sc.repeat}
		}
	}
	b = sc.lookUp(s)
	switch {
	case b.over != nil:
		fail(s.head.at, "%s belongs to a block that has ended; indent this line into it, or use sum(%[1]s), min(%[1]s) or max(%[1]s)", name)
	case b.variable.kind == kindLetter:
		fail(s.head.at, `%s is a string; use len(%[1]s), count(%[1]s,"a") or %[1]s[1]`, name)
	case b.variable.isList() && sc.sumLists:
		return sc.list(opSum, s)
	case b.variable.isList():
		fail(s.head.at, "%s is an array; use %[1]s[i], sum(%[1]s), min(%[1]s) or max(%[1]s)", name)
	}
	return scalar(b.variable)
}

func (sc scope) lookUp(s *syntax) *binding {
	if !s.isName() {
		fail(s.start(), "expected the name of an array, a string or a repeat's variable; write it as in sum(a)")
	}
	b := sc.find(s.head.text)
	if b == nil {
		fail(s.head.at, "%s is not declared before this point; declare it first, or compare with a later variable in a `require` line below both", s.head.text)
	}
	if b.variable.kind == kindReal {
		fail(s.head.at, "%s is a real, and expressions are whole numbers; use constant bounds instead", s.head.text)
	}
	return b
}

// list resolves an operation on all the values behind a name.
func (sc scope) list(op operator, s *syntax) *expr {
	if s.isCall("len") && op != opLength {
		return sc.lengths(op, s)
	}
	b := sc.lookUp(s)
	v := b.variable
	if b.over == nil && !v.isList() {
		fail(s.head.at, "%s is a single value here; to span a repeat's rows, put this line after the repeat", v.name)
	}
	if v.isSymbolic() && (op == opSum || op == opLeast || op == opGreatest) {
		fail(s.head.at, `%s holds no numbers; use len(%[1]s) or count(%[1]s,"a")`, v.name)
	}
	sc.spec.aggregates++
	return &expr{op: op, variable: v, over: b.over, slot: sc.spec.aggregates - 1}
}

// lengths resolves sum(len(s)), min(len(s)) and max(len(s)) after a repeat.
func (sc scope) lengths(op operator, s *syntax) *expr {
	b := sc.lookUp(s.args[0])
	if b.variable.ownLength == nil || b.over == nil {
		if op != opSum {
			fail(s.head.at, "this needs a string declared with `length` in a repeat above; otherwise use its length's own variable")
		}
		return sc.list(opLength, s.args[0])
	}
	sc.spec.aggregates++
	return &expr{op: op, variable: b.variable.ownLength, over: b.over, slot: sc.spec.aggregates - 1}
}

func (sc scope) call(s *syntax) *expr {
	name := s.head.text
	switch many := len(s.args) > 1; {
	case name == "count" && len(s.args) == 2:
		return sc.count(s)
	case name == "count" || name == "gcd" && !many:
		fail(s.head.at, `%s takes two arguments; write it as in count(s,"1") or gcd(a,b)`, name)
	case many:
		return sc.extreme(s)
	case name == "abs":
		return binary(opGCD, sc.resolve(s.args[0]), constant(0)) // gcd(x, 0) is |x|
	case name == "len":
		return sc.length(s.args[0])
	}
	return sc.list(map[string]operator{"sum": opSum, "min": opLeast, "max": opGreatest}[name], s.args[0])
}

func (sc scope) extreme(s *syntax) *expr {
	op, ok := map[string]operator{"min": opMin, "max": opMax, "gcd": opGCD}[s.head.text]
	if !ok {
		fail(s.head.at, "%s takes one argument; remove the others", s.head.text)
	}
	result := sc.resolve(s.args[0])
	for _, arg := range s.args[1:] {
		result = binary(op, result, sc.resolve(arg))
	}
	return result
}

func (sc scope) length(s *syntax) *expr {
	e := sc.list(opLength, s)
	switch {
	case e.variable.ownLength == nil:
		return e
	case e.over == nil:
		return scalar(e.variable.ownLength)
	}
	e.op, e.variable = opSum, e.variable.ownLength
	return e
}

func (sc scope) count(s *syntax) *expr {
	e, what := sc.list(opCount, s.args[0]), s.args[1]
	v := e.variable
	if v.isSymbolic() != (what.head.kind == tokenString) {
		fail(what.start(), `letters and words are counted in quotes and numbers without; write count(s,"1") or count(a,1)`)
	}
	if !v.isSymbolic() {
		e.left = sc.number(what)
		e.usesIndex = e.left.usesIndex
		return e
	}
	wanted := []string{unescape(what.head)}
	if v.kind == kindLetter {
		wanted = alphabet(what.head)
	}
	for _, symbol := range v.symbols {
		e.counted = append(e.counted, slices.Contains(wanted, symbol))
	}
	if !slices.Contains(e.counted, true) {
		fail(what.head.at, "%s never holds %s; add it to the declaration of %[1]s", v.name, what.head)
	}
	return e
}

// knows reports whether every name in s is declared in a block that is still open.
func (sc scope) knows(s *syntax) bool {
	if s.isName() || s.form == formSubscript {
		if b := sc.find(s.head.text); b == nil || b.over != nil {
			return false
		}
	}
	return !slices.ContainsFunc(s.args, func(arg *syntax) bool { return !sc.knows(arg) })
}

// indexesFreely reports whether s has an i that stands for every index. Inside a repeat,
// i is the row unless it indexes something declared in that repeat.
func (sc scope) indexesFreely(s *syntax) bool {
	if s.form == formSubscript && usesName(s.args[0], "i") {
		if b := sc.find(s.head.text); b != nil && (sc.repeat == nil || b.variable.id >= sc.repeat.firstVar) {
			return true
		}
	}
	return slices.ContainsFunc(s.args, sc.indexesFreely)
}

func usesName(s *syntax, name string) bool {
	return s.isName() && s.head.text == name ||
		slices.ContainsFunc(s.args, func(arg *syntax) bool { return usesName(arg, name) })
}
