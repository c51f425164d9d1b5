package terminal

import (
	"strings"

	"cfabs/internal/infer/inputspec"
)

// explanation shows each sentence with the rules that took it, as comments of a spec.
func (p *page) explanation(sentences []inputspec.Sentence) {
	p.line("#")
	if len(sentences) == 0 {
		p.prose("# ", "# ", "This spec does not come from the statement's wording, so no rule took a sentence.")
	}
	for _, s := range sentences {
		outcome := strings.Join(s.Rules, ", ")
		switch {
		case s.Ignored && outcome == "":
			outcome = "NOT UNDERSTOOD"
		case s.Ignored:
			outcome = "NOT UNDERSTOOD in full; tried " + outcome
		case outcome == "":
			outcome = "no constraint"
		}
		p.prose("# "+s.Section+": ", "#   ", s.Text)
		p.prose("#   -> ", "#      ", outcome)
	}
	p.line("#")
}
