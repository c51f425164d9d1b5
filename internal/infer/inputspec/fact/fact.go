// Package fact is the plain data that the rules hand to the solver: facts, which name their
// fields, and claims, which are matched with fields once the bounds are known.
package fact

import (
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// BoundedField gives the field that e stands for as a whole: a value, any element, or a string's length.
func BoundedField(e *expr.Expr) *layout.Field {
	switch {
	case e.Op == expr.OpCall && e.Name == "len" && layout.FieldOf(e.Args[0]).IsText():
		return layout.FieldOf(e.Args[0])
	case e.Op == expr.OpVar && !layout.FieldOf(e).IsText() && (len(e.Args) == 0 || e.Args[0].Op == expr.OpIndex):
		return layout.FieldOf(e)
	}
	return nil
}

// AtMost says a <= b as a bound on the later of their fields if it can, since a
// generator meets a bound directly and a condition only by trying.
func AtMost(a, b *expr.Expr) Fact {
	f := layout.Later(layout.Latest(a), layout.Latest(b))
	uses := func(e *expr.Expr) bool {
		return e.Contains(func(part *expr.Expr) bool { return layout.FieldOf(part) == f })
	}
	if f != nil && uses(a) != uses(b) {
		side, rest, kind := a, b, High
		if uses(b) {
			side, rest, kind = b, a, Low
		}
		if bound, ok := isolate(side, rest, kind, uses); ok {
			return bound
		}
	}
	return Require(a, "<=", b)
}

// isolate moves everything but the field from side to rest.
func isolate(side, rest *expr.Expr, kind Kind, uses func(*expr.Expr) bool) (Fact, bool) {
	if f := BoundedField(side); f != nil {
		if value, ok := rest.Constant(); ok && rest.Op == expr.OpDiv {
			rest = expr.Number(value)
		}
		return Fact{Kind: kind, Field: f, Value: rest}, true
	}
	if side.Op < expr.OpAdd || uses(side.Args[0]) == uses(side.Args[1]) {
		return Fact{}, false
	}
	inner, other := side.Args[0], side.Args[1]
	if !uses(inner) {
		inner, other = other, inner
	}
	n, isConstant := other.Constant()
	switch {
	case side.Op == expr.OpAdd:
		return isolate(inner, expr.Difference(rest, other), kind, uses)
	case side.Op == expr.OpSub && inner == side.Args[0]:
		return isolate(inner, expr.SumOf(rest, other), kind, uses)
	case side.Op == expr.OpSub && kind == Low:
		return isolate(inner, expr.Difference(other, rest), High, uses)
	case side.Op == expr.OpSub:
		return isolate(inner, expr.Difference(other, rest), Low, uses)
	case side.Op == expr.OpMul && isConstant && n > 0:
		if kind == Low {
			rest = rest.Plus(n - 1)
		}
		return isolate(inner, expr.Binary(expr.OpDiv, rest, other), kind, uses)
	}
	return Fact{}, false
}

// Kind says which members of a fact matter.
type Kind uint8

// The kinds of fact.
const (
	Low           Kind = iota // field >= value; of a string, its length
	High                      // field <= value
	Modifier                  // field has the modifier text, with the argument value if it takes one
	Choices                   // field is one of choices
	Alphabet                  // field is written in the characters of text
	First                     // field uses only the first value letters of the Latin alphabet
	Condition                 // value text other, where text is a sign
	SumCap                    // the sum of value over the cases <= other
	BlockModifier             // block is a tree or a graph, or has the modifier text
)

// Fact is one constraint. Any subset of the facts makes a spec, so a fact that the
// samples contradict can be left out and its sentence reported.
type Fact struct {
	Kind         Kind
	Field        *layout.Field
	Block        *layout.Node
	Value, Other *expr.Expr
	Text         string
	Choices      []string
	// Key holds the columns in which distinct rows must differ, if not all count.
	Key    []*layout.Field
	Source *statement.Sentence
	// Tentative marks a fact from an explanation, which is no constraint if a sample breaks it.
	Tentative bool
	// Exception is a comparison that may hold in the fact's place. It is used only if the samples need it.
	Exception *Fact
	// Otherwise is a less likely reading of the same words, for when a sample breaks this one.
	Otherwise *Fact
}

// The spec language's modifiers.
const (
	Distinct      = "distinct"
	AllDistinct   = "all-distinct"
	Noncollinear  = "noncollinear"
	Permutation   = "permutation"
	Increasing    = "increasing"
	Sorted        = "sorted"
	Decreasing    = "decreasing"
	Nonincreasing = "nonincreasing"
	Odd           = "odd"
	Even          = "even"
	Nonzero       = "nonzero"
	Each          = "each"
	Most          = "most"
	Holes         = "holes"
	Kinds         = "kinds"
	Balanced      = "balanced"
	Palindrome    = "palindrome"
	Symmetric     = "symmetric"
	Outside       = "outside"
	Unlike        = "unlike"
	Rearranges    = "rearranges"
	Subsequence   = "subsequence"
	Tree          = "tree"
	Graph         = "graph"
	Connected     = "connected"
	Directed      = "directed"
	Acyclic       = "acyclic"
	Loops         = "loops"
	Multi         = "multi"
	Ordered       = "ordered"
	Rooted        = "rooted"
	Binary        = "binary"
)

// Trait gives a field a modifier.
func Trait(f *layout.Field, name string) Fact { return Fact{Kind: Modifier, Field: f, Text: name} }

// Sized gives a string one length.
func Sized(f *layout.Field, length *expr.Expr) []Fact {
	return []Fact{{Kind: Low, Field: f, Value: length}, {Kind: High, Field: f, Value: length}}
}

// Against gives a list a modifier that names an earlier one.
func Against(earlier, later *layout.Field, name string) Fact {
	return Fact{Kind: Modifier, Field: later, Text: name, Value: earlier.Ref()}
}

// Cell is the value at a place in a grid, counted row by row from 1.
func Cell(grid *layout.Field, place *expr.Expr) *expr.Expr {
	return &expr.Expr{Op: expr.OpTotal, Name: "cell", Args: []*expr.Expr{grid.Ref(), place}}
}

// BlockTrait gives a block of rows a modifier, or makes it a tree or a graph.
func BlockTrait(n *layout.Node, name string) Fact {
	return Fact{Kind: BlockModifier, Block: n, Text: name}
}

// Require compares two expressions by one of the spec language's signs.
func Require(left *expr.Expr, sign string, right *expr.Expr) Fact {
	return Fact{Kind: Condition, Value: left, Text: sign, Other: right}
}

// Aggregate is the sum, min, max or len of all the values of a field.
func Aggregate(name string, f *layout.Field) *expr.Expr {
	return &expr.Expr{Op: expr.OpTotal, Name: name, Args: []*expr.Expr{f.Ref()}}
}

// OnePerPair stands among the traits of edges, but is no modifier: it keeps a directed graph from having
// opposite edges.
const OnePerPair = "one edge per pair"

// Counted says that a value occurs in f at least once.
func Counted(f *layout.Field, what *expr.Expr) Fact {
	return Require(&expr.Expr{Op: expr.OpTotal, Name: "count", Args: []*expr.Expr{f.Ref(), what}}, ">=", expr.Number(1))
}

// LetterCounted says that a character occurs in f at least once.
func LetterCounted(f *layout.Field, letter string) Fact {
	return Counted(f, &expr.Expr{Op: expr.OpLiteral, Name: letter})
}

// InEachRow turns a count over all the rows into the same count in each of them.
func (f Fact) InEachRow() Fact {
	inRow := func(e *expr.Expr) *expr.Expr {
		if e.Op == expr.OpTotal && e.Name == "count" {
			return expr.Call(e.Name, e.Args...)
		}
		return e
	}
	f.Value, f.Other = inRow(f.Value), inRow(f.Other)
	return f
}

// SaysDiffer reports whether f is u != v.
func (f Fact) SaysDiffer(u, v *layout.Field) bool {
	return f.Kind == Condition && f.Text == "!=" &&
		(layout.FieldOf(f.Value) == u && layout.FieldOf(f.Other) == v ||
			layout.FieldOf(f.Value) == v && layout.FieldOf(f.Other) == u)
}
