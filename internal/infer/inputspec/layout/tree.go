// Package layout is the tree of an input's blocks, lines and fields, with nothing said about
// the values. It resolves a statement's names to fields, and fits a tree to the samples.
package layout

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// Remark is a part of a sentence that is left when the layout has taken its share.
type Remark struct {
	Source *statement.Sentence
	Tokens []statement.Token
	// Fields were introduced by the same clause. visible counts all introduced so far.
	Fields  []*Field
	Visible int
	// Descriptive marks a remark that stands beside a line of the input and explains it.
	// Unlike a sentence of its own, it is harmless unless a word in it suggests otherwise.
	Descriptive bool
	// Rule names the one that took the rest of the clause for the layout, if any did.
	Rule string
}

// NodeKind says whether a node is a line, or which block it is.
type NodeKind uint8

// The kinds of node.
const (
	Root NodeKind = iota
	Line
	Cases
	Repeat
	Either // each child is one alternative line
)

// Node is a line of the input, or a block of lines.
type Node struct {
	Kind     NodeKind
	Parent   *Node
	Children []*Node
	Fields   []*Field
	Count    *expr.Expr
	// isGuessed marks a count that the statement did not give.
	isGuessed bool
	// About holds what the statement said while introducing the node.
	About []statement.Token
}

// Add appends a child and returns it.
func (n *Node) Add(kind NodeKind) *Node {
	child := &Node{Kind: kind, Parent: n}
	n.Children = append(n.Children, child)
	return child
}

// Walk visits n and everything under it in the order of the input.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Encloses reports whether other is n or lies under it.
func (n *Node) Encloses(other *Node) bool {
	for ; other != nil; other = other.Parent {
		if other == n {
			return true
		}
	}
	return false
}

// OnlyLine gives the line of a block that has exactly one, or nil.
func (n *Node) OnlyLine() *Node {
	if n != nil && len(n.Children) == 1 && n.Children[0].Kind == Line {
		return n.Children[0]
	}
	return nil
}

// Remove takes out one of n's children.
func (n *Node) Remove(child *Node) {
	n.Children = lists.Filter(n.Children, func(other *Node) bool { return other != child })
}

// Tree is the layout of the input, with nothing yet said about the values.
type Tree struct {
	Root   *Node
	Cases  *Node // nil when the input is a single case
	Fields []*Field
}

// reservedNames would be legal, but would hide the spec's indices or read like its keywords.
const reservedNames = "i row cases repeat require sum tree graph blank either or"

// GiveName gives f a name that the spec language accepts and no other field has.
func (s *Tree) GiveName(f *Field) {
	stem := strings.Map(func(r rune) rune {
		if tex.IsLetter(r) || tex.IsDigit(r) {
			return r
		}
		return -1
	}, f.Base+f.Sub)
	switch {
	case stem != "" && tex.IsLetter(rune(stem[0])):
	case f.IsText():
		stem = "s"
	case f.IsArray:
		stem = "a"
	default:
		stem = "x"
	}
	taken := func(other *Field) bool {
		areAlternatives := other.Line != f.Line && other.Line.Parent == f.Line.Parent && f.Line.Parent.Kind == Either
		return other != f && other.Name == f.Name && other.Kind != Keyword && !areAlternatives
	}
	f.Name = stem
	for n := 2; lists.Among(f.Name, reservedNames) || slices.ContainsFunc(s.Fields, taken); n++ {
		f.Name = stem + "_" + strconv.Itoa(n)
	}
}

// MakeUnique renames a field whose name another type of query shares.
func (s *Tree) MakeUnique(f *Field) {
	for slices.ContainsFunc(s.Fields, func(other *Field) bool { return other != f && other.Name == f.Name }) {
		f.Name += "2"
	}
}

// IsCount reports whether a field says how many values or rows follow.
func (s *Tree) IsCount(f *Field) bool {
	return slices.ContainsFunc(s.Fields, func(other *Field) bool {
		return other.Length() != nil && Latest(other.Length()) == f
	})
}
