// Package plan works out, once for a spec, what generating and shrinking need to know about it:
// which variables are sizes, what each value must leave possible, and how the rows share a sum.
package plan

import (
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// Plan is a spec with what was worked out about it. It never changes, so goroutines may share it.
type Plan struct {
	*model.Spec
	Steps []Step    // the spec's statements
	Info  []VarInfo // by variable
}

// VarInfo is what the generator and the shrinker know about a variable beyond its declaration.
type VarInfo struct {
	Lo, Hi   *model.Expr // the bounds, with the requires that limit it by earlier variables
	Extent   Interval    // of all its values in any input
	Goals    []Goal
	NonEmpty *Require      // for a list bounded by another's elements: each range holds a value
	Counts   []*model.Expr // the count() calls over it
	Needs    []bool        // by id: the variables that its bounds and length depend on

	Sizing   bool // it decides how long the input is
	Exponent bool // and does so as the k of 2^k
	Fills    bool // the largest inputs want it large
	Opens    bool // it is the l of a later r
	Planned  bool // its column is made whole, before the rows
}

// Step is a statement with its plan: one of *Line, *Loop, *Choice, *Require and *Charge.
type Step interface{ isStep() }

func (*Line) isStep()    {}
func (*Loop) isStep()    {}
func (*Choice) isStep()  {}
func (*Require) isStep() {}
func (*Charge) isStep()  {}

// Line is one line of the input.
type Line struct{ *model.Line }

// Loop is the cases, a repeat, or the edge lines of a tree or graph.
type Loop struct {
	*model.Loop
	Steps     []Step
	Shares    []Share           // the caps that the rows divide among themselves
	Planned   []*model.Variable // the columns that are generated whole, before the rows
	Repairs   []*Require        // the requires about nothing but a planned column
	MostEdges *model.Expr       // of a graph
}

// Choice is an either.
type Choice struct {
	*model.Choice
	Steps [][]Step // by branch
}

// Require is a condition that is met by repair.
type Require struct {
	*model.Condition
	Earlier *Require // the one just above, which a repair must keep true
}

// Charge adds one term to a cap's total.
type Charge struct {
	model.Charge
	Fits *Require // the term is within the room left; nil for the size cap
}

// New analyses a spec. One that plainly no input can meet gives a *syntax.Error.
func New(spec *model.Spec) (*Plan, error) {
	return syntax.Catch(func() *Plan {
		a := analysis{Plan: &Plan{Spec: spec, Steps: stepsOf(spec.Body), Info: make([]VarInfo, len(spec.Vars))}}
		a.run()
		return a.Plan
	})
}

// SizeCap is the index of the cap on the bytes of a generated input, which follows the spec's own.
func (p *Plan) SizeCap() int { return len(p.Caps) }

func stepsOf(body []model.Statement) []Step {
	steps := make([]Step, len(body))
	for at, s := range body {
		switch s := s.(type) {
		case *model.Line:
			steps[at] = &Line{s}
		case *model.Loop:
			steps[at] = &Loop{Loop: s, Steps: stepsOf(s.Body)}
		case *model.Choice:
			choice := &Choice{Choice: s}
			for _, branch := range s.Branches {
				choice.Steps = append(choice.Steps, stepsOf(branch))
			}
			steps[at] = choice
		case *model.Condition:
			require := &Require{Condition: s}
			if at > 0 {
				require.Earlier, _ = steps[at-1].(*Require)
			}
			steps[at] = require
		case *model.Charge:
			steps[at] = &Charge{Charge: *s}
		}
	}
	return steps
}
