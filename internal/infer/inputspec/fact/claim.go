package fact

import (
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// Strength is how surely a word such as "distinct" was said of the input.
type Strength uint8

const (
	// Hinted words stand in a description or in the story, where they may be about
	// something else. A sample that breaks the property shows that they are.
	Hinted Strength = iota
	// Stated words are the point of a sentence of their own, and must be used.
	Stated
)

// Property is what a claim says.
type Property uint8

// The properties.
const (
	Distinctness Property = iota
	Permuted
	Ordering
	NumberTrait // even, odd or prime
	StringTrait // balanced or palindrome
	Treeness
	Connectivity
	Simplicity
	Acyclicity
	Occurrence
	PowerOfTwo
	FewLetters
	Relation // of the second named list to the first
	Symmetry
	FixedCell
	KeyColumns // no two rows agree in all the named columns
	PathToLast // from vertex 1 to the last one
)

// Claim is a property said of something, to be matched with fields once their bounds are known.
type Claim struct {
	Property Property
	// Traits are the modifiers that it may mean, strictest first.
	Traits []string
	// Count is the k of "the first k letters", or the place of a cell in a grid, counted row by row.
	Count *expr.Expr
	// Named were named by a formula; otherwise subject is a guess.
	Named, Subject []*layout.Field
	// OfRows is set when whole rows are meant, ofPair when the numbers within one line are.
	OfRows, OfPair bool
	// WithinRows is set for the values "in each row", and BetweenRows where the rows themselves are the subject.
	WithinRows, BetweenRows bool
	// OfPoints is set when the rows are called points or places, so that only their coordinates count.
	OfPoints bool
	// Introduces is set when the word stands beside the fields' own introduction.
	Introduces bool
	// IsFromInput is set for a count of letters that the Input section gives.
	IsFromInput bool
	Strength    Strength
	Source      *statement.Sentence
}
