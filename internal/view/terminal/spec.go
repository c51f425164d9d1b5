package terminal

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/check/inputs"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/view"
)

// Spec prints the input spec, with all else as comments, so that the output can be saved as it is.
func (p *Printer) Spec(s view.Specs, explain bool) error {
	model := s.Input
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

func (p *page) saved(s view.Specs) {
	for _, path := range s.Kept {
		p.prose("", "", path+" is there already, and was left as it is.")
	}
	for _, path := range s.Saved {
		p.prose("", "", "Wrote "+path+".")
	}
	if slices.Contains(s.Input.Ignored, inputspec.Unhidden) {
		p.prose("", "", fmt.Sprintf("It has what the solution reads first. Add what the judge hides, "+
			"then run `cfabs new interactor %s`.", s.ID))
		return
	}
	if s.Input.Status == inputspec.None {
		p.prose("", "", "The input's spec is only an example. Edit it to fit this problem, then run `cfabs check`.")
		return
	}
	p.prose("", "", "Correct what is wrong in it and delete each doubt that is settled, then run `cfabs check`.")
}

// Validity shows whether an input is legal.
func (p *Printer) Validity(v view.Validity) {
	page := page{stream: p.out}
	switch {
	case v.Fault != nil && v.Fault.Line == 0:
		page.prose("", "  ", v.Path+": "+v.Fault.Message)
	case v.Fault != nil:
		page.prose("", "  ", fmt.Sprintf("%s:%d:%d: %s", v.Path, v.Fault.Line, v.Fault.Column, v.Fault.Message))
	case v.Doubts == nil:
		page.prose("", "", fmt.Sprintf("%s is a legal input of %s.", v.Path, v.ID))
	default:
		page.prose("", "", v.Path+" keeps to all that cfabs understood.")
	}
	if v.Untidy != nil {
		page.prose("", "  ", fmt.Sprintf("A hack would be refused: %s:%d:%d: %s", v.Path, v.Untidy.Line,
			v.Untidy.Column, v.Untidy.Message))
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
	case model.Path != "" && model.Status == inputspec.Partial:
		return "partial; delete these doubts from " + model.Path + " once they are settled:"
	case model.Path != "":
		return "exact, since it is your own " + model.Path
	case model.Status == inputspec.Exact && model.Vouched != nil:
		return "exact, since you called the rest harmless in a review"
	case model.Status == inputspec.Exact:
		return "exact; every sentence about the input was understood"
	case model.Status == inputspec.Partial:
		return "partial; it reads the samples, but leaves out this:"
	}
	return "none; here is a spec to start from"
}

// Input prints a generated input.
func (p *Printer) Input(text []byte, _ uint64) error { return p.Data(text) }
