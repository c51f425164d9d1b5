// Package spec is the language that describes a problem's input. One spec reads and
// validates inputs, generates them, and drives their shrinking; docs/spec.md is its manual.
//
// A spec is a tree of statements over variables. An input stores one column of int64 per
// variable and no structure: walking the statements with a cursor in each column gives
// the structure back. Reading, checking, printing, generating and shrinking are such walks.
package spec

import "fmt"

// Spec is a parsed input description. It never changes, so goroutines may share it.
type Spec struct {
	body       []statement
	vars       []*variable
	cases      *loop // nil for a single case
	caseCount  *variable
	caps       []*sumCap
	guides     []guide // by variable
	marks      int     // slots that the regions need in a state
	aggregates int     // slots that the aggregate expressions need in a state
}

// MultiCase reports whether the input holds a count of test cases.
func (s *Spec) MultiCase() bool { return s.cases != nil }

// Error is a fault at a place in a spec or in an input.
type Error struct {
	Line, Column int // from 1
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

type position struct{ line, column int }

func (p position) errorf(format string, args ...any) *Error {
	return &Error{Line: p.line, Column: p.column, Message: fmt.Sprintf(format, args...)}
}

// statement is one of *line, *loop, *choice, *condition and *charge.
type statement interface{ isStatement() }

func (*line) isStatement()      {}
func (*loop) isStatement()      {}
func (*choice) isStatement()    {}
func (*condition) isStatement() {}
func (*charge) isStatement()    {}

// line is one line of the input.
type line struct{ items []*variable }

// region is what loops and choices share: the variables declared inside, whose ids are
// consecutive, and the slots where a walk notes where their columns stood on entry.
type region struct {
	at           position
	firstVar     int
	endVar       int
	firstMark    int
	parent       *region
	repeatedAs   *loop // nil for a choice
	nestingDepth int
}

func (r *region) holds(v *variable) bool { return r.firstVar <= v.id && v.id < r.endVar }

// loop is the cases, a repeat, or the edge lines of a tree or graph.
type loop struct {
	region
	count    *expr
	body     []statement
	isCases  bool
	distinct bool
	graph    *graph
	columns  []*variable  // variables with a modifier that spans the rows
	shares   []share      // the caps that the rows divide among themselves
	planned  []*variable  // the columns that are generated whole, before the rows
	repairs  []*condition // the requires about nothing but a planned column
}

// graph is the shape that a loop's first two columns must have.
type graph struct {
	vertices  *expr
	capacity  *expr
	from, to  *variable
	isTree    bool
	connected bool
	directed  bool
	acyclic   bool
	loops     bool
	multi     bool
	ordered   bool
}

// choice is an either with its branches.
type choice struct {
	region
	taken    *variable
	branches [][]statement
}

type relation uint8

const (
	atMost relation = iota
	below
	atLeast
	above
	equal
	unequal
)

func (r relation) accepts(comparison int) bool {
	switch r {
	case atMost:
		return comparison <= 0
	case below:
		return comparison < 0
	case atLeast:
		return comparison >= 0
	case above:
		return comparison > 0
	case equal:
		return comparison == 0
	default:
		return comparison != 0
	}
}

// condition is a require, or a fact that the declarations imply.
type condition struct {
	at          position
	text        string
	left, right *expr
	relation    relation
	every       *expr      // an element whose list the free index runs over; nil without one
	earlier     *condition // the require just above, which a repair must keep true
}

// sumCap limits a total over the whole input.
type sumCap struct {
	at    position
	text  string
	limit *expr
}

// charge adds one term to a cap's total. It stands right after the term's last variable.
type charge struct {
	cap  int
	term *expr
	fits *condition // the term is within the room left; nil for the size estimate
}
