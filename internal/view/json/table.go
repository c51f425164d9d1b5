package json

import (
	"cfabs/internal/result"
	"cfabs/judge"
)

type tableRowDocument struct {
	Input    string           `json:"input"`
	Outputs  []string         `json:"outputs"`
	Failures []*judge.Verdict `json:"failures"`
	Differs  bool             `json:"differs"`
}

// Table prints the document of `table`, once that is full.
func (p *Printer) Table(t result.Table) {
	if t.Filled < len(t.Rows) {
		return
	}
	rows := make([]tableRowDocument, len(t.Rows))
	for i, row := range t.Rows {
		rows[i] = tableRowDocument{Input: string(row.Input), Differs: row.Differs}
		for _, run := range row.Runs {
			var failure *judge.Verdict
			if run.Verdict.Failed() {
				failure = &run.Verdict
			}
			rows[i].Outputs = append(rows[i].Outputs, string(run.Output))
			rows[i].Failures = append(rows[i].Failures, failure)
		}
	}
	p.TableNotes(t)
	p.document(struct {
		Problem  string             `json:"problem"`
		Programs []string           `json:"programs"`
		Rows     []tableRowDocument `json:"rows"`
	}{t.Problem.String(), t.Programs, rows})
}
