package model

import (
	"cmp"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/syntax"
)

// Relation compares two numbers.
type Relation uint8

// The relations, in the order of syntax.Relations.
const (
	AtMost Relation = iota
	Below
	AtLeast
	Above
	Equal
	Unequal
)

func (r Relation) accepts(comparison int) bool {
	switch r {
	case AtMost:
		return comparison <= 0
	case Below:
		return comparison < 0
	case AtLeast:
		return comparison >= 0
	case Above:
		return comparison > 0
	case Equal:
		return comparison == 0
	default:
		return comparison != 0
	}
}

// Mirrored is the relation with its sides exchanged.
func (r Relation) Mirrored() Relation {
	return [...]Relation{AtLeast, Above, AtMost, Below, Equal, Unequal}[r]
}

// Negated holds where the relation does not.
func (r Relation) Negated() Relation {
	return [...]Relation{Above, AtLeast, Below, AtMost, Unequal, Equal}[r]
}

// Condition is a require, or a fact that the declarations imply.
type Condition struct {
	At          syntax.Position
	Text        string
	Left, Right *Expr
	Relation    Relation
	Every       *Expr // an element whose list the free index runs over; nil without one
	// HasAlternatives marks an `or`, whose sides are not those that were written.
	HasAlternatives bool
}

// Satisfies evaluates the condition at the current index; an undefined side satisfies nothing.
func (st *State) Satisfies(c *Condition) bool {
	st.Overflowed, st.Undefined = false, false
	comparison := cmp.Compare(st.EvalNarrow(c.Left), st.EvalNarrow(c.Right))
	if st.Overflowed {
		st.Undefined = false
		comparison = st.evalWide(c.Left).Cmp(st.evalWide(c.Right))
	}
	return !st.Undefined && c.Relation.accepts(comparison)
}

// IndexRange is the values that a condition's free index takes.
func (st *State) IndexRange(c *Condition) (first, end int64) {
	first = st.FirstIndexOf(c.Every)
	return first, arith.Add(first, int64(len(st.ValuesOf(c.Every))))
}

// SatisfiesAt excuses an index at which an element does not exist, as a[i+1] at the last one.
func (st *State) SatisfiesAt(c *Condition, index int64) bool {
	st.Index = index
	if st.Satisfies(c) {
		return true
	}
	missing := func(e *Expr) bool { return e.Op == OpElement && st.Element(e, st.EvalNarrow(e.Left)) == nil }
	excused := st.Undefined && c.Contains(missing)
	st.Undefined = false
	return excused
}

// Holds reports whether a require is met; if not, index is where it fails.
func (st *State) Holds(c *Condition) bool {
	if c.Every == nil {
		return st.Satisfies(c)
	}
	for index, end := st.IndexRange(c); index < end; index++ {
		if !st.SatisfiesAt(c, index) {
			return false
		}
	}
	return true
}

// Contains reports whether any part of either side matches.
func (c *Condition) Contains(matches func(*Expr) bool) bool {
	return c.Left.Contains(matches) || c.Right.Contains(matches)
}

// Mentions reports whether either side names the variable.
func (c *Condition) Mentions(v *Variable) bool { return c.Left.Mentions(v) || c.Right.Mentions(v) }
