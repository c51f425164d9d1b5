package json

import (
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/view"
)

type sentenceJSON struct {
	Section string   `json:"section"`
	Text    string   `json:"text"`
	Rules   []string `json:"rules"`
	Ignored bool     `json:"ignored"`
}

func sentencesJSON(sentences []inputspec.Sentence) []sentenceJSON {
	all := []sentenceJSON{}
	for _, s := range sentences {
		all = append(all, sentenceJSON{s.Section, s.Text, list(s.Rules), s.Ignored})
	}
	return all
}

// Spec prints the input spec and the output spec.
func (p *Printer) Spec(s view.Specs, explain bool) error {
	model := s.Input
	var sentences []sentenceJSON
	if explain {
		sentences = sentencesJSON(model.Sentences)
	}
	p.document(struct {
		Problem      string           `json:"problem"`
		Status       inputspec.Status `json:"status"`
		Spec         string           `json:"spec"`
		Ignored      []string         `json:"ignored"`
		OutputStatus inputspec.Status `json:"output_status"`
		OutputSpec   string           `json:"output_spec"`
		Sentences    []sentenceJSON   `json:"sentences,omitzero"`
		Saved        []string         `json:"saved,omitzero"`
		Kept         []string         `json:"kept,omitzero"`
	}{
		s.ID.String(), model.Status, model.Text, list(model.Ignored), s.Output.Status, s.Output.Text,
		sentences, s.Saved, s.Kept,
	})
	return nil
}

// Validity says whether an input is legal.
func (p *Printer) Validity(v view.Validity) {
	verdict := map[bool]string{true: "legal", false: "illegal"}[v.Fault == nil]
	if v.Doubts != nil {
		verdict = "unsure"
	}
	doc := struct {
		Problem string   `json:"problem"`
		Verdict string   `json:"verdict"`
		Line    *int     `json:"line"`
		Column  *int     `json:"column"`
		Message *string  `json:"message"`
		Doubts  []string `json:"doubts"`
		Untidy  bool     `json:"untidy,omitzero"`
	}{Problem: v.ID.String(), Verdict: verdict, Doubts: list(v.Doubts), Untidy: v.Untidy != nil}
	if v.Fault != nil {
		doc.Message = &v.Fault.Message
	}
	if v.Fault != nil && v.Fault.Line > 0 {
		doc.Line, doc.Column = &v.Fault.Line, &v.Fault.Column
	}
	p.document(doc)
}

// Input prints a generated input.
func (p *Printer) Input(text []byte, seed uint64) error {
	p.document(struct {
		Seed  uint64 `json:"seed"`
		Input string `json:"input"`
	}{seed, string(text)})
	return nil
}
