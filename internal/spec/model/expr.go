package model

import (
	"math/big"

	"cfabs/internal/spec/arith"
)

// Op says what an expression is.
type Op uint8

// The kinds of expression.
const (
	OpConstant Op = iota
	OpScalar
	OpIndex // of the list element at hand
	OpRow   // of a loop, from 1
	OpRoom  // what the generator may still add to the cap numbered by value
	OpElement
	OpLength
	OpSum
	OpLeast
	OpGreatest
	OpCount
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpMod
	OpPow
	OpMin
	OpMax
	OpGCD
)

// Signs are those of the operations from OpAdd to OpPow.
const Signs = "+-*/%^"

// Expr is an integer expression whose names are looked up.
type Expr struct {
	Op          Op
	Value       int64
	Left, Right *Expr // left is also an element's index and the number that count counts
	Variable    *Variable
	Over        *Region // a finished loop or choice, when all the variable's values in it are meant
	Loop        *Loop
	Counted     []bool // the symbols that count counts
	Slot        int    // where a state remembers the aggregate
	UsesIndex   bool
	Wide        *big.Int // a constant beyond int64
}

// Constant is a number.
func Constant(value int64) *Expr { return &Expr{Value: value} }

// Scalar is a single value's latest occurrence.
func Scalar(v *Variable) *Expr { return &Expr{Op: OpScalar, Variable: v} }

// Binary folds constants, exactly, so that 2^63-1 never overflows.
func Binary(op Op, left, right *Expr) *Expr {
	e := &Expr{Op: op, Left: left, Right: right, UsesIndex: left.UsesIndex || right.UsesIndex}
	if left.Op == OpConstant && right.Op == OpConstant {
		var st State
		if value := st.evalWide(e); !st.Undefined {
			return WideConstant(value)
		}
	}
	return e
}

// WideConstant is a number that may not fit in 64 bits.
func WideConstant(value *big.Int) *Expr {
	if value.IsInt64() {
		return Constant(value.Int64())
	}
	return &Expr{Value: arith.Saturated(value.Sign() < 0), Wide: value}
}

// Plus adds a constant.
func (e *Expr) Plus(amount int64) *Expr { return Binary(OpAdd, e, Constant(amount)) }

// IsBinary reports whether it is an operation on Left and Right.
func (e *Expr) IsBinary() bool { return e.Op >= OpAdd }

// IsAggregate reports whether it goes over all the values of a list.
func (e *Expr) IsAggregate() bool { return OpSum <= e.Op && e.Op <= OpCount }

// Walk visits the expression and all its parts.
func (e *Expr) Walk(visit func(*Expr)) {
	if e != nil {
		visit(e)
		e.Left.Walk(visit)
		e.Right.Walk(visit)
	}
}

// Contains reports whether the expression or any part of it matches.
func (e *Expr) Contains(matches func(*Expr) bool) bool {
	return e != nil && (matches(e) || e.Left.Contains(matches) || e.Right.Contains(matches))
}

// Mentions reports whether any part names the variable.
func (e *Expr) Mentions(v *Variable) bool {
	return e.Contains(func(part *Expr) bool { return part.Variable == v })
}

// Counts reports whether this count, whose number is counted, counts a stored value.
func (e *Expr) Counts(stored, counted int64) bool {
	if e.Counted != nil {
		return e.Counted[stored]
	}
	return stored == counted
}

// Is reports whether the expression is just this single value.
func (e *Expr) Is(v *Variable) bool { return e.Op == OpScalar && e.Variable == v }

// Times is the product.
func (e *Expr) Times(factor *Expr) *Expr { return Binary(OpMul, e, factor) }

// Mod is the remainder of a division by a constant.
func (e *Expr) Mod(divisor int64) *Expr { return Binary(OpMod, e, Constant(divisor)) }
