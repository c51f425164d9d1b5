package fetch

import "cfabs/problem"

func detectComparison(statement problem.Statement, _ []problem.Sample) (problem.Comparison, string) {
	if statement.Interaction != "" {
		return problem.Comparison{Mode: problem.Interactive}, "a section on interaction"
	}
	return problem.Comparison{Mode: problem.Tokens}, ""
}
