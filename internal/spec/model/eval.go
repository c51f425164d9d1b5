package model

import (
	"cmp"
	"math/big"
	"slices"

	"cfabs/internal/spec/arith"
)

// Eval gives the value, or the nearest int64 to it. It sets undefined on a division
// by zero or an index out of range.
func (st *State) Eval(e *Expr) int64 {
	switch e.Op {
	case OpConstant:
		return e.Value
	case OpScalar:
		return e.Variable.Meaning(st.Scalar(e.Variable))
	}
	st.Overflowed = false
	if value := st.EvalNarrow(e); !st.Overflowed {
		return value
	}
	return WideConstant(st.evalWide(e)).Value
}

// EvalNarrow computes in 64 bits, and sets Overflowed where those are not enough.
func (st *State) EvalNarrow(e *Expr) int64 {
	switch e.Op {
	case OpConstant:
		st.Overflowed = st.Overflowed || e.Wide != nil
		return e.Value
	case OpScalar:
		return e.Variable.Meaning(st.Scalar(e.Variable))
	case OpIndex:
		return st.Index
	case OpRow:
		return st.Rows[e.Loop.NestingDepth]
	case OpRoom:
		return arith.Sub(st.Limits[e.Value], st.Totals[e.Value])
	case OpLength:
		return int64(len(st.ValuesOf(e)))
	case OpElement:
		if element := st.Element(e, st.EvalNarrow(e.Left)); element != nil {
			return e.Variable.Meaning(*element)
		}
		st.Undefined = true
		return 0
	case OpSum, OpLeast, OpGreatest, OpCount:
		return st.aggregate(e)
	}
	left, right := st.EvalNarrow(e.Left), st.EvalNarrow(e.Right)
	if IsUndefined(e.Op, cmp.Compare(right, 0)) {
		st.Undefined = st.Undefined || !st.Overflowed
		return 0
	}
	value, fits := Apply(e.Op, left, right)
	st.Overflowed = st.Overflowed || !fits
	return value
}

// IsUndefined reports a division by zero or a negative exponent.
func IsUndefined(op Op, rightSign int) bool {
	return rightSign == 0 && (op == OpDiv || op == OpMod) || rightSign < 0 && op == OpPow
}

// Apply computes a binary operation that is defined.
func Apply(op Op, left, right int64) (value int64, fits bool) {
	switch op {
	case OpAdd:
		return arith.CheckedAdd(left, right)
	case OpSub:
		return arith.CheckedSub(left, right)
	case OpMul:
		return arith.CheckedMul(left, right)
	case OpPow:
		return arith.CheckedPow(left, right)
	case OpDiv:
		return arith.FloorDiv(left, right), true
	case OpMod:
		return arith.FloorMod(left, right), true
	case OpMin:
		return min(left, right), true
	case OpMax:
		return max(left, right), true
	default:
		return arith.GCD(left, right), true
	}
}

// wideBits is where exact arithmetic stops growing: far beyond any 64-bit bound, yet cheap.
const wideBits = 512

func (st *State) evalWide(e *Expr) *big.Int {
	switch {
	case e.Wide != nil:
		return e.Wide
	case e.Op == OpSum:
		total, term := new(big.Int), new(big.Int)
		for _, value := range st.ValuesOf(e) {
			total.Add(total, term.SetInt64(value))
		}
		return total
	case !e.IsBinary():
		return big.NewInt(st.EvalNarrow(e))
	}
	left, right := st.evalWide(e.Left), st.evalWide(e.Right)
	if IsUndefined(e.Op, right.Sign()) {
		st.Undefined = true
		return new(big.Int)
	}
	value := applyWide(e.Op, left, right)
	if value.BitLen() > wideBits {
		return new(big.Int).Lsh(big.NewInt(int64(value.Sign())), wideBits)
	}
	return value
}

func applyWide(op Op, left, right *big.Int) *big.Int {
	value := new(big.Int)
	switch op {
	case OpAdd:
		return value.Add(left, right)
	case OpSub:
		return value.Sub(left, right)
	case OpMul:
		return value.Mul(left, right)
	case OpPow:
		if enough := int64(wideBits/max(left.BitLen()-1, 1) + 1); right.Cmp(big.NewInt(enough)) > 0 {
			right = big.NewInt(2*enough + int64(right.Bit(0)))
		}
		return value.Exp(left, right, nil)
	case OpDiv, OpMod:
		_, rest := value.QuoRem(left, right, new(big.Int))
		if rest.Sign()*right.Sign() < 0 {
			value.Sub(value, big.NewInt(1))
			rest.Add(rest, right)
		}
		if op == OpMod {
			return rest
		}
		return value
	case OpMin, OpMax:
		if (left.Cmp(right) < 0) == (op == OpMin) {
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
	// A count that is asked for many numbers in turn, as count(a,a[i]) is, counts them all at once.
	asked  int
	counts map[int64]int64
}

// askedBeforeTable is about how many passes over a list cost as much as its table of counts.
const askedBeforeTable = 64

func (m *memo) recount(e *Expr, values []int64, counted int64) {
	m.counted = counted
	m.asked++
	if m.asked == askedBeforeTable {
		m.counts = map[int64]int64{}
		for _, value := range values {
			m.counts[value]++
		}
	}
	if m.counts != nil {
		m.value = m.counts[counted]
	} else {
		m.value, _ = fold(e, values, counted)
	}
}

func (st *State) aggregate(e *Expr) int64 {
	values := st.ValuesOf(e)
	if len(values) == 0 {
		st.Undefined = st.Undefined || e.Op == OpLeast || e.Op == OpGreatest
		return 0
	}
	key := memo{revision: st.Revisions[e.Variable.ID], length: len(values)}
	if e.Left != nil {
		key.counted = st.EvalNarrow(e.Left)
	}
	known := &st.memos[e.Slot]
	if known.revision != key.revision || known.length != key.length {
		key.value, key.overflowed = fold(e, values, key.counted)
		*known = key
	} else if known.counted != key.counted {
		known.recount(e, values, key.counted)
	}
	st.Overflowed = st.Overflowed || known.overflowed
	return known.value
}

func fold(e *Expr, values []int64, counted int64) (result int64, overflowed bool) {
	switch e.Op {
	case OpLeast:
		return slices.Min(values), false
	case OpGreatest:
		return slices.Max(values), false
	case OpSum:
		for _, value := range values {
			var fits bool
			result, fits = arith.CheckedAdd(result, value)
			overflowed = overflowed || !fits
		}
	default:
		for _, value := range values {
			if e.Counts(value, counted) {
				result++
			}
		}
	}
	return result, overflowed
}
