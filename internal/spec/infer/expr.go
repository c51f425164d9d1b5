package infer

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// operator says what an expr is.
type operator uint8

const (
	opNumber  operator = iota
	opSymbol           // a name as the statement wrote it; args are its subscripts
	opField            // a symbol resolved to a field; args holds an index, if one is needed
	opIndex            // the spec's running index, i
	opLiteral          // typewriter text
	opDots
	opTuple
	opSet
	opTotal // sum, min or max over all the elements of a field
	opCall  // name(args); "abs" stands for both |x| and the length |s| until resolved
	opAdd
	opSub
	opMul
	opDiv
	opMod
	opPow
)

// expr is a node of an arithmetic expression. It is never changed once built.
type expr struct {
	op    operator
	value int64
	// fraction marks a number that is not an int64; name then holds its digits.
	fraction bool
	name     string
	args     []*expr
	field    *field
}

func number(value int64) *expr              { return &expr{op: opNumber, value: value} }
func binary(op operator, a, b *expr) *expr  { return &expr{op: op, args: []*expr{a, b}} }
func call(name string, args ...*expr) *expr { return &expr{op: opCall, name: name, args: args} }

// plus adds a constant, folding it into one that is already there.
func (e *expr) plus(n int64) *expr {
	if n == 0 {
		return e
	}
	if value, ok := e.constant(); ok && (e.op != opPow || value < 1e4) {
		return number(value + n)
	}
	base, offset := e.splitOffset()
	switch offset += n; {
	case offset > 0:
		return binary(opAdd, base, number(offset))
	case offset < 0:
		return binary(opSub, base, number(-offset))
	}
	return base
}

// splitOffset writes e as base + offset.
func (e *expr) splitOffset() (base *expr, offset int64) {
	if e.op == opAdd || e.op == opSub {
		if n, ok := e.args[1].constant(); ok {
			if e.op == opSub {
				n = -n
			}
			return e.args[0], n
		}
	}
	return e, 0
}

// constant gives the value of an expression that has no variables.
func (e *expr) constant() (int64, bool) {
	return e.eval(func(*expr) (int64, bool) { return 0, false })
}

func (e *expr) equals(n int64) bool {
	value, ok := e.constant()
	return ok && value == n
}

func (e *expr) isOne() bool { return e != nil && e.equals(1) }

// eval computes e, asking leaf for each variable. It fails rather than overflow.
func (e *expr) eval(leaf func(*expr) (int64, bool)) (int64, bool) {
	if e.op == opNumber {
		return e.value, !e.fraction
	}
	if e.op < opAdd && (e.op != opCall || !among(e.name, "min max")) {
		return leaf(e)
	}
	result, ok := e.args[0].eval(leaf)
	for _, arg := range e.args[1:] {
		next, known := arg.eval(leaf)
		if !ok || !known {
			return 0, false
		}
		result, ok = e.apply(result, next)
	}
	return result, ok
}

// largest is a little under the greatest int64, so that a float can be compared with it.
const largest = 9.2e18

func (e *expr) apply(a, b int64) (int64, bool) {
	if estimate := e.estimate(float64(a), float64(b)); !(math.Abs(estimate) < largest) {
		return 0, false
	}
	switch e.op {
	case opAdd:
		return a + b, true
	case opSub:
		return a - b, true
	case opMul:
		return a * b, true
	case opDiv:
		return a / b, true
	case opMod:
		return a % b, true
	case opPow:
		result := int64(1)
		for range min(b, 64) {
			result *= a
		}
		return result, b >= 0 && b <= 64
	}
	if e.name == "min" {
		return min(a, b), true
	}
	return max(a, b), true
}

func (e *expr) estimate(a, b float64) float64 {
	switch e.op {
	case opAdd:
		return a + b
	case opSub:
		return a - b
	case opMul:
		return a * b
	case opDiv:
		return math.Floor(a / b)
	case opMod:
		return math.Mod(a, b)
	case opPow:
		return math.Pow(a, b)
	}
	if e.name == "min" {
		return min(a, b)
	}
	return max(a, b)
}

// contains reports whether any node of e passes the test.
func (e *expr) contains(test func(*expr) bool) bool {
	return test(e) || slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.contains(test) })
}

func (e *expr) has(op operator) bool {
	return e.contains(func(part *expr) bool { return part.op == op })
}

// collect lists the outermost nodes of one kind, left to right.
func (e *expr) collect(op operator) []*expr {
	if e.op == op {
		return []*expr{e}
	}
	var found []*expr
	for _, arg := range e.args {
		found = append(found, arg.collect(op)...)
	}
	return found
}

// latestField is the field of e that comes last in the input, or nil.
func (e *expr) latestField() *field {
	latest := e.field
	for _, arg := range e.args {
		latest = later(latest, arg.latestField())
	}
	return latest
}

// subscript is a symbol's subscripts as text: "i,j" for a_{i,j}.
func (e *expr) subscript() string { return joinExprs(e.args) }

func joinExprs(list []*expr) string {
	texts := make([]string, len(list))
	for i, e := range list {
		texts[i] = e.String()
	}
	return strings.Join(texts, ",")
}

// String writes e in the spec language.
func (e *expr) String() string {
	if value, ok := e.constant(); ok && (e.op == opNumber || e.op == opMul || value < 0 && value%10 == 0) {
		return formatNumber(value)
	}
	switch e.op {
	case opNumber, opLiteral:
		return e.name
	case opSymbol, opField:
		name := e.name
		if e.field != nil {
			name = e.field.name
		}
		if len(e.args) > 0 {
			name += "[" + e.subscript() + "]"
		}
		return name
	case opIndex:
		return "i"
	case opDots:
		return dots
	case opTuple, opSet, opTotal, opCall:
		return e.name + "(" + joinExprs(e.args) + ")"
	}
	return e.binaryString()
}

func (e *expr) binaryString() string {
	left, right := e.args[0].String(), e.args[1].String()
	if e.args[0].precedence() < e.precedence() || e.op == opPow && e.args[0].precedence() == e.precedence() {
		left = "(" + left + ")"
	}
	if e.args[1].precedence() <= e.precedence() || strings.HasPrefix(right, "-") {
		right = "(" + right + ")"
	}
	if e.op == opSub && left == "0" {
		left = ""
	}
	return left + string("+-*/%^"[e.op-opAdd]) + right
}

func (e *expr) precedence() int {
	switch e.op {
	case opAdd, opSub:
		return 1
	case opMul, opDiv, opMod:
		return 2
	case opPow:
		return 3
	}
	return 4
}

// formatNumber writes round numbers the way a contestant would: 10^9, 2e5.
func formatNumber(value int64) string {
	text := strconv.FormatInt(value, 10)
	head := strings.TrimRight(text, "0")
	zeros := len(text) - len(head)
	switch {
	case zeros < 4 || value == 0:
		return text
	case head == "1" || head == "-1":
		return head + "0^" + strconv.Itoa(zeros)
	case len(strings.TrimPrefix(head, "-")) == 1:
		return head + "e" + strconv.Itoa(zeros)
	}
	return text
}

func (e *expr) float() float64 {
	if !e.fraction {
		return float64(e.value)
	}
	value, _ := strconv.ParseFloat(e.name, 64)
	return value
}
