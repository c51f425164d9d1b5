// Package model is a checked spec and the inputs that it describes: their values, their text and their validity.
//
// A spec is a tree of statements over variables. An input stores one column of int64 per
// variable and no structure: walking the statements with a cursor in each column gives
// the structure back. Reading, checking, printing, generating and shrinking are such walks.
package model

import (
	"slices"

	"cfabs/internal/spec/syntax"
)

// Spec is a checked input description. It never changes, so goroutines may share it.
type Spec struct {
	Body       []Statement
	Vars       []*Variable
	Cases      *Loop // nil for a single case
	CaseCount  *Variable
	Caps       []*SumCap
	Marks      int // slots that the regions need in a state
	Aggregates int // slots that the aggregate expressions need in a state
}

// Statement is one of *Line, *Loop, *Choice, *Condition and *Charge.
type Statement interface{ isStatement() }

func (*Line) isStatement()      {}
func (*Loop) isStatement()      {}
func (*Choice) isStatement()    {}
func (*Condition) isStatement() {}
func (*Charge) isStatement()    {}

// Line is one line of the input.
type Line struct{ Items []*Variable }

// Region is what loops and choices share: the variables declared inside, whose ids are
// consecutive, and the slots where a walk notes where their columns stood on entry.
type Region struct {
	At           syntax.Position
	FirstVar     int
	EndVar       int
	FirstMark    int
	Parent       *Region
	RepeatedAs   *Loop // nil for a choice
	NestingDepth int
}

// Holds reports whether the variable is declared inside.
func (r *Region) Holds(v *Variable) bool { return r.FirstVar <= v.ID && v.ID < r.EndVar }

// Loop is the cases, a repeat, or the edge lines of a tree or graph.
type Loop struct {
	Region
	Count    *Expr
	Body     []Statement
	IsCases  bool
	Distinct bool
	Key      []*Variable // those that tell distinct rows apart; nil for all
	// Noncollinear rows are distinct points, given by the key, of which no three lie on one line.
	Noncollinear bool
	Graph        *Graph
	Columns      []*Variable // variables with a modifier that spans the rows
}

// IsNested reports whether it stands in a choice, or in a loop other than that of the cases.
func (l *Loop) IsNested() bool {
	return l.Parent != nil && (l.Parent.RepeatedAs == nil || !l.Parent.RepeatedAs.IsCases)
}

// TellsRowsApart reports whether a variable of the loop counts when its rows are compared.
func (l *Loop) TellsRowsApart(v *Variable) bool { return l.Key == nil || slices.Contains(l.Key, v) }

// Choice is an either with its branches.
type Choice struct {
	Region
	Taken    *Variable
	Branches [][]Statement
}

// SumCap limits a total over the whole input.
type SumCap struct {
	At    syntax.Position
	Text  string
	Limit *Expr
}

// Charge adds one term to a cap's total. It stands right after the term's last variable.
type Charge struct {
	Cap  int
	Term *Expr
}

// Loops lists the loops, outer before inner.
func (s *Spec) Loops() []*Loop {
	var found []*Loop
	var visit func(body []Statement)
	visit = func(body []Statement) {
		for _, statement := range body {
			switch statement := statement.(type) {
			case *Loop:
				found = append(found, statement)
				visit(statement.Body)
			case *Choice:
				visit(slices.Concat(statement.Branches...))
			}
		}
	}
	visit(s.Body)
	return found
}

// FirstToRead passes over the conditions on earlier values, which the compiler moves to a block's top.
func FirstToRead(body []Statement) Statement {
	for _, statement := range body {
		if _, isCondition := statement.(*Condition); !isCondition {
			return statement
		}
	}
	return nil
}

// FirstItem is nil unless a block begins with a line that has an item.
func FirstItem(body []Statement) *Variable {
	if line, ok := FirstToRead(body).(*Line); ok {
		for _, v := range line.Items {
			if !v.Hidden {
				return v
			}
		}
	}
	return nil
}
