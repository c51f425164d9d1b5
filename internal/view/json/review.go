package json

import (
	"cfabs/internal/result"
	"cfabs/judge"
)

type questionDocument struct {
	Kind   result.QuestionKind `json:"kind"`
	Input  string              `json:"input"`
	Output string              `json:"output"`
	Doubts []string            `json:"doubts"`
}

type failureDocument struct {
	testDocument
	Input string  `json:"input"`
	Path  *string `json:"path"`
}

// Questions lists those of a review, with the failures that came up on the way.
func (p *Printer) Questions(r *result.Review) {
	questions, failures := []questionDocument{}, []failureDocument{}
	for _, q := range r.Questions {
		questions = append(questions, questionDocument{q.Kind, string(q.Input), string(q.Output), list(q.Doubts)})
	}
	for _, row := range r.Rows {
		failure := failureDocument{testDocument: testJSON(r.Subject, row), Input: string(row.Input)}
		if row.Generated != nil {
			failure.Path = orNull(row.Generated.Path)
		}
		if row.Verdict != judge.Accepted {
			failures = append(failures, failure)
		}
	}
	p.document(struct {
		Problem   string             `json:"problem"`
		Questions []questionDocument `json:"questions"`
		Several   bool               `json:"several_answers"`
		Failures  []failureDocument  `json:"failures"`
	}{r.Problem.ID.String(), questions, r.Several, failures})
}
