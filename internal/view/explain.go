package view

import (
	"strings"

	"cfabs/internal/infer/inputspec"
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
