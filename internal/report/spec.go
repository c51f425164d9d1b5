package report

import (
	"fmt"
	"strings"

	"cfabs/internal/infer"
	"cfabs/internal/inputs"
	"cfabs/problem"
)

// Spec prints a spec, with what there is to say of it as comments, so that the output can be saved as it is.
func (p *Printer) Spec(id problem.ID, model inputs.Model, explain bool) error {
	if p.json {
		var sentences []sentenceJSON
		if explain {
			sentences = sentencesJSON(model.Sentences)
		}

		p.document(struct {
			Problem   string         `json:"problem"`
			Status    infer.Status   `json:"status"`
			Spec      string         `json:"spec"`
			Ignored   []string       `json:"ignored"`
			Sentences []sentenceJSON `json:"sentences,omitzero"`
		}{id.String(), model.Status, model.Text, list(model.Ignored), sentences})
		return nil
	}
	page := page{stream: p.out}
	page.prose("# ", "# ", fmt.Sprintf("%s: %s", id, specStatus(model)))
	for _, sentence := range model.Ignored {
		page.prose("# - ", "#   ", sentence)
	}
	for line := range strings.Lines(model.Text) {
		page.line(plain(strings.TrimSuffix(line, "\n")))
	}
	if explain {
		page.explanation(model.Sentences)
	}
	if model.Basis == inputs.Inferred {
		page.prose("# ", "# ", fmt.Sprintf("To change it, save it as tests/%s/input.spec and edit that.", id))
	}
	return p.Data(page.text.Bytes())
}

func specStatus(model inputs.Model) string {
	switch {
	case model.Path != "":
		return "exact, since it is your own " + model.Path
	case model.Status == infer.Exact:
		return "exact; every sentence about the input was understood"
	case model.Status == infer.Partial:
		return "partial; it reads the samples, but leaves out this:"
	}
	return "none; here is a spec to start from"
}

// Input prints a generated input.
func (p *Printer) Input(text []byte, seed uint64) error {
	if !p.json {
		return p.Data(text)
	}
	p.document(struct {
		Seed  uint64 `json:"seed"`
		Input string `json:"input"`
	}{seed, string(text)})
	return nil
}
