// Package known is what cfabs brings to a problem by itself. For most that is what it infers from the statement.
// For 2195D it is a generator and the answers, behind the same interface.
package known

import (
	"context"

	"cfabs/internal/check/inputs"
	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/judge"
	"cfabs/problem"
	"cfabs/solution"
)

// Knowledge is that of one problem.
type Knowledge interface {
	Model(problem.Problem) inputs.Model
	// Answerers gets the user's references, of which there may be none.
	Answerers([]*oracle.Reference, oracle.Solution) []oracle.Answerer
	// Authority is nil unless cfabs knows the answers better than any file or sentence does.
	Authority() Authority
}

// Authority judges a test of the user's in place of its stored answer.
type Authority func(context.Context, trial.Runner, oracle.Solution, judge.Test) (trial.Ruling, error)

// BuiltIn is the problem that cfabs has a solution for.
func BuiltIn() problem.ID { return solution.Problem().ID }

// Of is the one place where the built-in problem is told from the others.
func Of(id problem.ID) Knowledge {
	if id == BuiltIn() {
		return planted{}
	}
	return inferred{}
}

type inferred struct{}

func (inferred) Model(p problem.Problem) inputs.Model { return inputs.Infer(p) }
func (inferred) Authority() Authority                 { return nil }

func (inferred) Answerers(all []*oracle.Reference, s oracle.Solution) []oracle.Answerer {
	if len(all) == 0 {
		return nil
	}
	return []oracle.Answerer{oracle.References{All: all, Solution: s}}
}
