package terminal

import (
	"slices"
	"strings"

	"github.com/fatih/color"

	"cfabs/internal/view"
)

// compilerText shows a short text whole. Of a long one it shows the first errors, with the
// source lines that they quote, and leaves out the library's notes.
func (p *page) compilerText(text string) {
	shown := p.limit(24)
	all := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), "\n")
	lines := all
	if errors := errorsOf(all); len(all) > shown && len(errors) > 0 {
		lines = errors
	}
	// A last error that names no line tells the cause of the others.
	last := lines[len(lines)-1]
	place, _, isError := strings.Cut(last, ": error: ")
	if len(lines) > shown && shown > 1 && isError && !strings.Contains(place, ":") {
		lines[shown-1] = last
	}
	lines = lines[:min(len(lines), shown)]
	for _, line := range lines {
		// With no margin, an editor finds the file and the line.
		p.line(cutEnd(plain(line), 3*p.width))
	}
	if hidden := len(all) - len(lines); hidden > 0 {
		p.line("  ", p.paint("… "+view.Count(hidden, "more line", "more lines")+"; --json has them all", color.Faint))
	}
}

func errorsOf(lines []string) (kept []string) {
	keeping := false
	for _, line := range lines {
		// A quotation is indented, or starts with a line number; so does "from" in a list of includes.
		quotation := strings.IndexAny(line, " \t0123456789") == 0 &&
			!strings.HasPrefix(strings.TrimSpace(line), "from ") &&
			!strings.Contains(line, ": note: ")
		says := func(sign string) bool { return strings.Contains(" "+line, sign) }
		keeping = keeping && quotation || slices.ContainsFunc(
			[]string{" error:", " error[", "required from here", "undefined reference"}, says)
		if keeping {
			kept = append(kept, line)
		}
	}
	return kept
}
