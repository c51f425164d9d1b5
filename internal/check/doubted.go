package check

import (
	"cmp"
	"context"
	"slices"

	"cfabs/internal/result"
	"cfabs/internal/round/workspace"
)

// askLegal is the question about the latest input in doubt that the solution still fails; none if there is no such.
func (s *solution) askLegal(ctx context.Context) []result.Question {
	if s.unchecked(s.model()) == nil {
		return nil
	}
	isOpen := s.isNotRefused()
	for _, test := range slices.Backward(workspace.Unsure(s.Path, s.ID)) {
		// The user may have mended the spec since, to rule the input out.
		if input, err := s.model().Read(test.Input); err != nil || !isOpen(input) {
			continue
		}
		ruling, err := s.judgeStored(ctx, storedTest{Test: test})
		if err != nil || !ruling.Verdict.Failed() {
			continue
		}
		q := s.question(test.Input, ruling.Output)
		q.Kind, q.Failure = result.LegalQuestion, &result.DoubtedFailure{
			Test: test.Name, Verdict: ruling.Verdict, Answer: test.Answer,
			Reference: cmp.Or(ruling.Origin, test.Origin.Reference),
		}
		if ruling.Origin != "" {
			q.Failure.Answer = ruling.Answer
		}
		return []result.Question{q}
	}
	return nil
}

// withoutAsked leaves out the rows that a question stands for.
func withoutAsked(report *result.Report, questions []result.Question) *result.Report {
	report.Rows = slices.DeleteFunc(report.Rows, func(row result.Row) bool {
		return slices.ContainsFunc(questions, func(q result.Question) bool {
			return q.Failure != nil && row.Generated != nil && slices.Equal(q.Input, row.Input)
		})
	})
	return report
}
