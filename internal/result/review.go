package result

import (
	"strings"

	"cfabs/judge"
)

// Review is what only the user can decide about a source. Its Report has the failures that came up on the way.
type Review struct {
	*Report
	Questions []Question
	// Several says that more than one output may be right.
	Several bool
}

// QuestionKind is what a question is about.
type QuestionKind string

// An OutputQuestion asks whether the solution's output is right, and a LegalQuestion whether its input is legal.
const (
	OutputQuestion QuestionKind = "output"
	LegalQuestion  QuestionKind = "legal"
)

// IsInDoubt says that the first question is a LegalQuestion. No other is.
func (r *Review) IsInDoubt() bool {
	return len(r.Questions) > 0 && r.Questions[0].Kind == LegalQuestion
}

// DoubtedFailure is one that stands if its input is legal.
type DoubtedFailure struct {
	// Test names the file that has the input.
	Test    string
	Verdict judge.Verdict
	// Answer is nil if none is known, and Reference the path of the program that gave it.
	Answer    []byte
	Reference string
}

// Question is one input, whole and ready to be run, with the solution's output.
type Question struct {
	Kind          QuestionKind
	Input, Output []byte
	// Values is nil where the spec has no names for the input, and Tree where it holds none.
	Values []Value
	Tree   *Tree
	// Doubts are the rules that the input may break.
	Doubts []string
	// Failure is set for a LegalQuestion.
	Failure *DoubtedFailure
	// Earlier, if not nil, is what the user said of another output on this input.
	Earlier *Mark
}

// Tree is a vertex with all that hangs from it.
type Tree struct {
	Vertex   int64
	Children []Tree
}

// Mark is the user's word on one output.
type Mark struct {
	Output string `json:"output"`
	Right  bool   `json:"right"`
}

// MarkOf keeps an output as valid text, which is how it is stored.
func MarkOf(output []byte, right bool) Mark {
	return Mark{strings.ToValidUTF8(string(output), "?"), right}
}

// IsOf reports whether the mark is of this output, whatever its white space.
func (m Mark) IsOf(output []byte) bool {
	return judge.SameTokens([]byte(m.Output), []byte(MarkOf(output, m.Right).Output))
}

// The causes that lie in what the user said in a review.
type (
	// Rejected is the very output that the user called wrong.
	Rejected struct{}
	// TypedAnswer says that the expected output is the one that the user gave.
	TypedAnswer struct{}
	// Unconfirmed is an output that cannot be right if the one that the user confirmed was.
	Unconfirmed struct{}
	// CheckerAccepts says that the checker finds no fault where the user did.
	CheckerAccepts struct{}
	// OverruledReview is a right output that the user's word fails. By is the reference, if one showed that.
	OverruledReview struct{ By string }
)

func (Rejected) kind() Kind        { return Kind{} }
func (TypedAnswer) kind() Kind     { return Kind{} }
func (Unconfirmed) kind() Kind     { return Kind{Remedy: ReviewAgain, Weight: Barring} }
func (CheckerAccepts) kind() Kind  { return Kind{Remedy: MendTest, Weight: Barring} }
func (OverruledReview) kind() Kind { return Kind{"saved-answer", Warning, MendTest, Harmless} }

// ReviewAgain is for an output that has changed since the user confirmed it.
const ReviewAgain Remedy = "review-again"
