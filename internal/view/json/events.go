package json

import (
	"cfabs/internal/result"
	"cfabs/judge"
)

// Show is the view of a run as it goes.
func (p *Printer) Show(event result.Event) {
	if subject, ok := event.(result.Subject); ok {
		p.subject = subject
	}
	if p.events {
		p.event(event)
	} else if _, isRow := event.(result.Row); !isRow {
		p.Printer.Show(event)
	}
}

func (p *Printer) event(event result.Event) {
	type kind struct {
		Event string `json:"event"`
	}
	switch e := event.(type) {
	case result.Subject:
		p.jsonLine(struct {
			kind
			Problem  string `json:"problem"`
			Source   string `json:"source"`
			Language string `json:"language"`
		}{kind{"start"}, e.Problem.ID.String(), e.Source, e.Language})
	case result.Progress:
		p.jsonLine(struct {
			kind
			Message string `json:"message"`
		}{kind{"progress"}, string(e)})
	case result.Shrinking:
		p.jsonLine(struct {
			kind
			Verdict judge.Verdict `json:"verdict"`
			Tokens  int           `json:"tokens"`
		}{kind{"shrinking"}, e.Verdict, e.Tokens})
	case result.Row:
		p.jsonLine(struct {
			kind
			testDocument
		}{kind{"test"}, testJSON(p.subject, e)})
	case result.Diagnostic:
		p.jsonLine(struct {
			kind
			diagnosticDocument
		}{kind{"diagnostic"}, diagnosticJSON(p.subject, e)})
	}
}
