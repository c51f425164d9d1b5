package infer

import (
	"slices"

	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// latestField is the field of e that comes last in the input, or nil.
func latestField(e *expr.Expr) *Field {
	latest := fieldOf(e)
	for _, arg := range e.Args {
		latest = later(latest, latestField(arg))
	}
	return latest
}

type valueKind uint8

const (
	kindInteger valueKind = iota
	kindText
	kindReal
	kindKeyword // the fixed word that begins one type of query
)

// Field is one named thing on a line of the input: a number, a string or an array.
type Field struct {
	// base and sub are the statement's name: "x" and "1" for x_1. A running index is no
	// part of the name. base is empty until the statement names the field.
	base, sub string
	// Name is the field's name in the spec, unique among the fields.
	Name string
	kind valueKind
	// count is the length of an array, and first its first index.
	isArray bool
	count   *expr.Expr
	first   int64
	// size is the exact length of a string, when its introduction gave one.
	size *expr.Expr
	// untyped marks a field that was introduced with no noun such as "integer".
	untyped bool
	// indexed marks a name that came with a running index, as a_i does.
	indexed bool
	// isLong marks an integer beyond 64 bits, whose |x| is its number of digits.
	isLong bool
	// sketched marks a field that the wording only hinted at, as "the next lines hold the grid" does.
	sketched bool
	// aliases are further names, for "two lines hold the arrays a and b".
	aliases []string
	line    *node
	order   int
	source  *statement.Sentence
}

func (f *Field) ref() *expr.Expr { return &expr.Expr{Op: expr.OpVar, Var: f} }

// rows is the innermost repeated block that holds f, or nil.
func (f *Field) rows() *node {
	for n := f.line; n != nil; n = n.parent {
		if n.kind == nodeRepeat {
			return n
		}
	}
	return nil
}

func (f *Field) isScalar() bool { return f.kind == kindInteger && !f.isArray }
func (f *Field) isText() bool   { return f.kind == kindText }

// isSequence reports whether f stands for many numbers: an array, or a column of rows.
func (f *Field) isSequence() bool { return f.kind == kindInteger && (f.isArray || f.rows() != nil) }

func later(a, b *Field) *Field {
	if a == nil || b != nil && b.order > a.order {
		return b
	}
	return a
}

type nodeKind uint8

const (
	nodeRoot nodeKind = iota
	nodeLine
	nodeCases
	nodeRepeat
	nodeEither // each child is one alternative line
)

// node is a line of the input, or a block of lines.
type node struct {
	kind     nodeKind
	parent   *node
	children []*node
	fields   []*Field
	count    *expr.Expr
	// about holds what the statement said while introducing the node.
	about []statement.Token
}

func (n *node) add(kind nodeKind) *node {
	child := &node{kind: kind, parent: n}
	n.children = append(n.children, child)
	return child
}

// walk visits n and everything under it in the order of the input.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, child := range n.children {
		child.walk(visit)
	}
}

// encloses reports whether other is n or lies under it.
func (n *node) encloses(other *node) bool {
	for ; other != nil; other = other.parent {
		if other == n {
			return true
		}
	}
	return false
}

// onlyLine gives the line of a block that has exactly one, or nil.
func (n *node) onlyLine() *node {
	if n != nil && len(n.children) == 1 && n.children[0].kind == nodeLine {
		return n.children[0]
	}
	return nil
}

// replace puts other nodes in the place of one of n's children.
func (n *node) replace(child *node, with ...*node) {
	at := slices.Index(n.children, child)
	n.children = slices.Concat(n.children[:at], with, n.children[at+1:])
	for _, w := range with {
		w.parent = n
	}
}

// shape is the layout of the input, with nothing yet said about the values.
type shape struct {
	root   *node
	cases  *node // nil when the input is a single case
	fields []*Field
}

// factKind says which members of a fact matter.
type factKind uint8

const (
	factLow      factKind = iota // field >= value; of a string, its length
	factHigh                     // field <= value
	factTrait                    // field has the modifier text
	factChoices                  // field is one of choices
	factAlphabet                 // field is written in the characters of text
	factFirst                    // field uses only the first value letters of the Latin alphabet
	factRequire                  // value text other, where text is a sign
	factSumCap                   // the sum of value over the cases <= other
	factBlock                    // block is a tree or a graph, or has the modifier text
)

// fact is one constraint. Any subset of the facts makes a spec, so a fact that the
// samples contradict can be left out and its sentence reported.
type fact struct {
	kind         factKind
	field        *Field
	block        *node
	value, other *expr.Expr
	text         string
	choices      []string
	source       *statement.Sentence
	// tentative marks a fact from an explanation, which is no constraint if a sample breaks it.
	tentative bool
}

// The spec language's modifiers.
const (
	traitDistinct      = "distinct"
	traitAllDistinct   = "all-distinct"
	traitPermutation   = "permutation"
	traitIncreasing    = "increasing"
	traitSorted        = "sorted"
	traitDecreasing    = "decreasing"
	traitNonincreasing = "nonincreasing"
	traitOdd           = "odd"
	traitEven          = "even"
	traitPrime         = "prime"
	traitNonzero       = "nonzero"
	traitBalanced      = "balanced"
	traitPalindrome    = "palindrome"
	traitTree          = "tree"
	traitGraph         = "graph"
	traitConnected     = "connected"
	traitDirected      = "directed"
	traitAcyclic       = "acyclic"
	traitLoops         = "loops"
	traitMulti         = "multi"
	traitOrdered       = "ordered"
)

func trait(f *Field, name string) fact     { return fact{kind: factTrait, field: f, text: name} }
func blockTrait(n *node, name string) fact { return fact{kind: factBlock, block: n, text: name} }

func require(left *expr.Expr, sign string, right *expr.Expr) fact {
	return fact{kind: factRequire, value: left, text: sign, other: right}
}

// fieldOf is the field that e itself names, or nil.
func fieldOf(e *expr.Expr) *Field {
	f, _ := e.Var.(*Field)
	return f
}

// String is the field's name in the spec.
func (f *Field) String() string { return f.Name }

// onePerPair stands among the traits of edges, but is no modifier: it keeps a directed graph from having opposite edges.
const onePerPair = "one edge per pair"
