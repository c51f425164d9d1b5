package trial

import (
	"bytes"
	"cmp"
	"fmt"

	"cfabs/internal/inputs"
	"cfabs/internal/result"
	"cfabs/judge"
)

// doubt is why failing a stored test may prove nothing. The zero one is none.
type doubt struct {
	why    string
	remedy result.Remedy
	// void says that the test is surely faulty, so that failing it is not even a sign.
	void bool
}

func (d doubt) soften(row result.Row) result.Row {
	if !d.void {
		row.Suspected = row.Verdict
	}
	row.Message = fmt.Sprintf("%s: %s. %s", row.Verdict.Words(), row.Message, d.why)
	row.Verdict, row.Remedy = judge.Undecided, cmp.Or(d.remedy, result.MendTest)
	return row
}

// doubtOf takes a closer look at a test that the solution or a helper has failed.
func doubtOf(task task, test storedTest, row result.Row, means means, emit result.Emit) doubt {
	switch {
	case test.Doubt != "":
		return doubt{why: test.Doubt, remedy: test.remedy}
	case test.sample != nil && task.reason.IsGuess() && !resembles(row.Output, test.Answer):
		return doubt{why: "Nothing in the source or its path says that it is for this problem", remedy: result.NameProblem}
	case test.sample != nil:
		return doubt{}
	case isBlank(test.Input):
		return doubt{why: "The input is empty", void: true}
	case row.Verdict == judge.WrongAnswer && test.HasAnswer && isBlank(test.Answer) && means.oracle.AlwaysPrints:
		return doubt{why: "The stored answer is empty", void: true}
	}
	model := means.model()
	if model.Basis == inputs.Written && test.Found {
		if _, err := model.Read(test.Input); err != nil {
			return doubt{why: fmt.Sprintf("%s does not allow this input (%v)", model.Path, err), void: true}
		}
		return doubt{}
	}
	// The user's spec may be narrower than the problem on purpose.
	if model.Basis == inputs.Written {
		model = task.known.model(task.problem)
	}
	if breach := model.Breach(test.Input); breach != nil {
		return doubt{why: fmt.Sprintf("The input breaks the statement's rules (%v)", breach), void: true}
	}
	if fault, _ := model.Validate(test.Input); fault != nil && model.Basis != inputs.Coded {
		emit(result.Warnf(result.DoubtfulTest, "%s may break the statement's rules (%v). If so, correct or delete it.",
			test.Name, fault).At(test.Name, 0))
	}
	return doubt{}
}

// resembles holds for an output that is too like an answer to be for another problem.
func resembles(output, answer []byte) bool {
	const leastValues = 3
	got, want := bytes.Fields(output), bytes.Fields(answer)
	compared, same, values := min(len(got), len(want)), 0, map[string]bool{}
	for i := range compared {
		if bytes.Equal(got[i], want[i]) {
			same, values[string(got[i])] = same+1, true
		}
	}
	return len(values) >= leastValues && 2*same >= compared
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }
