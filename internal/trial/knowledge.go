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
	// answerers gets nil where the user gave no reference.
	answerers func(*oracle.Reference) []oracle.Answerer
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
			answerers: func(r *oracle.Reference) []oracle.Answerer {
				return []oracle.Answerer{oracle.Planted{Reference: r}}
			},
			judgeOwn: oracle.Planted{}.JudgeOwn,
			certain:  true,
		}
	}
	return knowledge{model: inputs.Infer, answerers: func(r *oracle.Reference) []oracle.Answerer {
		if r == nil {
			return nil
		}
		return []oracle.Answerer{r}
	}}
}

func builtInID() problem.ID {
	return solution.Problem().ID
}
