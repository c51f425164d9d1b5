package infer

import (
	"slices"

	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// role is the standard to which a part of a sentence is held.
type role uint8

const (
	ofInput   role = iota // it stands in the Input section
	ofPromise             // it promises something elsewhere, and must be understood as fully
	ofGiven               // the story presents it, perhaps of something other than the input
)

// finding is what the rules make of one sentence, or of a part of one. Nothing in it has
// been checked against the samples.
type finding struct {
	source *statement.Sentence
	role   role
	// rules names those that took its words.
	rules []string
	// isUnderstood is false if some words may constrain the input in a way that the finding lacks.
	isUnderstood bool

	facts  []fact
	claims []claim
	// defaults are bounds from descriptions, which count only where nothing else was said.
	defaults []fact
	// jointCaps are the other reading of "the sum of n and m", and sumLimit is the limit of the last sum.
	jointCaps []fact
	sumLimit  *expr.Expr
	letters   []mentions
	// edgeTraits are the graph modifiers that the sentence allows or demands.
	edgeTraits []string
	// mayRepeat is set when the sentence says that some values need not differ.
	mayRepeat bool
	// counted are fields of one type of query whose names no other type may share.
	counted []*Field
}

// hints are what the statement as a whole suggests, with no one sentence to answer for it.
type hints struct {
	// edgeRows were introduced as edges, roads or the like, and queryRows as queries.
	edgeRows, queryRows []*node
	// The statement speaks of a tree, of a graph, or of parents and superiors.
	saysTree, saysGraph, saysParents bool
	isDirected, isConnected          bool
	// hasHoles is set when the Input section speaks of missing values.
	hasHoles bool
	// storyLetters are the characters that the story names, likeliest first.
	storyLetters []mentions
}

// findings is all that the rules found in a statement.
type findings struct {
	// input is from the Input section, and elsewhere from the other sections, each in order.
	input, elsewhere []finding
	hints            hints
}

// mentions is what some words say that a string is made of.
type mentions struct {
	field *Field
	// literals were quoted, numerals are formulas like 0 that may stand for characters.
	literals, numerals []string
	classes            string
	// anyCase is set by "Latin letters", whose case the samples must show.
	anyCase bool
	// isListing tells a list of characters from those that a range or a formula implies.
	isListing bool
}

// with joins two mentions of one string.
func (m mentions) with(other mentions) mentions {
	m.literals, m.numerals = slices.Concat(m.literals, other.literals), slices.Concat(m.numerals, other.numerals)
	m.classes, m.anyCase = m.classes+other.classes, m.anyCase || other.anyCase
	return m
}
