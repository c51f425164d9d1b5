package trial

import (
	"context"

	"cfabs/internal/inputs"
	"cfabs/internal/oracle"
	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
	"cfabs/solution"
)

// knowledge is what cfabs brings to a problem by itself.
type knowledge struct {
	model func(problem.Problem) inputs.Model
	// answerers gets the user's references, of which there may be none.
	answerers func([]*oracle.Reference, oracle.Solution) []oracle.Answerer
	// judgeOwn, if not nil, judges the user's tests in place of their answers.
	judgeOwn func(context.Context, stress.Runner, oracle.Solution, judge.Test) (stress.Ruling, error)
	// certain says that the way of comparing was not worked out from the statement.
	certain bool
}

// knowledgeOf is the one place where the built-in problem is judged apart from the others.
func knowledgeOf(id problem.ID) knowledge {
	if id == builtInID() {
		return knowledge{
			model: func(problem.Problem) inputs.Model { return inputs.Planted() },
			answerers: func(all []*oracle.Reference, _ oracle.Solution) []oracle.Answerer {
				return []oracle.Answerer{oracle.Planted{References: all}}
			},
			judgeOwn: oracle.Planted{}.JudgeOwn,
			certain:  true,
		}
	}
	return knowledge{model: inputs.Infer, answerers: byReferences}
}

func byReferences(all []*oracle.Reference, s oracle.Solution) []oracle.Answerer {
	if len(all) == 0 {
		return nil
	}
	return []oracle.Answerer{oracle.References{All: all, Solution: s}}
}

func builtInID() problem.ID {
	return solution.Problem().ID
}
