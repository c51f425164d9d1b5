package json

import (
	"cfabs/internal/base/lists"
	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/internal/view/terminal"
	"cfabs/judge"
)

type questionDocument struct {
	Kind    result.QuestionKind `json:"kind"`
	Input   string              `json:"input"`
	Output  string              `json:"output"`
	Doubts  []string            `json:"doubts"`
	Values  []valueDocument     `json:"values"`
	Earlier *result.Mark        `json:"earlier,omitempty"`
	*doubtedDocument
}

type valueDocument struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// doubtedDocument is the failure that stands if an input is legal.
type doubtedDocument struct {
	Test      string        `json:"test"`
	Verdict   judge.Verdict `json:"verdict"`
	Expected  *string       `json:"expected"`
	Reference *string       `json:"reference"`
}

func questionJSON(q result.Question) questionDocument {
	doc := questionDocument{
		Kind: q.Kind, Input: string(q.Input), Output: string(q.Output), Doubts: list(q.Doubts), Earlier: q.Earlier,
		Values: lists.Map(terminal.LaidOut(q), func(v result.Value) valueDocument { return valueDocument(v) }),
	}
	if f := q.Failure; f != nil {
		doc.doubtedDocument = &doubtedDocument{f.Test, f.Verdict, orNull(string(f.Answer)), orNull(f.Reference)}
	}
	return doc
}

type failureDocument struct {
	testDocument
	Input string  `json:"input"`
	Path  *string `json:"path"`
}

// Questions lists those of a review, with the failures that came up on the way.
func (p *Printer) Questions(r *result.Review) {
	questions, failures := list(lists.Map(r.Questions, questionJSON)), []failureDocument{}
	if r.Decisive() != nil {
		p.summarize(r.Report, view.NextSteps(r.Report))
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
