package inputs

import (
	"github.com/mitchellh/go-wordwrap"

	"fmt"
	"slices"
	"strings"

	"cfabs/internal/infer/inputspec"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// What opens a comment that a saved spec is still held to.
const (
	doubtLead = "Not in the spec: "
	guessLead = "A guess: "
	// listLead is that of a doubt under listHead, in the output of `cfabs spec`, which can be saved as it is.
	listLead = "- "
	listHead = ": partial; "
)

func commentOf(text string) string {
	return "# " + strings.ReplaceAll(wordwrap.WrapString(text, 100), "\n", "\n#   ") + "\n"
}

// commentsIn gives the text of each comment with that lead.
func commentsIn(spec, lead string) (texts []string) {
	for line := range strings.Lines(strings.ReplaceAll(spec, "\n#   ", " ")) {
		if text, found := strings.CutPrefix(strings.TrimSpace(line), "# "+lead); found {
			texts = append(texts, strings.Join(strings.Fields(text), " "))
		}
	}
	return texts
}

// doubtsIn gives the doubts that the user has not deleted from a saved spec.
func doubtsIn(spec string) []string {
	doubts := commentsIn(spec, doubtLead)
	if head, _, _ := strings.Cut(spec, "\n"); strings.Contains(head, listHead) {
		return append(commentsIn(spec, listLead), doubts...)
	}
	return doubts
}

// WithDoubts keeps a written model to the doubts and the guesses that are still in its text, since saving a spec
// teaches cfabs nothing. inferred is asked only if there are doubts.
func (m Model) WithDoubts(inferred func() Model) Model {
	if m.Basis != Written {
		return m
	}
	m.Narrowed = commentsIn(m.Text, guessLead)
	texts := doubtsIn(m.Text)
	if texts == nil {
		return m
	}
	origin := inferred()
	for _, text := range texts {
		doubt := inputspec.Doubt{Text: text}
		if text == inputspec.Unhidden && repeats(m.Spec, origin.Text) {
			return origin
		}
		if at := slices.Index(origin.Ignored, text); at >= 0 && origin.Status == inputspec.None &&
			(origin.Text == inputspec.Example || text == inputspec.Unhidden) {
			continue // it says why there was no spec, and nothing of the one that the user wrote
		} else if at >= 0 && at < len(origin.Doubts) {
			doubt, m.FromSamples = origin.Doubts[at], m.FromSamples || origin.FromSamples && at == 0
		}
		m.Status, m.Ignored, m.Doubts = inputspec.Partial, append(m.Ignored, text), append(m.Doubts, doubt)
	}
	return fromSpec(m)
}

// Draft is the output spec as a file for the user to correct.
func (o Output) Draft() string {
	switch o.Status {
	case inputspec.Exact:
		return o.Text
	case inputspec.Partial:
		return commentOf("It refutes nothing until you delete the doubt below.") + commentOf(doubtLead+o.Doubt) + o.Text
	}
	return commentOf("Describe the answer to one case, and delete the next line.") +
		commentOf(doubtLead+"This is only an example.") + "answer int\n"
}

// Draft is the spec as a file for the user to correct, with each doubt as a comment and a line to start from.
func (m Model) Draft(id problem.ID) string {
	var text strings.Builder
	comment := func(lead, sentence string) { text.WriteString(commentOf(lead + sentence)) }
	comment("", fmt.Sprintf("The input of %s. cfabs takes every input that this file allows for legal.", id))
	if slices.ContainsFunc(m.Doubts, func(doubt inputspec.Doubt) bool { return !doubt.IsAdvice }) {
		comment("", "But each doubt below stays until you delete its line.")
	}
	for _, guess := range m.Narrowed {
		comment(guessLead, guess)
	}
	indent := ""
	if m.Spec != nil && m.Spec.MultiCase() || m.Spec == nil && strings.HasPrefix(m.Text, "cases ") {
		indent = "  "
	}
	// A condition on a case goes at the end of its block, before the sums.
	body, sums, _ := strings.Cut(m.Text, "\nsum ")
	text.WriteString(strings.TrimSuffix(body, "\n") + "\n")
	for _, doubt := range m.Doubts {
		if doubt.IsAdvice {
			comment("", doubt.Text)
			continue
		}
		if doubt.Text == inputspec.Unhidden {
			text.WriteString(indent)
		}
		comment(doubtLead, doubt.Text)
		if m.Spec != nil && !doubt.FromSamples {
			fmt.Fprintf(&text, "%s# require %s  # only an example\n", indent, m.exampleFor(doubt))
		}
	}
	if sums != "" {
		text.WriteString("sum " + sums)
	}
	return text.String()
}

// exampleFor is a condition that the spec would take, on a variable that the doubt speaks of.
func (m Model) exampleFor(doubt inputspec.Doubt) string {
	named := slices.DeleteFunc(slices.Clone(m.Spec.Model().Vars), func(v *model.Variable) bool {
		return v.Hidden || !syntax.IsName(v.Name) || v == m.Spec.Model().CaseCount || v.Kind == model.KindReal
	})
	at := slices.IndexFunc(named, func(v *model.Variable) bool { return slices.Contains(doubt.Variables, v.Name) })
	if len(named) == 0 {
		return "1 <= 2"
	}
	if at < 0 {
		at = len(named) - 1
	}
	switch v := named[at]; {
	case v.IsSymbolic():
		return fmt.Sprintf("count(%s,%q) >= 1", v.Name, v.Symbols[0])
	case v.IsList() || v.Loop != nil && !v.Loop.IsCases:
		return fmt.Sprintf("sum(%s) %% 2 == 0", v.Name)
	default:
		return v.Name + " % 2 == 0"
	}
}
