package json

import (
	"slices"

	"cfabs/internal/base/lists"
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

// kind opens the line of each event.
type kind struct {
	Event string `json:"event"`
}

// Note is an event too, where those are wanted.
func (p *Printer) Note(text string) {
	if p.Printer.Note(text); p.events {
		p.message("note", text)
	}
}

func (p *Printer) message(event, text string) {
	p.jsonLine(struct {
		kind
		Message string `json:"message"`
	}{kind{event}, text})
}

// Progress is an event, where those are wanted.
func (p *Printer) Progress(text string) {
	if p.events {
		p.message("progress", text)
	} else {
		p.Printer.Progress(text)
	}
}

// filesOf are those whose change puts a result out of date, besides the tests.
func filesOf(s result.Subject) []string {
	all := slices.Concat([]string{s.Source}, s.Headers, helpersOf(s))
	return list(lists.Filter(all, func(path string) bool { return path != "" }))
}

func helpersOf(s result.Subject) []string {
	paths := lists.Map(s.Helpers, func(helper result.Helper) string { return helper.Path })
	return list(lists.Filter(paths, func(path string) bool { return path != "" }))
}

func (p *Printer) event(event result.Event) {
	switch e := event.(type) {
	case result.Subject:
		p.jsonLine(struct {
			kind
			Problem  string   `json:"problem"`
			Source   string   `json:"source"`
			Language string   `json:"language"`
			Files    []string `json:"files"`
			Helpers  []string `json:"helpers"`
		}{kind{"start"}, e.Problem.ID.String(), e.Source, e.Language, filesOf(e), helpersOf(e)})
	case result.Progress:
		p.Progress(string(e))
	case result.Shrinking:
		p.jsonLine(struct {
			kind
			Verdict judge.Verdict `json:"verdict"`
			Tokens  int           `json:"tokens"`
			Input   *textDocument `json:"input"`
		}{kind{"shrinking"}, e.Verdict, e.Tokens, textJSON(e.Input)})
	case result.Row:
		p.jsonLine(struct {
			kind
			testDocument
			evidenceOfTest
		}{kind{"test"}, testJSON(p.subject, e), evidenceOf(e)})
	case result.Diagnostic:
		p.jsonLine(struct {
			kind
			diagnosticDocument
		}{kind{"diagnostic"}, diagnosticJSON(p.subject, e)})
	}
}
