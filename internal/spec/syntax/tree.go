// Package syntax is the written form of a spec: a plain tree, its parser and its printer.
//
// The tree holds names, not variables, and nothing but what the text says. A tree that is built
// in code may leave every At and Text empty.
package syntax

// Statement is a line of a spec with the block under it: one of *Line, *Cases, *Repeat, *Graph,
// *Either, *Require and *Sum.
type Statement interface{ Start() Position }

// Line is one line of the input. Without items it is `blank`.
type Line struct {
	At    Position
	Items []Item
}

// Cases is the line that holds the number of test cases, with one case as its body.
type Cases struct {
	At    Position
	Items []Item // the first is the number of cases
	Count *Expr  // in place of Items, the name of a number declared above
	Body  []Statement
}

// Repeat is a block of rows.
type Repeat struct {
	At       Position
	Count    *Expr
	Distinct bool
	// Noncollinear comes with Distinct, and the key is then a point.
	Noncollinear bool
	Key          []*Expr // the names that decide whether two rows are the same; without any, all do
	Body         []Statement
}

// Graph is the edge lines of a graph or, without Edges, of a tree.
type Graph struct {
	At              Position
	Vertices, Edges *Expr
	Modifiers       []Modifier
	Items           []Item // the columns after the two vertices
}

// Either is a choice among blocks.
type Either struct {
	At       Position
	Branches [][]Statement
}

// Require is a chain of comparisons, with one operand more than it has relations.
type Require struct {
	At        Position
	Text      string // the line as it was typed
	Operands  []*Expr
	Relations []Relation
	Or        *Require // what may hold in its place
}

// Sum limits a total over the whole input.
type Sum struct {
	At           Position
	Text         string // the line as it was typed
	Total, Limit *Expr
	Strict       bool // < and not <=
}

// Start is where the statement begins.
func (s *Line) Start() Position { return s.At }

// Start is where the statement begins.
func (s *Cases) Start() Position { return s.At }

// Start is where the statement begins.
func (s *Repeat) Start() Position { return s.At }

// Start is where the statement begins.
func (s *Graph) Start() Position { return s.At }

// Start is where the statement begins.
func (s *Either) Start() Position { return s.At }

// Start is where the statement begins.
func (s *Require) Start() Position { return s.At }

// Start is where the statement begins.
func (s *Sum) Start() Position { return s.At }

// Item declares one variable of a line.
type Item struct {
	At   Position
	Name string // empty for a Literal
	// First and Last are the indices of an array or a string: a[First..Last], or a[Last] from 1.
	First, Last *Expr
	Values      Values
	Modifiers   []Modifier
}

// Values is what an item may hold: one of Range, Set, Letters, Digits, Permutation, Literal and Any.
type Values interface{ String() string }

// Range is `Lo..Hi`.
type Range struct{ Lo, Hi *Expr }

// Set is `{1,2,5}` or `{"YES","NO"}`.
type Set struct{ Members []*Expr }

// Letters is a string over an alphabet, as in `"a-z"`.
type Letters struct{ Alphabet *Expr }

// Digits is a long number. It has a Length unless the item has an index.
type Digits struct{ Length *Range }

// Permutation is the numbers from 1 to the length, each once.
type Permutation struct{}

// Literal is a fixed token.
type Literal struct{ Word *Expr }

// Any is every token of a kind, as in `x int`. Only an output spec has it.
type Any struct{ Word string }

// Modifier is a word after an item's values, or after the sizes of a graph.
type Modifier struct {
	At   Position
	Word string
	Args []*Expr // none, one as in `first k`, or the two ends of a range as in `length 1..9`
}

// Relation is a comparison's sign.
type Relation string

// The relations.
const (
	AtMost  Relation = "<="
	Below   Relation = "<"
	AtLeast Relation = ">="
	Above   Relation = ">"
	Equal   Relation = "=="
	Unequal Relation = "!="
)

// Relations lists every relation.
func Relations() []Relation { return []Relation{AtMost, Below, AtLeast, Above, Equal, Unequal} }
