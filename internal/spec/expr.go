package spec

import (
	"cmp"
	"math/big"
	"slices"
)

type operator uint8

const (
	opConstant operator = iota
	opScalar
	opIndex // of the list element at hand
	opRow   // of a loop, from 1
	opRoom  // what the generator may still add to the cap numbered by value
	opElement
	opLength
	opSum
	opLeast
	opGreatest
	opCount
	opAdd
	opSub
	opMul
	opDiv
	opMod
	opPow
	opMin
	opMax
	opGCD
)

// expr is an integer expression whose names are looked up.
type expr struct {
	op          operator
	value       int64
	left, right *expr // left is also an element's index and the number that count counts
	variable    *variable
	over        *region // a finished loop or choice, when all the variable's values in it are meant
	loop        *loop
	counted     []bool // the symbols that count counts
	slot        int    // where a state remembers the aggregate
	usesIndex   bool
	wide        *big.Int // a constant beyond int64
}

func constant(value int64) *expr { return &expr{value: value} }

func scalar(v *variable) *expr { return &expr{op: opScalar, variable: v} }

// binary folds constants, exactly, so that 2^63-1 never overflows.
func binary(op operator, left, right *expr) *expr {
	e := &expr{op: op, left: left, right: right, usesIndex: left.usesIndex || right.usesIndex}
	if left.op == opConstant && right.op == opConstant {
		var st state
		if value := st.evalWide(e); !st.undefined {
			return wideConstant(value)
		}
	}
	return e
}

func wideConstant(value *big.Int) *expr {
	if value.IsInt64() {
		return constant(value.Int64())
	}
	return &expr{value: saturated(value.Sign() < 0), wide: value}
}

func (e *expr) plus(amount int64) *expr { return binary(opAdd, e, constant(amount)) }

func (e *expr) isBinary() bool { return e.op >= opAdd }

func (e *expr) isAggregate() bool { return opSum <= e.op && e.op <= opCount }

// walk visits the expression and all its parts.
func (e *expr) walk(visit func(*expr)) {
	if e != nil {
		visit(e)
		e.left.walk(visit)
		e.right.walk(visit)
	}
}

func (e *expr) contains(matches func(*expr) bool) bool {
	return e != nil && (matches(e) || e.left.contains(matches) || e.right.contains(matches))
}

func (e *expr) mentions(v *variable) bool {
	return e.contains(func(part *expr) bool { return part.variable == v })
}

// eval gives the value, or the nearest int64 to it. It sets undefined on a division
// by zero or an index out of range.
func (st *state) eval(e *expr) int64 {
	switch e.op {
	case opConstant:
		return e.value
	case opScalar:
		return e.variable.meaning(st.scalar(e.variable))
	}
	st.overflowed = false
	if value := st.evalNarrow(e); !st.overflowed {
		return value
	}
	return wideConstant(st.evalWide(e)).value
}

// satisfies evaluates the condition at the current index; an undefined side satisfies nothing.
func (st *state) satisfies(c *condition) bool {
	st.overflowed, st.undefined = false, false
	comparison := cmp.Compare(st.evalNarrow(c.left), st.evalNarrow(c.right))
	if st.overflowed {
		st.undefined = false
		comparison = st.evalWide(c.left).Cmp(st.evalWide(c.right))
	}
	return !st.undefined && c.relation.accepts(comparison)
}

func (st *state) evalNarrow(e *expr) int64 {
	switch e.op {
	case opConstant:
		st.overflowed = st.overflowed || e.wide != nil
		return e.value
	case opScalar:
		return e.variable.meaning(st.scalar(e.variable))
	case opIndex:
		return st.index
	case opRow:
		return st.rows[e.loop.nestingDepth]
	case opRoom:
		return clampedSub(st.limits[e.value], st.totals[e.value])
	case opLength:
		return int64(len(st.valuesOf(e)))
	case opElement:
		if element := st.element(e, st.evalNarrow(e.left)); element != nil {
			return e.variable.meaning(*element)
		}
		st.undefined = true
		return 0
	case opSum, opLeast, opGreatest, opCount:
		return st.aggregate(e)
	}
	left, right := st.evalNarrow(e.left), st.evalNarrow(e.right)
	if isUndefined(e.op, cmp.Compare(right, 0)) {
		st.undefined = st.undefined || !st.overflowed
		return 0
	}
	value, fits := apply(e.op, left, right)
	st.overflowed = st.overflowed || !fits
	return value
}

func isUndefined(op operator, rightSign int) bool {
	return rightSign == 0 && (op == opDiv || op == opMod) || rightSign < 0 && op == opPow
}

func apply(op operator, left, right int64) (value int64, fits bool) {
	switch op {
	case opAdd:
		return checkedAdd(left, right)
	case opSub:
		return checkedSub(left, right)
	case opMul:
		return checkedMul(left, right)
	case opPow:
		return checkedPow(left, right)
	case opDiv:
		return floorDiv(left, right), true
	case opMod:
		return floorMod(left, right), true
	case opMin:
		return min(left, right), true
	case opMax:
		return max(left, right), true
	default:
		return gcd(left, right), true
	}
}

// wideBits is where exact arithmetic stops growing: far beyond any 64-bit bound, yet cheap.
const wideBits = 512

func (st *state) evalWide(e *expr) *big.Int {
	switch {
	case e.wide != nil:
		return e.wide
	case e.op == opSum:
		total, term := new(big.Int), new(big.Int)
		for _, value := range st.valuesOf(e) {
			total.Add(total, term.SetInt64(value))
		}
		return total
	case !e.isBinary():
		return big.NewInt(st.evalNarrow(e))
	}
	left, right := st.evalWide(e.left), st.evalWide(e.right)
	if isUndefined(e.op, right.Sign()) {
		st.undefined = true
		return new(big.Int)
	}
	value := applyWide(e.op, left, right)
	if value.BitLen() > wideBits {
		return new(big.Int).Lsh(big.NewInt(int64(value.Sign())), wideBits)
	}
	return value
}

func applyWide(op operator, left, right *big.Int) *big.Int {
	value := new(big.Int)
	switch op {
	case opAdd:
		return value.Add(left, right)
	case opSub:
		return value.Sub(left, right)
	case opMul:
		return value.Mul(left, right)
	case opPow:
		if enough := int64(wideBits/max(left.BitLen()-1, 1) + 1); right.Cmp(big.NewInt(enough)) > 0 {
			right = big.NewInt(2*enough + int64(right.Bit(0)))
		}
		return value.Exp(left, right, nil)
	case opDiv, opMod:
		_, rest := value.QuoRem(left, right, new(big.Int))
		if rest.Sign()*right.Sign() < 0 {
			value.Sub(value, big.NewInt(1))
			rest.Add(rest, right)
		}
		if op == opMod {
			return rest
		}
		return value
	case opMin, opMax:
		if (left.Cmp(right) < 0) == (op == opMin) {
			return left
		}
		return right
	default:
		return value.GCD(nil, nil, left, right)
	}
}

// memo is an aggregate's last result: a bound such as 1..max(a) is asked for on every row.
type memo struct {
	revision, length int
	counted, value   int64
	overflowed       bool
}

func (st *state) aggregate(e *expr) int64 {
	values := st.valuesOf(e)
	if len(values) == 0 {
		st.undefined = st.undefined || e.op == opLeast || e.op == opGreatest
		return 0
	}
	key := memo{revision: st.revisions[e.variable.id], length: len(values)}
	if e.left != nil {
		key.counted = st.evalNarrow(e.left)
	}
	known := &st.memos[e.slot]
	if known.revision != key.revision || known.length != key.length || known.counted != key.counted {
		key.value, key.overflowed = fold(e, values, key.counted)
		*known = key
	}
	st.overflowed = st.overflowed || known.overflowed
	return known.value
}

func fold(e *expr, values []int64, counted int64) (result int64, overflowed bool) {
	switch e.op {
	case opLeast:
		return slices.Min(values), false
	case opGreatest:
		return slices.Max(values), false
	case opSum:
		for _, value := range values {
			var fits bool
			result, fits = checkedAdd(result, value)
			overflowed = overflowed || !fits
		}
	default:
		for _, value := range values {
			if e.counts(value, counted) {
				result++
			}
		}
	}
	return result, overflowed
}

// counts reports whether this count, whose number is counted, counts a stored value.
func (e *expr) counts(stored, counted int64) bool {
	if e.counted != nil {
		return e.counted[stored]
	}
	return stored == counted
}
