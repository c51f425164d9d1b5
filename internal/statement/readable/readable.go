// Package readable turns a statement's TeX into plain text that reads well in a terminal.
package readable

import (
	"strings"
	"unicode/utf8"
)

const formulaMark = "$$$"

// Glue is the space inside a short formula, where a line should not break.
const Glue = "\u00a0"

// Text returns a section of a statement with each formula written out.
func Text(section string) string {
	const longestGlued = 30
	var out strings.Builder
	for line := range strings.Lines(section) {
		for i, part := range strings.Split(line, formulaMark) {
			if i%2 == 0 {
				out.WriteString(part)
				continue
			}
			formula := Formula(part)
			if utf8.RuneCountInString(formula) <= longestGlued {
				formula = strings.ReplaceAll(formula, " ", Glue)
			}
			out.WriteString(formula)
		}
	}
	return out.String()
}

// Formula writes out one formula. A command that it does not know keeps its name, so nothing is lost.
func Formula(source string) string {
	var lines []string
	for line := range strings.Lines(writer{}.group(source)) {
		if line = oneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
