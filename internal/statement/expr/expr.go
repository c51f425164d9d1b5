// Package expr holds the arithmetic expressions of a statement.
package expr

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
)

// SumOf is a+b, with a constant b folded in.
func SumOf(a, b *Expr) *Expr {
	if n, ok := b.Constant(); ok {
		return a.Plus(n)
	}
	return Binary(OpAdd, a, b)
}

// Difference is a-b, with a constant b folded in.
func Difference(a, b *Expr) *Expr {
	if n, ok := b.Constant(); ok {
		return a.Plus(-n)
	}
	return Binary(OpSub, a, b)
}

// Operator says what an expr is.
type Operator uint8

// The operators. Those from OpAdd on have two arguments.
const (
	OpNumber  Operator = iota
	OpSymbol           // a name as the statement wrote it; Args are its subscripts
	OpVar              // a symbol resolved to a Variable; Args holds an index, if one is needed
	OpIndex            // the spec's running index, i
	OpLiteral          // typewriter text
	OpDots
	OpTuple
	OpSet
	OpTotal // sum, min or max over all the elements of a Variable
	OpCall  // name(args); "abs" stands for both |x| and the length |s| until resolved
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpMod
	OpPow
)

// Sign is the sign of an operator that has two arguments.
func (op Operator) Sign() string { return string("+-*/%^"[op-OpAdd]) }

// Variable is a value of the input or the output. String gives its name in a spec.
type Variable interface{ String() string }

// Expr is a node of an arithmetic expression. It is never changed once built.
type Expr struct {
	Op    Operator
	Value int64
	// Fraction marks a number that is not an int64; Name then holds its digits.
	Fraction bool
	Name     string
	Args     []*Expr
	// Var is what a reader found the symbol of an OpVar to name.
	Var Variable
}

// Number is a whole number.
func Number(value int64) *Expr { return &Expr{Op: OpNumber, Value: value} }

// Binary is a op b.
func Binary(op Operator, a, b *Expr) *Expr { return &Expr{Op: op, Args: []*Expr{a, b}} }

// Call is name(args).
func Call(name string, args ...*Expr) *Expr { return &Expr{Op: OpCall, Name: name, Args: args} }

// Plus adds a constant, folding it into one that is already there.
func (e *Expr) Plus(n int64) *Expr {
	if n == 0 {
		return e
	}
	if value, ok := e.Constant(); ok && (e.Op != OpPow || value < 1e4) {
		return Number(value + n)
	}
	base, offset := e.SplitOffset()
	offset += n
	switch {
	case offset > 0:
		return Binary(OpAdd, base, Number(offset))
	case offset < 0:
		return Binary(OpSub, base, Number(-offset))
	}
	return base
}

// SplitOffset writes e as base + offset.
func (e *Expr) SplitOffset() (base *Expr, offset int64) {
	if e.Op == OpAdd || e.Op == OpSub {
		if n, ok := e.Args[1].Constant(); ok {
			if e.Op == OpSub {
				n = -n
			}
			return e.Args[0], n
		}
	}
	return e, 0
}

// Constant gives the value of an expression that has no variables.
func (e *Expr) Constant() (int64, bool) {
	return e.Eval(func(*Expr) (int64, bool) { return 0, false })
}

// Equals reports whether e is the constant n.
func (e *Expr) Equals(n int64) bool {
	value, ok := e.Constant()
	return ok && value == n
}

// IsOne reports whether e, which may be nil, is the constant 1.
func (e *Expr) IsOne() bool { return e != nil && e.Equals(1) }

// Eval computes e, asking leaf for each variable. It fails rather than overflow.
func (e *Expr) Eval(leaf func(*Expr) (int64, bool)) (int64, bool) {
	if e.Op == OpNumber {
		return e.Value, !e.Fraction
	}
	if e.Op < OpAdd && (e.Op != OpCall || !lists.Among(e.Name, "min max")) {
		return leaf(e)
	}
	result, ok := e.Args[0].Eval(leaf)
	for _, arg := range e.Args[1:] {
		next, known := arg.Eval(leaf)
		if !ok || !known {
			return 0, false
		}
		result, ok = e.apply(result, next)
	}
	return result, ok
}

// Largest is a little under the greatest int64, so that a float can be compared with it.
const Largest = 9.2e18

func (e *Expr) apply(a, b int64) (int64, bool) {
	if estimate := e.Estimate(float64(a), float64(b)); !(math.Abs(estimate) < Largest) {
		return 0, false
	}
	switch e.Op {
	case OpAdd:
		return a + b, true
	case OpSub:
		return a - b, true
	case OpMul:
		return a * b, true
	case OpDiv:
		return a / b, true
	case OpMod:
		return a % b, true
	case OpPow:
		result := int64(1)
		for range min(b, 64) {
			result *= a
		}
		return result, b >= 0 && b <= 64
	}
	if e.Name == "min" {
		return min(a, b), true
	}
	return max(a, b), true
}

// Estimate applies e's operator, min or max to two numbers, approximately.
func (e *Expr) Estimate(a, b float64) float64 {
	switch e.Op {
	case OpAdd:
		return a + b
	case OpSub:
		return a - b
	case OpMul:
		return a * b
	case OpDiv:
		return math.Floor(a / b)
	case OpMod:
		return math.Mod(a, b)
	case OpPow:
		return math.Pow(a, b)
	}
	if e.Name == "min" {
		return min(a, b)
	}
	return max(a, b)
}

// Contains reports whether any node of e passes the test.
func (e *Expr) Contains(test func(*Expr) bool) bool {
	return test(e) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Contains(test) })
}

// Has reports whether any node of e has the operator.
func (e *Expr) Has(op Operator) bool {
	return e.Contains(func(part *Expr) bool { return part.Op == op })
}

// Collect lists the outermost nodes of one kind, left to right.
func (e *Expr) Collect(op Operator) []*Expr {
	if e.Op == op {
		return []*Expr{e}
	}
	var found []*Expr
	for _, arg := range e.Args {
		found = append(found, arg.Collect(op)...)
	}
	return found
}

// Subscript is a symbol's subscripts as text: "i,j" for a_{i,j}.
func (e *Expr) Subscript() string { return Join(e.Args) }

// Join writes expressions with commas between them.
func Join(list []*Expr) string {
	texts := make([]string, len(list))
	for i, e := range list {
		texts[i] = e.String()
	}
	return strings.Join(texts, ",")
}

// String writes e in the spec language.
func (e *Expr) String() string {
	if value, ok := e.Constant(); ok && (e.Op == OpNumber || e.Op == OpMul || value < 0 && value%10 == 0) {
		return FormatNumber(value)
	}
	switch e.Op {
	case OpNumber, OpLiteral:
		return e.Name
	case OpSymbol, OpVar:
		name := e.Name
		if e.Var != nil {
			name = e.Var.String()
		}
		if len(e.Args) > 0 {
			name += "[" + e.Subscript() + "]"
		}
		return name
	case OpIndex:
		return "i"
	case OpDots:
		return Dots
	case OpTuple, OpSet, OpTotal, OpCall:
		return e.Name + "(" + Join(e.Args) + ")"
	}
	return e.binaryString()
}

func (e *Expr) binaryString() string {
	left, right := e.Args[0].String(), e.Args[1].String()
	if e.Args[0].precedence() < e.precedence() || e.Op == OpPow && e.Args[0].precedence() == e.precedence() {
		left = "(" + left + ")"
	}
	if e.Args[1].precedence() <= e.precedence() || strings.HasPrefix(right, "-") {
		right = "(" + right + ")"
	}
	if e.Op == OpSub && left == "0" {
		left = ""
	}
	return left + e.Op.Sign() + right
}

func (e *Expr) precedence() int {
	switch e.Op {
	case OpAdd, OpSub:
		return 1
	case OpMul, OpDiv, OpMod:
		return 2
	case OpPow:
		return 3
	}
	return 4
}

// FormatNumber writes round numbers the way a contestant would: 10^9, 2e5.
func FormatNumber(value int64) string {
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

// Float is the value of an OpNumber.
func (e *Expr) Float() float64 {
	if !e.Fraction {
		return float64(e.Value)
	}
	value, _ := strconv.ParseFloat(e.Name, 64)
	return value
}

// Juxtaposed names a product written as a(b+1), which is an index instead if a is an array.
const Juxtaposed = "juxtaposed"

// IsIndexLetter reports whether a name is commonly a running index.
func IsIndexLetter(name string) bool { return lists.Among(name, "i j") }

// PlusAll is the sum of e and more.
func (e *Expr) PlusAll(more []*Expr) *Expr {
	for _, next := range more {
		e = Binary(OpAdd, e, next)
	}
	return e
}

// Dots is the one spelling of an ellipsis.
const Dots = "..."

// IsHuge reports whether e is a constant beyond 64 bits, such as 10^100.
func (e *Expr) IsHuge() bool {
	isVariable := func(part *Expr) bool { return part.Op != OpNumber && part.Op < OpAdd }
	return !e.Contains(isVariable) && e.approximate() > math.MaxInt64
}

func (e *Expr) approximate() float64 {
	if e.Op == OpNumber {
		return e.Float()
	}
	return e.Estimate(e.Args[0].approximate(), e.Args[1].approximate())
}
