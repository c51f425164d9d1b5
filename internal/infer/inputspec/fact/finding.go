package fact

import (
	"slices"

	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// Role is the standard to which a part of a sentence is held.
type Role uint8

// The roles.
const (
	OfInput   Role = iota // it stands in the Input section
	OfPromise             // it promises something elsewhere, and must be understood as fully
	OfGiven               // the story presents it, perhaps of something other than the input
)

// Finding is what the rules make of one sentence, or of a part of one. Nothing in it has
// been checked against the samples.
type Finding struct {
	Source *statement.Sentence
	Role   Role
	// Rules names those that took its words.
	Rules []string
	// IsUnderstood is false if some words may constrain the input in a way that the finding lacks.
	IsUnderstood bool

	Facts  []Fact
	Claims []Claim
	// Defaults are bounds from descriptions, which count only where nothing else was said.
	Defaults []Fact
	// JointCaps are the other reading of "the sum of n and m", and sumLimit is the limit of the last sum.
	JointCaps []Fact
	SumLimit  *expr.Expr
	Letters   []Letters
	// EdgeTraits are the graph modifiers that the sentence allows or demands.
	EdgeTraits []string
	// MayRepeat is set when the sentence says that some values need not differ.
	MayRepeat bool
	// Guard is the "t = 1" of a sentence that speaks of one type of row only.
	Guard *Fact
	// Counted are fields of one type of query whose names no other type may share.
	Counted []*layout.Field
}

// Hints are what the statement as a whole suggests, with no one sentence to answer for it.
type Hints struct {
	// EdgeRows were introduced as edges, roads or the like, and queryRows as queries.
	EdgeRows, QueryRows []*layout.Node
	// The statement speaks of a tree, of a graph, or of parents and superiors.
	SaysTree, SaysGraph, SaysParents bool
	IsDirected, IsConnected          bool
	// NamesParents is false only where the Input section describes each list, and none as links between vertices.
	NamesParents bool
	// HasHoles is set when the Input section speaks of missing values.
	HasHoles bool
	// StoryLetters are the characters that the story names, likeliest first.
	StoryLetters []Letters
	// Codes are the few numbers that a description explains one by one, as in "0 is easy and 1 is hard".
	Codes map[*layout.Field]Interval
}

// Findings is all that the rules found in a statement.
type Findings struct {
	// Input is from the Input section, and elsewhere from the other sections, each in order.
	Input, Elsewhere []Finding
	Hints            Hints
	// Bounds stand outside the Input section, and count only where nothing else was said.
	Bounds []Fact
}

// Letters is what some words say that a string is made of.
type Letters struct {
	Field *layout.Field
	// Literals were quoted, numerals are formulas like 0 that may stand for characters.
	Literals, Numerals []string
	Classes            string
	// AnyCase is set by "Latin letters", whose case the samples must show.
	AnyCase bool
	// IsListing tells a list of characters from those that a range or a formula implies.
	IsListing bool
}

// With joins two mentions of one string.
func (m Letters) With(other Letters) Letters {
	m.Literals, m.Numerals = slices.Concat(m.Literals, other.Literals), slices.Concat(m.Numerals, other.Numerals)
	m.Classes, m.AnyCase = m.Classes+other.Classes, m.AnyCase || other.AnyCase
	return m
}
