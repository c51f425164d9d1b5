package view

import (
	"fmt"
	"strings"

	"cfabs/internal/check/inputs"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec"
	"cfabs/problem"
)

// Specs are what `cfabs spec` shows.
type Specs struct {
	ID     problem.ID
	Input  inputs.Model
	Output inputs.Output
	// Saved lists the files that --save wrote, and Kept those that were there already.
	Saved, Kept []string
}

// Spec prints the input spec, with all else as comments, so that the output can be saved as it is.
func (p *Printer) Spec(s Specs, explain bool) error {
	model := s.Input
	if p.json {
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
		}{
			s.ID.String(), model.Status, model.Text, list(model.Ignored), s.Output.Status, s.Output.Text,
			sentences, s.Saved,
		})
		return nil
	}
	page := page{stream: p.out}
	if s.Saved != nil || s.Kept != nil {
		page.saved(s)
		return p.Data(page.text.Bytes())
	}
	page.prose("# ", "# ", fmt.Sprintf("%s: %s", s.ID, specStatus(model)))
	for _, sentence := range model.Ignored {
		page.prose("# - ", "#   ", sentence)
	}
	for line := range strings.Lines(model.Text) {
		page.line(plain(strings.TrimSuffix(line, "\n")))
	}
	for _, guess := range model.Narrowed {
		page.prose("# A guess: ", "#   ", guess)
	}
	if explain {
		page.explanation(model.Sentences)
	}
	page.prose("# ", "# ", strings.TrimSpace(fmt.Sprintf("The output spec: %s. %s", s.Output.Status, s.Output.Doubt)))
	for line := range strings.Lines(s.Output.Text) {
		page.line("#   ", plain(strings.TrimSuffix(line, "\n")))
	}
	if model.Basis == inputs.Inferred {
		page.prose("# ", "# ", fmt.Sprintf("To change the spec, run `cfabs spec %s --save` and edit the file.", s.ID))
	}
	return p.Data(page.text.Bytes())
}

func (p *page) saved(s Specs) {
	for _, path := range s.Kept {
		p.prose("", "", path+" is there already, and was left as it is.")
	}
	for _, path := range s.Saved {
		p.prose("", "", "Wrote "+path+".")
	}
	if s.Input.Status == inputspec.None {
		p.prose("", "", "The input's spec is only an example. Edit it to fit this problem, then run `cfabs check`.")
		return
	}
	p.prose("", "", "cfabs trusts that file as it stands. Correct what is wrong in it, then run `cfabs check`.")
}

// Validity is what `cfabs validate` found.
type Validity struct {
	ID   problem.ID
	Path string
	// Fault is nil for an input that the spec reads.
	Fault *spec.Error
	// Doubts are why the spec may not have the last word.
	Doubts []string
}

// Validity shows whether an input is legal.
func (p *Printer) Validity(v Validity) {
	verdict := map[bool]string{true: "legal", false: "illegal"}[v.Fault == nil]
	if v.Doubts != nil {
		verdict = "unsure"
	}
	if p.json {
		doc := struct {
			Problem string   `json:"problem"`
			Verdict string   `json:"verdict"`
			Line    *int     `json:"line"`
			Column  *int     `json:"column"`
			Message *string  `json:"message"`
			Doubts  []string `json:"doubts"`
		}{Problem: v.ID.String(), Verdict: verdict, Doubts: list(v.Doubts)}
		if v.Fault != nil {
			doc.Line, doc.Column, doc.Message = &v.Fault.Line, &v.Fault.Column, &v.Fault.Message
		}
		p.document(doc)
		return
	}
	page := page{stream: p.out}
	switch {
	case v.Fault != nil:
		page.prose("", "  ", fmt.Sprintf("%s:%d:%d: %s", v.Path, v.Fault.Line, v.Fault.Column, v.Fault.Message))
	case v.Doubts == nil:
		page.prose("", "", fmt.Sprintf("%s is a legal input of %s.", v.Path, v.ID))
	default:
		page.prose("", "", v.Path+" keeps to all that cfabs understood.")
	}
	if v.Doubts != nil {
		page.prose("", "", "cfabs is not sure of this, so check it by eye:")
	}
	for _, doubt := range v.Doubts {
		page.prose("  - ", "    ", doubt)
	}
	p.write(p.out, page.String())
}

func specStatus(model inputs.Model) string {
	switch {
	case model.Path != "":
		return "exact, since it is your own " + model.Path
	case model.Status == inputspec.Exact:
		return "exact; every sentence about the input was understood"
	case model.Status == inputspec.Partial:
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
