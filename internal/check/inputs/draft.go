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

// Draft is the spec as a file for the user to correct, with each doubt as a comment and a line to start from.
func (m Model) Draft(id problem.ID) string {
	var text strings.Builder
	comment := func(lead, sentence string) {
		fmt.Fprintf(&text, "# %s%s\n", lead, strings.ReplaceAll(wordwrap.WrapString(sentence, 100), "\n", "\n#   "))
	}
	comment("", fmt.Sprintf("The input of %s. cfabs takes every input that this file allows for legal.", id))
	for _, guess := range m.Narrowed {
		comment("A guess: ", guess)
	}
	indent := ""
	if m.Spec != nil && m.Spec.MultiCase() {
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
		comment("Not in the spec: ", doubt.Text)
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
