package json

import (
	"path/filepath"

	"cfabs/internal/result"
	"cfabs/internal/view"
	"cfabs/internal/view/terminal"
	"cfabs/judge"
)

// evidenceOfTest is what the event of a test has besides its entry in the document.
type evidenceOfTest struct {
	Phase bool `json:"phase"`
	// Generated is set for a failure that a search found.
	Generated *generatedDocument `json:"generated,omitempty"`
	Input     *textDocument      `json:"input,omitempty"`
	Expected  *textDocument      `json:"expected,omitempty"`
	Got       *textDocument      `json:"got,omitempty"`
	// From is the program that gave Expected.
	From string        `json:"expected_from,omitempty"`
	Case *caseDocument `json:"case,omitempty"`
}

type generatedDocument struct {
	Path           *string `json:"path"`
	OriginalTokens int     `json:"original_tokens"`
}

type caseDocument struct {
	Number int           `json:"number"`
	Of     int           `json:"of"`
	Input  *textDocument `json:"input"`
}

func evidenceOf(row result.Row) evidenceOfTest {
	doc := evidenceOfTest{Phase: row.Tally != nil, Input: textJSON(row.Input)}
	if g := row.Generated; g != nil {
		doc.Generated = &generatedDocument{orNull(filepath.ToSlash(g.Path)), g.Original.Tokens}
	}
	if c := row.Case; c != nil && c.Of > 1 {
		doc.Case = &caseDocument{c.Number, c.Of, textJSON(c.Input)}
	}
	if row.Origin != "" {
		doc.From = filepath.Base(row.Origin)
	}
	if d := row.Difference(); d != nil {
		row.Answer, row.Output, row.Mismatch, doc.From = d.Before.Output, d.Now.Output, d.Mismatch, "the other version"
	}
	doc.Expected, doc.Got = textJSON(row.Answer), textJSON(row.Output)
	if m := row.Mismatch; m != nil && m.Expected.To <= len(row.Answer) && m.Got.To <= len(row.Output) {
		doc.Expected, doc.Got = markedJSON(row.Answer, m.Expected), markedJSON(row.Output, m.Got)
	}
	return doc
}

// toneOf is the colour that a result is to have.
func toneOf(passed, failed bool) string {
	switch {
	case failed:
		return "fail"
	case passed:
		return "pass"
	}
	return "doubt"
}

// summarize is the event that says how a run ended, as the end of a report does.
func (p *Printer) summarize(r *result.Report, steps []view.Action) {
	if !p.events {
		return
	}
	ending := terminal.EndingOf(r)
	tone := toneOf(ending.Label == string(judge.Accepted), r.Verdict().Failed())
	p.jsonLine(struct {
		kind
		Label   string        `json:"label"`
		Tone    string        `json:"tone"`
		Lines   []string      `json:"lines"`
		Next    string        `json:"next"`
		Actions []view.Action `json:"actions"`
	}{kind{"summary"}, ending.Label, tone, list(ending.Lines), ending.Next, list(steps)})
}

// Listed prints the stored tests. With nil, it says that the file is no solution.
func (p *Printer) Listed(l *result.Listing) {
	type test struct {
		Name   string        `json:"name"`
		Input  *textDocument `json:"input"`
		Answer *textDocument `json:"answer"`
		Files  []string      `json:"files"`
	}
	doc := struct {
		Problem *string `json:"problem"`
		Heading string  `json:"heading"`
		Facts   string  `json:"facts"`
		Tests   []test  `json:"tests"`
	}{Tests: []test{}}
	if l != nil {
		doc.Problem = new(l.Problem.ID.String())
		doc.Heading, doc.Facts = terminal.Heading(*l)
		for _, t := range l.Tests {
			doc.Tests = append(doc.Tests, test{t.Name, textJSON(t.Input), textJSON(t.Answer), list(t.Files)})
		}
	}
	p.document(doc)
}
